#pragma once

#include "addin/reading/range.hpp"

#include <vector>

namespace agreement::inline reading {

/// Where a table's counts stand.
struct Square {
    const Range& range;
    Lines rows;
    Lines columns;
    std::optional<std::uint32_t> names; ///< the column that labels the rows
};

/// The labels of a table's rows and columns, made comparable.
struct TableSides {
    std::vector<Cell> down;
    std::vector<Cell> across;
    /// The labels of both sides, in the order that they imply.
    std::vector<Cell> scale;
    Text lacks_order;
};

/// For a table that is labelled on both sides. Refuses sides that have too little in common.
TableSides match_sides(Square& square, std::vector<Text>& notes);

} // namespace agreement::inline reading
