#include "addin/report/page/chart_plan.hpp"

#include "addin/results/stored/difference_plot.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace agreement::inline report {
namespace {

Area add_frame(Composer& composer, int rows) {
    Area frame = composer.whole_width(composer.add_rows(rows, height_of_lines(1)));
    frame.rows = rows;
    return frame;
}

} // namespace

void plan_bar_chart(Composer& composer, const Section& section) {
    const SectionChart& chart = *section.chart;
    const int bars = static_cast<int>(composer.stored(section.word).rows()) - 1;
    if (bars < chart.fewest_bars) {
        return;
    }
    std::vector<std::vector<std::string>> data;
    for (int row = 1; row <= bars; ++row) {
        const auto get = [&](int column) { return composer.get(section.word, row, column); };
        const std::string floor = guarded("MIN(0;" + get(chart.lower_limit.value_or(chart.value)) + ")", "0");
        data.push_back({guarded(get(0) + "&\"\""), guarded(get(chart.value)), floor});
        if (const std::optional<int> lower = chart.lower_limit) {
            data.back().push_back(guarded(get(chart.value) + "-" + get(*lower)));
            data.back().push_back(guarded(get(*lower + 1) + "-" + get(chart.value)));
        }
    }
    composer.start_part();
    composer.page().charts.push_back({chart.lower_limit ? ChartKind::bars_with_intervals : ChartKind::bars,
                                      add_frame(composer, 11), composer.add_working(data),
                                      composer.localised(tr(chart.title))});
}

void plan_difference_plot(Composer& composer) {
    const StoredTable points = composer.stored("differences");
    if (points.rows() < 2) {
        return;
    }
    constexpr std::size_t room_to_grow = 60;
    const std::size_t room = std::min(points.rows() - 1 + room_to_grow, most_plotted_points);
    const std::string last_row = absolute_name(composer.add_working({{guarded(composer.get("differences.rows"))}}));
    std::vector<std::vector<std::string>> data;
    for (const int end : {1, 2}) {
        const auto get = [&](int column) { return guarded(composer.get("limits", end, column)); };
        data.push_back({get(0), "", get(1), get(2), get(3)});
    }
    for (std::size_t point = 0; point < room; ++point) {
        // Spare rows repeat the last point, because Excel would plot empty text as 0.
        const auto get = [&](int column) {
            return guarded(composer.get("differences", fmt::format("MIN({};{});{}", point + 2, last_row, column)));
        };
        data.push_back({get(1), get(2), "", "", ""});
    }
    const bool of_two = composer.stored("raters").rows() == 3;
    composer.add_heading(tr("Bland–Altman plot"));
    composer.page().charts.push_back(
        {ChartKind::differences, add_frame(composer, 15), composer.add_working(data),
         composer.localised(tr("Differences, with their mean and the limits of agreement")),
         composer.localised(tr("Mean of the subject")),
         composer.localised(of_two ? tr("First rater − second rater") : tr("Rating − mean"))});
    composer.add_note("differences", {fmt::format("{}>{}", last_row, room + 1)});
}

} // namespace agreement::inline report
