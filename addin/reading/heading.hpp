#pragma once

#include "addin/cells/vocabulary.hpp"

#include <optional>
#include <string>
#include <vector>

namespace agreement::inline reading {

/// The text above a column, or before a row, taken apart into words: "Rater1_firstTopic" has four.
class Heading {
public:
    Heading() = default;
    /// A banner, which spans several columns in a row above their headings, counts as one first word.
    explicit Heading(std::string written, std::string banner = {});

    /// With its banner.
    [[nodiscard]] std::string full() const { return banner_.empty() ? written_ : banner_ + " " + written_; }
    [[nodiscard]] const std::string& written() const { return written_; }
    [[nodiscard]] const std::string& banner() const { return banner_; }
    /// Both in comparable form.
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] const std::string& full_key() const { return full_key_; }
    [[nodiscard]] bool empty() const { return words_.empty(); }

    [[nodiscard]] std::size_t size() const { return words_.size(); }
    [[nodiscard]] const std::string& word(std::size_t place) const { return words_[place].folded; }
    /// The words from `first` up to `last`: as they were written, and in a form for comparing.
    [[nodiscard]] std::string shown(std::size_t first, std::size_t last) const;
    [[nodiscard]] std::string key(std::size_t first, std::size_t last) const;
    /// All that stands before a word, or from a word on, with its own signs: the "-1" of "A: -1".
    [[nodiscard]] std::string before(std::size_t place) const;
    [[nodiscard]] std::string after(std::size_t place) const;
    /// Where all words of the other stand in this one.
    [[nodiscard]] std::optional<std::size_t> find(const Heading& part) const;

    /// Whether any word has one of these hints.
    [[nodiscard]] bool mentions(Hints wanted) const { return hints_.has(wanted); }
    /// "ID", "patient_nr" or "Item".
    [[nodiscard]] bool is_identifier() const;
    /// Those, or "Patient".
    [[nodiscard]] bool names_subjects() const;
    /// "qc_rater_2".
    [[nodiscard]] bool numbers_a_rater() const;
    /// "Total" or "Row total", but not "Total knee replacement".
    [[nodiscard]] bool names_a_total() const;
    /// "Mean", "Kappa" or "% yes", but no sentence that happens to hold such a word.
    [[nodiscard]] bool names_a_statistic() const;

private:
    struct Part {
        std::string folded;
        std::size_t start;
        std::size_t stop;
        Hints hints;
    };
    void add_word(std::size_t start, std::size_t stop);

    std::string written_;
    std::string banner_;
    std::string key_;
    std::string full_key_;
    std::string text_; ///< both, normalised but in their own case
    std::vector<Part> words_;
    Hints hints_;
};

/// Whether the text fits a pattern in which `*` stands for anything. Both are in comparable form.
bool fits_pattern(std::string_view text, std::string_view pattern);

} // namespace agreement::inline reading
