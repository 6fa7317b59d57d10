#include "addin/uno/used_range.hpp"

#include "addin/uno/results.hpp"
#include "addin/uno/sheets.hpp"
#include "addin/uno/values.hpp"

#include <com/sun/star/sheet/XSheetCellRange.hpp>
#include <com/sun/star/sheet/XUsedAreaCursor.hpp>

#include <algorithm>

namespace agreement::inline binding {
namespace {

struct Extent {
    sal_Int32 rows = 0;
    sal_Int32 columns = 0;

    void include(sal_Int32 row, sal_Int32 column) {
        rows = std::max(rows, row + 1);
        columns = std::max(columns, column + 1);
    }
};

Reference<css::sheet::XSpreadsheet> sheet_of(const Object& range) {
    return as<css::sheet::XSheetCellRange>(range)->getSpreadsheet();
}

/// Only its name shows that a range goes on past its first sheet.
bool spans_sheets(const Object& range) {
    const RangeAddress place = place_of(range);
    const auto on_first_sheet =
        sheet_of(range)->getCellRangeByPosition(place.StartColumn, place.StartRow, place.EndColumn, place.EndRow);
    return get_property<OUString>(range, "AbsoluteName") != get_property<OUString>(on_first_sheet, "AbsoluteName");
}

/// The part within the sheet's used area. Past it, LibreOffice 7.4 answers for the last used column.
Extent possible_extent(const Object& range) {
    const auto cursor = sheet_of(range)->createCursor();
    as<css::sheet::XUsedAreaCursor>(cursor)->gotoEndOfUsedArea(false);
    const RangeAddress last = place_of(cursor);
    const RangeAddress place = place_of(range);
    return {std::min(place.EndRow, last.EndRow) - place.StartRow + 1,
            std::min(place.EndColumn, last.EndColumn) - place.StartColumn + 1};
}

/// Calc's search takes time with the square of the gaps that it meets. So this asks for a band of rows at a time, from
/// the bottom up, and only about the columns that are still in doubt.
Extent filled_extent(const Reference<css::table::XCellRange>& range) {
    namespace flags = css::sheet::CellFlags;
    constexpr sal_Int32 band = 512;
    const RangeAddress origin = place_of(range);
    const Extent possible = possible_extent(range);
    Extent extent;
    for (sal_Int32 end = possible.rows; end > 0 && extent.columns < possible.columns; end -= band) {
        const auto part =
            range->getCellRangeByPosition(extent.columns, std::max(end - band, 0), possible.columns - 1, end - 1);
        const auto blocks = as<css::sheet::XCellRangesQuery>(part)
                                ->queryContentCells(flags::VALUE | flags::DATETIME | flags::STRING | flags::FORMULA)
                                ->getRangeAddresses();
        for (const auto& block : elements(blocks)) {
            extent.include(block.EndRow - origin.StartRow, block.EndColumn - origin.StartColumn);
        }
    }
    return extent;
}

bool is_empty_text(const uno_Any& value) {
    return value.pType->eTypeClass == typelib_TypeClass_STRING && static_cast<const OUString*>(value.pData)->isEmpty();
}

/// Without its trailing blank rows and columns.
Rows filled_values(const Reference<css::table::XCellRange>& range) {
    if (spans_sheets(range)) {
        refuse_argument(tr("The range spans several sheets. Select the data on one."));
    }
    const Extent filled = filled_extent(range);
    // One stray cell in a far corner must not make us read billions of blanks.
    constexpr std::int64_t most_cells_read = std::int64_t{20} << 20U;
    if (std::int64_t{filled.rows} * filled.columns > most_cells_read) {
        refuse_size(tr("This range has too many cells. Select just the data."));
    }
    return filled.rows == 0 ? Rows()
                            : values_of(range->getCellRangeByPosition(0, 0, filled.columns - 1, filled.rows - 1));
}

} // namespace

FilledRange::FilledRange(const Reference<css::table::XCellRange>& range)
    : values_(filled_values(range)), cells_(to_grid(values_)) {
    const RangeAddress place = place_of(range);
    const RangeAddress sheet = place_of(sheet_of(range));
    const std::string address = to_utf8(get_property<OUString>(range, "AbsoluteName"));
    const bool is_open_ended = place.EndRow == sheet.EndRow || place.EndColumn == sheet.EndColumn;
    source_ = {is_open_ended ? "AGREEMENT.USED(" + address + ")" : address, &cells_,
               static_cast<std::size_t>(place.StartRow), static_cast<std::size_t>(place.StartColumn)};
}

Any used_values(const Reference<css::table::XCellRange>& range) {
    Rows rows = filled_values(range);
    const Extent filled{rows.getLength(), rows.hasElements() ? std::as_const(rows)[0].getLength() : 0};
    Extent used;
    for (sal_Int32 r = 0; r < filled.rows; ++r) {
        const Any* row = std::as_const(rows)[r].getConstArray();
        for (sal_Int32 c = 0; c < filled.columns; ++c) {
            if (!row[c].hasValue()) {
                // Passed on inside an array, an error cell would be read as a blank.
                return to_result(static_cast<Error>(range->getCellByPosition(c, r)->getError()));
            }
            if (!is_empty_text(row[c])) {
                used.include(r, c);
            }
        }
    }
    if (used.rows == 0) {
        return Any(OUString());
    }
    rows.realloc(used.rows);
    if (used.columns < filled.columns) {
        for (Sequence<Any>& row : std::span(rows.getArray(), static_cast<std::size_t>(used.rows))) {
            row.realloc(used.columns);
        }
    }
    return to_result(rows);
}

} // namespace agreement::inline binding
