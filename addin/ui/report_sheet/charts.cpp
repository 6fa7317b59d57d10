#include "addin/ui/report_sheet/charts.hpp"

#include "addin/ui/report_sheet/shapes.hpp"
#include "addin/ui/report_sheet/styles.hpp"

#include <com/sun/star/chart/ChartAxisLabelPosition.hpp>
#include <com/sun/star/chart/ChartDataRowSource.hpp>
#include <com/sun/star/chart/ChartErrorIndicatorType.hpp>
#include <com/sun/star/chart/ChartSymbolType.hpp>
#include <com/sun/star/chart/ErrorBarStyle.hpp>
#include <com/sun/star/chart/X3DDisplay.hpp>
#include <com/sun/star/chart/XAxisXSupplier.hpp>
#include <com/sun/star/chart/XAxisYSupplier.hpp>
#include <com/sun/star/chart/XChartDocument.hpp>
#include <com/sun/star/chart2/data/XDataReceiver.hpp>
#include <com/sun/star/document/XEmbeddedObjectSupplier.hpp>
#include <com/sun/star/drawing/FillStyle.hpp>
#include <com/sun/star/drawing/LineStyle.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/table/XTableChartsSupplier.hpp>

namespace agreement::inline ui {
namespace {

using ChartDocument = Reference<css::chart::XChartDocument>;
using ChartSheet = Reference<css::sheet::XSpreadsheet>;

OUString address_of_columns(const ChartSheet& sheet, const Area& data, int first, int count) {
    return get_property<OUString>(cells_in(sheet, {data.row, data.column + first, data.rows, count}), "AbsoluteName");
}

ChartDocument new_chart(const Document& document, const ChartSheet& sheet, const PlannedChart& plan) {
    const auto frame = cells_in(sheet, plan.frame);
    const auto corner = get_property<css::awt::Point>(frame, "Position");
    const auto size = get_property<css::awt::Size>(frame, "Size");
    constexpr sal_Int32 inset = 50;
    const auto charts = as<css::table::XTableChartsSupplier>(sheet)->getCharts();
    // Without a name, Calc picks one that the workbook doesn't have yet.
    charts->addNewByName({}, {corner.X + inset, corner.Y + inset, size.Width - 2 * inset, size.Height - 2 * inset},
                         to_sequence<RangeAddress>({place_of(cells_in(sheet, plan.data))}), false, false);

    const Object shape = shapes_on(document, place_of(sheet).Sheet).back();
    describe_shape(document, shape, plan.title);
    return as<css::chart::XChartDocument>(
        as<css::document::XEmbeddedObjectSupplier>(charts->getByName(get_property<OUString>(shape, "PersistName")))
            ->getEmbeddedObject());
}

/// Calc would guess the direction and the labels from what the cells hold now.
void take_data(const ChartDocument& chart, const OUString& address, bool has_categories) {
    as<css::chart2::data::XDataReceiver>(chart)->setArguments(
        properties({{"CellRangeRepresentation", address},
                    {"DataRowSource", css::chart::ChartDataRowSource_COLUMNS},
                    {"FirstCellAsLabel", false},
                    {"HasCategories", has_categories}}));
}

void write_title(const Object& title, const std::string& text, float points) {
    set_property(title, "String", text);
    set_property(title, "CharHeight", points);
    set_property(title, "CharColor", dark_blue);
}

void draw_bars(const ChartDocument& chart, const ChartSheet& sheet, const PlannedChart& plan) {
    take_data(chart, address_of_columns(sheet, plan.data, 0, 3), true);
    const auto series = chart->getDiagram()->getDataRowProperties(0);
    set_property(series, "FillColor", mid_blue);
    const auto axis = as<css::chart::XAxisYSupplier>(chart->getDiagram())->getYAxis();
    // An automatic axis ignores zero and the intervals, so unseen bars stretch it.
    set_property(axis, "Overlap", sal_Int32{100});
    set_property(chart->getDiagram()->getDataRowProperties(1), "FillStyle", css::drawing::FillStyle_NONE);
    set_property(axis, "Max", 1.0);
    set_property(axis, "StepMain", 0.25);
    if (plan.kind == ChartKind::bars_with_intervals) {
        set_property(series, "ErrorBarStyle", css::chart::ErrorBarStyle::FROM_DATA);
        set_property(series, "ErrorIndicator", css::chart::ChartErrorIndicatorType_TOP_AND_BOTTOM);
        const auto bars = get_property<Reference<css::beans::XPropertySet>>(series, "DataErrorProperties");
        set_property(bars, "LineColor", dark_blue);
        set_property(bars, "LineWidth", 35);
        set_property(series, "ErrorBarRangeNegative", address_of_columns(sheet, plan.data, 3, 1));
        set_property(series, "ErrorBarRangePositive", address_of_columns(sheet, plan.data, 4, 1));
    }
}

void draw_differences(const ChartDocument& chart, const ChartSheet& sheet, const PlannedChart& plan) {
    chart->setDiagram(as<css::chart::XDiagram>(
        as<css::lang::XMultiServiceFactory>(chart)->createInstance("com.sun.star.chart.XYDiagram")));
    take_data(chart, address_of_columns(sheet, plan.data, 0, plan.data.columns), false);
    const auto diagram = chart->getDiagram();
    // The mean is series 0.
    const auto points = diagram->getDataRowProperties(1);
    constexpr sal_Int32 circle = 8;
    set_property(points, "Color", dark_blue);
    set_property(points, "Lines", false);
    set_property(points, "SymbolType", circle);
    set_property(points, "SymbolSize", css::awt::Size(150, 150));
    for (sal_Int32 series = 2; series < plan.data.columns; ++series) {
        const auto line = diagram->getDataRowProperties(series);
        set_property(line, "SymbolType", css::chart::ChartSymbolType::NONE);
        set_property(line, "Lines", true);
        set_property(line, "Color", series == 2 ? mid_blue : warning_red);
        set_property(line, "LineWidth", 35);
    }
    set_property(diagram, "HasXAxisTitle", true);
    set_property(diagram, "HasYAxisTitle", true);
    write_title(as<css::chart::XAxisXSupplier>(diagram)->getXAxisTitle(), plan.x_title, 9);
    write_title(as<css::chart::XAxisYSupplier>(diagram)->getYAxisTitle(), plan.y_title, 9);
}

void dress_chart(const ChartDocument& chart, const PlannedChart& plan) {
    set_property(chart, "HasLegend", false);
    set_property(chart, "HasMainTitle", true);
    write_title(chart->getTitle(), plan.title, 10);
    set_property(chart->getArea(), "LineStyle", css::drawing::LineStyle_NONE);
    set_property(as<css::chart::X3DDisplay>(chart->getDiagram())->getWall(), "FillColor", white);
    const auto y = as<css::chart::XAxisYSupplier>(chart->getDiagram());
    set_property(y->getYMainGrid(), "LineColor", rule_grey);
    for (const auto& axis : {as<css::chart::XAxisXSupplier>(y)->getXAxis(), y->getYAxis()}) {
        set_property(axis, "CharHeight", 9.0F);
        set_property(axis, "LinkNumberFormatToSource", false);
        set_property(axis, "NumberFormat", sal_Int32{0});
        // Beside the axis, labels would stand among negative values.
        set_property(axis, "LabelPosition", css::chart::ChartAxisLabelPosition_OUTSIDE_START);
    }
}

} // namespace

void draw_chart(const Document& document, const ChartSheet& sheet, const PlannedChart& plan) {
    const ChartDocument chart = new_chart(document, sheet, plan);
    chart->lockControllers();
    (plan.kind == ChartKind::differences ? draw_differences : draw_bars)(chart, sheet, plan);
    set_property(chart->getDiagram(), "IncludeHiddenCells", true);
    dress_chart(chart, plan);
    chart->unlockControllers();
}

} // namespace agreement::inline ui
