#pragma once

#include "addin/report/page/page.hpp"
#include "addin/uno/sheets.hpp"

namespace agreement::inline ui {

inline Reference<css::table::XCellRange> cells_in(const Reference<css::sheet::XSpreadsheet>& sheet, const Area& area) {
    return sheet->getCellRangeByPosition(area.column, area.row, area.column + area.columns - 1,
                                         area.row + area.rows - 1);
}

/// The rows and columns must have their sizes.
void draw_chart(const Document& document, const Reference<css::sheet::XSpreadsheet>& sheet, const PlannedChart& plan);

} // namespace agreement::inline ui
