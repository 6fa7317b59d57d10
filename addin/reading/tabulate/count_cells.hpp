#pragma once

#include "addin/reading/range.hpp"

// The cells and labels of counts, tables and frequencies.
namespace agreement::inline reading {

/// Reads a cell that is not a plain count: blank and a dash are 0, anything else is refused.
double irregular_count(const Range& range, std::uint32_t row, std::uint32_t column);

inline double count_in(const Range& range, std::uint32_t row, std::uint32_t column) {
    constexpr double plainly_small = 1e9;
    const double number = range.sheet.raw(row, column).number();
    const bool plain = number >= 0 && number <= plainly_small && number == static_cast<std::int32_t>(number);
    return plain ? number : irregular_count(range, row, column);
}

/// Refuses a label that is missing or stands twice along one side. `places` are those of the labels.
void refuse_repeated_label(const Range& range, const std::vector<Cell>& labels, const std::vector<Place>& places);

/// The labels of `count` columns that have no header: the declared categories, or 1, 2, 3...
std::vector<Cell> labels_by_position(const Range& range, std::size_t count);

} // namespace agreement::inline reading
