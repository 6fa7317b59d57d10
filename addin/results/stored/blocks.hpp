#pragma once

#include "addin/analysis/analysis.hpp"
#include "addin/cells/answer.hpp"
#include "addin/text/text.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace agreement::inline results {

struct NotedTable {
    Answer table;
    Text note = {};
};

/// A table of the stored analysis, under a header row.
struct ReportBlock {
    std::string_view word;
    /// Empty if the block doesn't apply to this analysis.
    std::optional<NotedTable> (*make)(const Analysis&);
    /// Rows under the header, and columns, past which the table is cut and its note says so.
    std::size_t most_rows = 60;
    std::size_t most_columns = 17;
    /// The last row and column stay even then.
    bool ends_in_totals = false;
};

inline constexpr std::size_t most_disputes = 10;

/// Saved workbooks hold these words and the positions of their columns.
std::span<const ReportBlock> report_blocks();

} // namespace agreement::inline results
