#include "addin/ui/report_sheet/page_writer.hpp"

#include "addin/ui/report_sheet/charts.hpp"
#include "addin/ui/report_sheet/page_style.hpp"
#include "addin/ui/report_sheet/styles.hpp"

#include <com/sun/star/document/XActionLockable.hpp>
#include <com/sun/star/sheet/ConditionOperator.hpp>
#include <com/sun/star/sheet/XCalculatable.hpp>
#include <com/sun/star/sheet/XCellRangeFormula.hpp>
#include <com/sun/star/sheet/XPrintAreas.hpp>
#include <com/sun/star/sheet/XSheetConditionalEntries.hpp>
#include <com/sun/star/table/BorderLine2.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>
#include <com/sun/star/util/XMergeable.hpp>

#include <algorithm>

namespace agreement::inline ui {
namespace {

using PageSheet = Reference<css::sheet::XSpreadsheet>;

/// Holds back painting and recalculation during its life.
class QuietDocument {
public:
    explicit QuietDocument(const Document& document) : document_(as<css::document::XActionLockable>(document)) {
        document_->addActionLock();
    }
    QuietDocument(const QuietDocument&) = delete;
    QuietDocument& operator=(const QuietDocument&) = delete;
    ~QuietDocument() { document_->removeActionLock(); }

private:
    Reference<css::document::XActionLockable> document_;
};

Object columns_in(const PageSheet& sheet, int first, int count) {
    return as<css::table::XColumnRowRange>(cells_in(sheet, {0, first, 1, count}))->getColumns();
}

Object rows_in(const PageSheet& sheet, int first, int count) {
    return as<css::table::XColumnRowRange>(cells_in(sheet, {first, 0, count, 1}))->getRows();
}

/// Calls `set(first, count, length)` for each run of equal lengths.
template <class Set>
void for_each_run(const std::vector<int>& lengths, Set set) {
    for (auto run = lengths.begin(); run != lengths.end();) {
        const auto end = std::find_if(run, lengths.end(), [&](int length) { return length != *run; });
        set(static_cast<int>(run - lengths.begin()), static_cast<int>(end - run), *run);
        run = end;
    }
}

void format_strip(const PageSheet& sheet, const Strip& strip) {
    const auto cells = cells_in(sheet, strip.area);
    set_property(cells, "CellStyle", style_name(strip.look));
    if (strip.wraps) {
        set_property(cells, "ShrinkToFit", false);
        set_property(cells, "IsTextWrapped", true);
    }
    for (int row = 0; strip.area.columns > 1 && row < strip.area.rows; ++row) {
        as<css::util::XMergeable>(cells->getCellRangeByPosition(0, row, strip.area.columns - 1, row))->merge(true);
    }
}

void fill_strip(const PageSheet& sheet, const Strip& strip) {
    std::vector<Sequence<OUString>> rows;
    for (const std::string& formula : strip.formulas) {
        rows.push_back(to_sequence<OUString>({to_uno(formula)}));
    }
    as<css::sheet::XCellRangeFormula>(cells_in(sheet, {strip.area.row, strip.area.column, strip.area.rows, 1}))
        ->setFormulaArray(to_sequence(rows));
}

void add_conditions(const PageSheet& sheet, const ConditionalArea& conditional) {
    const auto cells = cells_in(sheet, conditional.area);
    const css::table::CellAddress first(place_of(cells).Sheet, conditional.area.column, conditional.area.row);
    const auto entries = get_property<Reference<css::sheet::XSheetConditionalEntries>>(cells, "ConditionalFormat");
    for (const auto& [formula, look] : conditional.conditions) {
        entries->addNew(properties({{"Operator", css::sheet::ConditionOperator_FORMULA},
                                    {"Formula1", formula},
                                    {"SourcePosition", first},
                                    {"StyleName", style_name(look)}}));
    }
    set_property(cells, "ConditionalFormat", entries);
}

void set_up_print(const PageSheet& sheet, const Area& shown, const Page& page) {
    as<css::sheet::XPrintAreas>(sheet)->setPrintAreas(to_sequence<RangeAddress>({place_of(cells_in(sheet, shown))}));
    for (const int row : page.page_starts) {
        set_property(rows_in(sheet, row, 1), "IsStartOfNewPage", true);
    }
}

} // namespace

void write_page(const Document& document, const PageSheet& sheet, const Page& page) {
    const QuietDocument quiet(document);
    add_report_styles(document);
    const Area shown{0, 0, static_cast<int>(page.heights.size()), static_cast<int>(page.widths.size())};
    for_each_run(page.widths, [&](int first, int count, int width) {
        set_property(columns_in(sheet, first, count), "Width", width);
    });
    for_each_run(page.heights, [&](int first, int count, int height) {
        set_property(rows_in(sheet, first, count), "Height", height);
    });
    int end_column = shown.columns;
    // Formulas come first, because Redo gives no style to a column that has never held anything.
    for (const Strip& strip : page.strips) {
        fill_strip(sheet, strip);
        end_column = std::max(end_column, strip.area.column + strip.area.columns);
    }
    set_property(cells_in(sheet, shown), "CellStyle", style_name(Look::page));
    for (const Strip& strip : page.strips) {
        format_strip(sheet, strip);
    }
    for (const Area& spare : page.spare_rows) {
        set_property(cells_in(sheet, spare), "BottomBorder2", css::table::BorderLine2());
    }
    for (const ConditionalArea& conditional : page.conditionals) {
        add_conditions(sheet, conditional);
    }
    set_property(columns_in(sheet, shown.columns, end_column - shown.columns), "IsVisible", false);
    apply_page_style(document, place_of(sheet).Sheet);
    set_up_print(sheet, shown, page);
    // With AutoCalculate off, every new cell would show 0.
    if (const auto calculation = as<css::sheet::XCalculatable>(document);
        !calculation->isAutomaticCalculationEnabled()) {
        calculation->calculate();
    }
    for (const PlannedChart& chart : page.charts) {
        draw_chart(document, sheet, chart);
    }
}

} // namespace agreement::inline ui
