#include "addin/ui/report_sheet/report_sheet.hpp"

#include "addin/ui/report_sheet/page_writer.hpp"
#include "addin/ui/report_sheet/shapes.hpp"
#include "addin/ui/report_sheet/styles.hpp"
#include "addin/ui/undo_step.hpp"

#include <com/sun/star/container/XNamed.hpp>
#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/frame/XStorable.hpp>
#include <com/sun/star/sheet/XCellRangeFormula.hpp>
#include <com/sun/star/sheet/XNamedRange.hpp>
#include <com/sun/star/sheet/XSpreadsheetView.hpp>
#include <com/sun/star/table/XTableChart.hpp>
#include <com/sun/star/table/XTableChartsSupplier.hpp>
#include <com/sun/star/util/XProtectable.hpp>

#include <algorithm>

namespace agreement::inline ui {
namespace {

std::vector<Reference<css::table::XCell>> cells_holding(const Spreadsheet& sheet, sal_Int16 contents) {
    return members<css::table::XCell>(as<css::sheet::XCellRangesQuery>(sheet)->queryContentCells(contents)->getCells());
}

bool has_users_cells(const Spreadsheet& report) {
    namespace flags = css::sheet::CellFlags;
    const auto is_users = [](const Reference<css::table::XCell>& cell) {
        const auto style = get_property<OUString>(cell, "CellStyle");
        return style == style_name(Look::page) || !style.startsWith(style_name(Look::page).getToken(0, ' '));
    };
    return as<css::sheet::XCellRangesQuery>(report)
               ->queryContentCells(flags::VALUE | flags::DATETIME | flags::STRING | flags::ANNOTATION)
               ->hasElements() ||
           std::ranges::any_of(cells_holding(report, flags::FORMULA), is_users);
}

/// The report's own charts are those that draw on its working cells.
bool has_users_shapes(const Document& document, const Spreadsheet& report) {
    const auto is_own = [&](const Reference<css::table::XTableChart>& chart) {
        const Sequence<RangeAddress> ranges = chart->getRanges();
        return ranges.hasElements() &&
               get_property<OUString>(range_at(document, ranges[0]), "CellStyle") == style_name(Look::working);
    };
    const auto charts = members<css::table::XTableChart>(as<css::table::XTableChartsSupplier>(report)->getCharts());
    return std::ssize(shapes_on(document, place_of(report).Sheet)) > std::ranges::count_if(charts, is_own);
}

bool is_referred_to(const Document& document, const Spreadsheet& report) {
    // "$'My sheet'.$A$1" without its first sign and its cell.
    const auto corner = get_property<OUString>(report->getCellByPosition(0, 0), "AbsoluteName");
    const OUString prefix = corner.copy(1, corner.lastIndexOf('.'));
    const auto refers = [&](const OUString& formula) { return formula.indexOf(prefix) >= 0; };
    const auto block_refers = [&](const RangeAddress& block) {
        const auto rows = as<css::sheet::XCellRangeFormula>(range_at(document, block))->getFormulaArray();
        return block.Sheet != place_of(report).Sheet && std::ranges::any_of(elements(rows), [&](const auto& row) {
                   return std::ranges::any_of(elements(row), refers);
               });
    };
    return std::ranges::any_of(formula_blocks(document), block_refers) ||
           std::ranges::any_of(members<css::sheet::XNamedRange>(get_property<Object>(document, "NamedRanges")),
                               [&](const auto& name) { return refers(name->getContent()); });
}

} // namespace

void require_new_sheets_allowed(const Document& document) {
    if (as<css::frame::XStorable>(document)->isReadonly() || as<css::util::XProtectable>(document)->isProtected()) {
        throw CommandError{
            tr("A report needs a new sheet, but this workbook is read-only or its structure is protected.")};
    }
}

OUString free_sheet_name(const Document& document, const OUString& name) {
    OUString free_name = name;
    for (int number = 2; document->getSheets()->hasByName(free_name); ++number) {
        free_name = name + " " + OUString::number(number);
    }
    return free_name;
}

Spreadsheet add_report_sheet(const Invocation& invocation, const ReportSource& source, const OUString& name,
                             sal_Int16 before) {
    const Document& document = invocation.document;
    const Page page = plan_page(source);
    const auto sheets = document->getSheets();
    const OUString free_name = free_sheet_name(document, name);
    sheets->insertNewByName(free_name, static_cast<sal_Int16>(before + 1));
    auto sheet = as<css::sheet::XSpreadsheet>(sheets->getByName(free_name));
    // When the active sheet changes, Calc cuts the undo step that is open to its last 100 actions. The hundreds that
    // follow are safe in an inner step that is closed by then.
    const UndoStep inner(invocation, {});
    write_page(document, sheet, page);
    return sheet;
}

std::optional<RangeAddress> find_stored_cell(const Spreadsheet& sheet) {
    for (const RangeAddress& block : formula_blocks_on(sheet)) {
        // It is the first of its column, but may share its block with the columns to its left.
        for (sal_Int32 column = block.StartColumn; column <= block.EndColumn; ++column) {
            const auto cell = sheet->getCellByPosition(column, block.StartRow);
            if (get_property<OUString>(cell, "CellStyle") == style_name(Look::working) &&
                cell->getFormula().indexOf("\"stored\"") >= 0) {
                return place_of(cell);
            }
        }
    }
    return std::nullopt;
}

std::optional<RangeAddress> find_status_cell(const Spreadsheet& report) {
    for (const auto& cell : cells_holding(report, css::sheet::CellFlags::FORMULA)) {
        if (cell->getFormula().startsWith("=CHOOSE(") &&
            get_property<OUString>(cell, "CellStyle") == style_name(Look::note)) {
            return place_of(cell);
        }
    }
    return std::nullopt;
}

bool has_users_work(const Document& document, const Spreadsheet& report) {
    return has_users_cells(report) || has_users_shapes(document, report) || is_referred_to(document, report);
}

void remove_sheet_and_charts(const Document& document, const Spreadsheet& sheet) {
    // Charts that go with their sheet come back from Undo without data.
    const auto charts = as<css::table::XTableChartsSupplier>(sheet)->getCharts();
    for (const Sequence<OUString> names = charts->getElementNames(); const OUString& name : elements(names)) {
        charts->removeByName(name);
    }
    document->getSheets()->removeByName(name_of_sheet(sheet));
}

OUString name_of_sheet(const Spreadsheet& sheet) {
    return as<css::container::XNamed>(sheet)->getName();
}

void show_sheet(const Document& document, const Spreadsheet& sheet) {
    const Reference<css::sheet::XSpreadsheetView> view(as<css::frame::XModel>(document)->getCurrentController(),
                                                       css::uno::UNO_QUERY);
    if (view.is()) {
        view->setActiveSheet(sheet);
    }
}

} // namespace agreement::inline ui
