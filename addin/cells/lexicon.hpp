#pragma once

#include "addin/cells/cell.hpp"
#include "addin/cells/vocabulary.hpp"

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace agreement::inline cells {

/// A label that is not a number.
struct Word {
    std::string shown;  ///< as first written
    std::string folded; ///< comparable, without case
    Hints hints;
    std::vector<Cell> codes;                  ///< if the cell held several
    std::vector<std::string> other_spellings; ///< the first few
};

/// A number to the 15 digits that Calc shows, so that a computed 0.1 + 0.2 is the label 0.3. Other cells stay.
Cell as_shown(Cell label);

/// Turns texts into labels: cells that are blank, a number, or the index of a word. Equal labels are equal cells.
class Lexicon {
public:
    explicit Lexicon(bool keep_case) : keep_case_(keep_case) {}

    Cell label(std::u16string_view text);
    /// The set of codes in a text, as one label that is the same in whatever order they stand.
    Cell label_of_codes(std::u16string_view text, std::u16string_view separator);
    /// Makes this spelling of a word the one that is shown.
    void show_as(Cell label, const std::string& spelling);
    /// From now on this text is a word, although it spells a number.
    void keep_as_word(std::u16string_view text);

    [[nodiscard]] const Word& word(Cell label) const { return words_[label.text()]; }
    [[nodiscard]] std::size_t size() const { return words_.size(); }
    [[nodiscard]] std::string shown(Cell label) const;
    /// Empty unless the label is a word.
    [[nodiscard]] std::string_view folded(Cell label) const {
        return label.is_text() ? std::string_view(word(label).folded) : std::string_view();
    }
    [[nodiscard]] Hints hints(Cell label) const { return label.is_text() ? word(label).hints : Hints(); }
    /// Numbers rising, then words alphabetically: an order for showing labels, never for weighing them.
    [[nodiscard]] bool shown_before(Cell first, Cell second) const;

private:
    Cell add_word(std::string key, std::string folded, std::string shown, std::vector<Cell> codes);

    bool keep_case_;
    std::deque<Word> words_;
    std::unordered_map<std::string, std::uint32_t> word_of_key_;
    std::unordered_set<std::string> kept_as_words_;
};

} // namespace agreement::inline cells
