#pragma once

#include "addin/cells/block.hpp"

#include <vector>

namespace agreement {

/// The labels of a table's rows and columns, made comparable.
struct TableSides {
    std::vector<Cell> down;
    std::vector<Cell> across;
    /// The labels of both sides, in the order that they imply.
    std::vector<Cell> scale;
    Text lacks_order;
};

/// For a table that is labelled on both sides. Refuses sides that have too little in common.
TableSides match_sides(Block& block);

} // namespace agreement
