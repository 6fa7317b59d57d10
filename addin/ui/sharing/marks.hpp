#pragma once

#include "addin/uno/sheets.hpp"

// On opening an .ods, Calc recalculates a number in the General format unless the cell has a style of its own in the
// file. Without the add-in that gives #NAME?. A number format would prevent it but change the look, so we mark such
// cells with an attribute that shows nowhere. Cells that only refer to them recalculate from the kept results.
namespace agreement::inline ui {

/// Marks the cells that call our functions and need it, without an undo step. Leaves out sheets that are protected by
/// a password, and changes nothing if all is marked already.
void mark_results(const Document& document);

bool has_general_format(const Object& cells);
bool is_marked(const Object& cell);

} // namespace agreement::inline ui
