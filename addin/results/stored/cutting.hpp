#pragma once

#include "addin/results/stored/blocks.hpp"

#include <vector>

namespace agreement::inline results {

using Indices = std::vector<std::size_t>;

/// From `first` up to, but without, `end`.
Indices indices(std::size_t first, std::size_t end);

/// These rows and columns of a table.
Answer picked(const Answer& table, const Indices& rows, const Indices& columns);

/// A block within its limits, with a note of what was cut. Each step of `halvings` halves the limits, and the length
/// of its texts.
NotedTable cut_to_size(const NotedTable& whole, const ReportBlock& block, unsigned halvings);

} // namespace agreement::inline results
