#pragma once

#include "addin/ui/report_sheet/page.hpp"
#include "addin/uno/sheets.hpp"

namespace agreement {

/// Fills a new, empty sheet.
void write_page(const Document& document, const Reference<css::sheet::XSpreadsheet>& sheet, const Page& page);

} // namespace agreement
