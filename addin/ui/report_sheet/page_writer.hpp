#pragma once

#include "addin/report/page/page.hpp"
#include "addin/uno/sheets.hpp"

namespace agreement::inline ui {

/// Fills a new, empty sheet.
void write_page(const Document& document, const Reference<css::sheet::XSpreadsheet>& sheet, const Page& page);

} // namespace agreement::inline ui
