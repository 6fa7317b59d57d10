#pragma once

#include "addin/results/stored/blocks.hpp"

// The Bland–Altman plot. For two raters a point is a subject: the first rating less the second, against their mean.
// For more it is a rating: its difference from the mean of its subject, against that mean.
namespace agreement::inline results {

inline constexpr std::size_t most_plotted_points = 300;

/// Mean and difference. Of too many points it takes an even spread of the differences, both extremes included.
std::optional<NotedTable> difference_points(const Analysis& analysis);

/// The bias and the limits of agreement, of all points, at the lowest and at the highest mean.
std::optional<NotedTable> difference_limits(const Analysis& analysis);

} // namespace agreement::inline results
