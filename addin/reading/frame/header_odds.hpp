#pragma once

#include "addin/reading/range.hpp"

namespace agreement::inline reading {

/// How much likelier the cells of a row are as text above the data than as a subject, judged by the rows below.
double header_odds(const Range& range, std::size_t place);

/// Above these odds a row is a header, and below the lesser ones a subject. Between them it is refused.
inline constexpr double sure_odds = 100;
inline constexpr double doubtful_odds = 3;

/// Whether the labels across the row at this place also stand down a column, around nothing but numbers.
bool labels_both_sides(const Range& range, std::uint32_t row, std::span<const std::uint32_t> below);

} // namespace agreement::inline reading
