#pragma once

#include "addin/uno/sheets.hpp"

namespace agreement::inline ui {

/// Gives a sheet that was inserted in the open undo step the report's page style, and again on Redo, which Calc
/// would forget.
void apply_page_style(const Document& document, sal_Int16 sheet);

} // namespace agreement::inline ui
