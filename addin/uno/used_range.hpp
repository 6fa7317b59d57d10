#pragma once

#include "addin/uno/api.hpp"

#include <com/sun/star/table/XCellRange.hpp>

namespace agreement {

/// The values of a range without its trailing blank rows and columns, or the error of a cell in it.
/// A range that is all blank gives empty text, and one that would stall Calc gives #NUM!.
/// One that spans several sheets gives Err:502.
Any used_values(const Reference<css::table::XCellRange>& range);

} // namespace agreement
