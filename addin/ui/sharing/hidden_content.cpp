#include "addin/ui/sharing/hidden_content.hpp"

#include "addin/ui/ranges.hpp"
#include "addin/ui/report_sheet/report_sheet.hpp"
#include "addin/ui/report_sheet/shapes.hpp"
#include "addin/ui/report_sheet/styles.hpp"
#include "addin/ui/sharing/row_set.hpp"

#include <com/sun/star/drawing/XDrawPagesSupplier.hpp>
#include <com/sun/star/drawing/XShapes.hpp>
#include <com/sun/star/sheet/XCellFormatRangesSupplier.hpp>
#include <com/sun/star/sheet/XSheetOperation.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>
#include <com/sun/star/util/CellProtection.hpp>
#include <com/sun/star/util/XProtectable.hpp>

#include <algorithm>

namespace agreement::inline ui {
namespace {

using Places = std::vector<RangeAddress>;
using ColumnSet = RowSet;

constexpr sal_Int16 cell_contents = css::sheet::CellFlags::VALUE | css::sheet::CellFlags::DATETIME |
                                    css::sheet::CellFlags::STRING | css::sheet::CellFlags::FORMULA |
                                    css::sheet::CellFlags::ANNOTATION;

/// Empty unless the sheet is a report.
ColumnSet working_columns(const Document& document, sal_Int16 sheet) {
    ColumnSet columns;
    if (const auto stored = find_stored_cell(sheet_at(document, sheet))) {
        for (const RangeAddress& block : formula_blocks_on(sheet_at(document, sheet))) {
            for (sal_Int32 column = std::max(block.StartColumn, stored->StartColumn); column <= block.EndColumn;
                 ++column) {
                const auto cell = sheet_at(document, sheet)->getCellByPosition(column, block.StartRow);
                if (get_property<OUString>(cell, "CellStyle") == style_name(Look::working)) {
                    columns.add(column);
                }
            }
        }
    }
    return columns;
}

Reference<css::sheet::XSheetCellRanges> visible_cells(const Document& document, const RangeAddress& place) {
    return as<css::sheet::XCellRangesQuery>(range_at(document, place))->queryVisibleCells();
}

/// Asks along one column and one row, because the visible cells of a whole filtered sheet take Calc long to list.
std::pair<RowSet, ColumnSet> visible_lines(const Document& document, const RangeAddress& whole) {
    const auto columns = as<css::table::XColumnRowRange>(sheet_at(document, whole.Sheet))->getColumns();
    sal_Int32 shown = 0;
    while (shown < whole.EndColumn && !get_property<bool>(columns->getByIndex(shown).get<Object>(), "IsVisible")) {
        ++shown;
    }
    const RowSet rows = rows_of(visible_cells(document, {whole.Sheet, shown, 0, shown, whole.EndRow}));
    ColumnSet visible_columns;
    if (!rows.empty()) {
        const sal_Int32 row = rows.begin()->lower();
        for (const auto places =
                 visible_cells(document, {whole.Sheet, 0, row, whole.EndColumn, row})->getRangeAddresses();
             const RangeAddress& place : elements(places)) {
            visible_columns.add(row_run(place.StartColumn, place.EndColumn));
        }
    }
    return {rows, visible_columns};
}

void add_hidden_by_protection(const Spreadsheet& sheet, Places& places) {
    if (!as<css::util::XProtectable>(sheet)->isProtected()) {
        return;
    }
    for (const auto& cells :
         members<css::table::XCellRange>(as<css::sheet::XCellFormatRangesSupplier>(sheet)->getCellFormatRanges())) {
        if (get_property<css::util::CellProtection>(cells, "CellProtection").IsHidden) {
            places.push_back(place_of(cells));
        }
    }
}

HiddenPart hidden_part(const Document& document, sal_Int16 sheet) {
    if (!get_property<bool>(sheet_at(document, sheet), "IsVisible")) {
        return {true};
    }
    const RangeAddress whole = whole_sheet(document, sheet);
    const auto [visible_rows, visible_columns] = visible_lines(document, whole);
    const RowSet all_rows(row_run(0, whole.EndRow));
    const ColumnSet users_columns = ColumnSet(row_run(0, whole.EndColumn)) - working_columns(document, sheet);
    HiddenPart part;
    for (const auto& [columns, rows] :
         {std::pair{users_columns - visible_columns, all_rows}, std::pair{users_columns, all_rows - visible_rows}}) {
        for (const auto& run : columns) {
            const Places places = places_in({sheet, run.lower(), 0, run.upper(), 0}, rows);
            part.cells.insert(part.cells.end(), places.begin(), places.end());
        }
    }
    add_hidden_by_protection(sheet_at(document, sheet), part.cells);
    return part;
}

bool is_filled_at(const Document& document, const RangeAddress& place) {
    const auto found = as<css::sheet::XCellRangesQuery>(range_at(document, place))->queryContentCells(cell_contents);
    // For columns that were never used, Calc may answer with cells of another.
    return as<css::sheet::XCellRangesQuery>(found)->queryIntersection(place)->hasElements();
}

bool overlap(const RangeAddress& first, const RangeAddress& second) {
    return first.StartColumn <= second.EndColumn && second.StartColumn <= first.EndColumn &&
           first.StartRow <= second.EndRow && second.StartRow <= first.EndRow;
}

/// A drawing hides with the cell to which it is anchored.
void remove_hidden_shapes(const Document& document, sal_Int16 sheet) {
    const auto page =
        as<css::drawing::XShapes>(as<css::drawing::XDrawPagesSupplier>(document)->getDrawPages()->getByIndex(sheet));
    for (const Object& shape : shapes_on(document, sheet)) {
        if (!get_property<bool>(shape, "Visible")) {
            page->remove(as<css::drawing::XShape>(shape));
        }
    }
}

} // namespace

HiddenContent::HiddenContent(const Document& document) : document_(document) {
    for (sal_Int16 sheet = 0; sheet < count_of_sheets(document); ++sheet) {
        const HiddenPart& part = parts_.emplace_back(hidden_part(document, sheet));
        exists_ = exists_ || part.is_whole_sheet || std::ranges::any_of(part.cells, [&](const RangeAddress& place) {
                      return is_filled_at(document, place);
                  });
    }
}

bool HiddenContent::is_in(std::string_view ranges) const {
    bool in_quotes = false;
    std::size_t start = 0;
    for (std::size_t end = 0; exists_ && end <= ranges.size(); ++end) {
        if (end == ranges.size() || (ranges[end] == ' ' && !in_quotes)) {
            if (end > start && is_in_range(ranges.substr(start, end - start))) {
                return true;
            }
            start = end + 1;
        } else if (ranges[end] == '\'') {
            in_quotes = !in_quotes;
        }
    }
    return false;
}

bool HiddenContent::is_in_range(std::string_view range) const {
    // The chart has figures of its own.
    if (range.starts_with("local-table.")) {
        return false;
    }
    const std::optional<RangeAddress> place = RangeReader(document_).place_named(range);
    // Such as a pivot table, which may stand anywhere.
    if (!place) {
        return true;
    }
    const HiddenPart& part = parts_.at(static_cast<std::size_t>(place->Sheet));
    return part.is_whole_sheet ||
           std::ranges::any_of(part.cells, [&](const RangeAddress& hidden) { return overlap(hidden, *place); });
}

void HiddenContent::remove_from(const Document& copy) const {
    // From the back, so that removing a sheet renumbers none of those to come.
    for (auto index = static_cast<sal_Int16>(parts_.size()); index-- > 0;) {
        const HiddenPart& part = parts_[static_cast<std::size_t>(index)];
        if (part.is_whole_sheet) {
            remove_sheet_and_charts(copy, sheet_at(copy, index));
            continue;
        }
        if (!part.cells.empty()) {
            as<css::sheet::XSheetOperation>(ranges_at(copy, part.cells))->clearContents(cell_contents);
        }
        remove_hidden_shapes(copy, index);
    }
}

} // namespace agreement::inline ui
