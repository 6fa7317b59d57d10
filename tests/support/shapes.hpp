#pragma once

#include "tests/support/studies.hpp"

// Synthetic twins of the files that researchers keep.
namespace agreement::testing {

struct ShapedRange {
    std::string shape;
    Rows range;
    DrawnStudy study; ///< of one of its variables; empty if it has no raters
    /// A formula without options should give that study's coefficient, and not just its cure.
    bool is_plain = false;
    std::size_t header_rows = 1;
    /// The columns may stand in any order.
    bool has_free_columns = true;
    bool is_measured = false;
};

/// In one of several languages, of which the readers know the words of few.
ShapedRange draw_shape(Dice& dice);

/// With its subjects' rows, and if they are free its columns, in another order.
Rows rearranged(Dice& dice, const ShapedRange& shaped);

} // namespace agreement::testing
