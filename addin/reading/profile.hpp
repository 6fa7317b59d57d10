#pragma once

#include "addin/cells/label_view.hpp"
#include "addin/reading/declared_labels.hpp"

#include <limits>
#include <span>

// The first step of reading: the facts about each column, from one pass over its cells.
namespace agreement::inline reading {

/// Of the numbers among some cells.
struct Numbers {
    double count = 0;
    double sum = 0;
    double squares = 0;
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -lowest;
    bool are_whole = true;

    void add(double number, double times = 1) {
        count += times;
        sum += times * number;
        squares += times * number * number;
        lowest = std::min(lowest, number);
        highest = std::max(highest, number);
        are_whole &= number == std::floor(number);
    }
    [[nodiscard]] double mean() const { return sum / count; }
    [[nodiscard]] double variance() const { return std::max(squares / count - mean() * mean(), 0.0); }
    [[nodiscard]] double span() const { return highest - lowest; }
    [[nodiscard]] bool covers(double number) const { return number >= lowest && number <= highest; }
};

/// A label of a column.
struct Tally {
    Cell label;
    double count = 0;
    std::uint32_t first_row = 0;
};

/// What a column holds. Blanks and other ways to say "not rated" are no part of it.
struct Profile {
    double filled = 0;
    Numbers numbers;
    /// Each label with its count, unless there are too many. Even then it has the first words among numbers.
    std::vector<Tally> tallies;
    bool is_listed = true;
    /// Zero for numbers that are not listed: see `Range::different`.
    double different = 0;
    double spellings = 0; ///< of the listed labels
    double mean_text_length = 0;
    /// The texts are dates or times of day.
    bool holds_times = false;

    [[nodiscard]] double words() const { return filled - numbers.count; }
    [[nodiscard]] bool is_numeric() const { return numbers.count > words(); }
    [[nodiscard]] bool is_worded() const { return filled > 0 && !is_numeric(); }
    [[nodiscard]] bool holds_counts() const { return words() == 0 && numbers.are_whole && numbers.lowest >= 0; }
    /// Zero if the label is not listed.
    [[nodiscard]] double count_of(Cell label) const;
};

class Profiler {
public:
    Profiler(const LabelView& sheet, const DeclaredLabels& declared);
    Profile operator()(std::uint32_t column, std::span<const std::uint32_t> rows);

private:
    /// The place of a text, or of a small code, among the cells that the latest column holds.
    struct Sighting {
        std::uint32_t pass = 0;
        std::uint32_t place = 0;
    };
    bool tally_cells(std::uint32_t column, std::span<const std::uint32_t> rows);
    std::uint32_t place_of(Cell raw, std::uint32_t row);
    [[nodiscard]] Profile of_tallies(std::uint32_t column) const;
    [[nodiscard]] Profile of_many_labels(std::uint32_t column, std::span<const std::uint32_t> rows);

    const LabelView& sheet_;
    const DeclaredLabels& declared_;
    std::vector<Sighting> sightings_;
    std::uint32_t pass_ = 0;
    std::vector<Tally> raw_;
    KeyIndex index_;
};

} // namespace agreement::inline reading
