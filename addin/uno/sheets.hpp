#pragma once

#include "addin/uno/api.hpp"

#include <com/sun/star/sheet/CellFlags.hpp>
#include <com/sun/star/sheet/XCellRangeAddressable.hpp>
#include <com/sun/star/sheet/XCellRangeData.hpp>
#include <com/sun/star/sheet/XCellRangesAccess.hpp>
#include <com/sun/star/sheet/XCellRangesQuery.hpp>
#include <com/sun/star/sheet/XSpreadsheet.hpp>
#include <com/sun/star/sheet/XSpreadsheetDocument.hpp>
#include <com/sun/star/table/CellRangeAddress.hpp>
#include <com/sun/star/text/XTextRange.hpp>

#include <vector>

namespace agreement::inline binding {

using Document = Reference<css::sheet::XSpreadsheetDocument>;
using RangeAddress = css::table::CellRangeAddress;

inline Reference<css::table::XCellRange> range_at(const Document& document, const RangeAddress& address) {
    return as<css::sheet::XCellRangesAccess>(document->getSheets())
        ->getCellRangeByPosition(address.StartColumn, address.StartRow, address.EndColumn, address.EndRow,
                                 address.Sheet);
}

inline RangeAddress place_of(const Object& range) {
    return as<css::sheet::XCellRangeAddressable>(range)->getRangeAddress();
}

inline Rows values_of(const Object& range) {
    return as<css::sheet::XCellRangeData>(range)->getDataArray();
}

inline std::string shown_text(const Object& cell) {
    return to_utf8(as<css::text::XTextRange>(cell)->getString());
}

/// Rectangles that together hold every formula of the sheet.
inline std::vector<RangeAddress> formula_blocks_on(const Object& sheet) {
    const auto found =
        as<css::sheet::XCellRangesQuery>(sheet)->queryContentCells(css::sheet::CellFlags::FORMULA)->getRangeAddresses();
    return {elements(found).begin(), elements(found).end()};
}

/// The same for the whole workbook.
inline std::vector<RangeAddress> formula_blocks(const Document& document) {
    std::vector<RangeAddress> blocks;
    for (const auto& sheet : members<css::sheet::XCellRangesQuery>(document->getSheets())) {
        const std::vector<RangeAddress> found = formula_blocks_on(sheet);
        blocks.insert(blocks.end(), found.begin(), found.end());
    }
    return blocks;
}

} // namespace agreement::inline binding
