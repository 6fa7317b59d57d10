#include "addin/results/stored/difference_plot.hpp"

#include "addin/analysis/analysis.hpp"
#include "addin/results/table.hpp"
#include "addin/text/unicode.hpp"
#include "core/diagnostics/two_raters.hpp"
#include "core/inference/distributions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace agreement::inline results {
namespace {

struct PlotPoint {
    double difference;
    double mean;

    friend auto operator<=>(const PlotPoint&, const PlotPoint&) = default;
};

/// None unless the ratings are measurements on one scale.
std::vector<PlotPoint> plot_points(const Analysis& analysis) {
    const Sample& sample = analysis.sample();
    const ReadOptions& read = analysis.settings().read;
    std::vector<PlotPoint> points;
    if (!read.measurements || read.ordinal || analysis.is(Coefficient::kendall) || sample.anonymous() ||
        read.layout == Layout::table) {
        return points;
    }
    const std::span<const double> scores = analysis.method().scores;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const Row row = sample.row(i);
        if (row.size() < 2) {
            continue;
        }
        double sum = 0;
        std::ranges::for_each(row, [&](const Rating& rating) { sum += scores[rating.category]; });
        const double mean = sum / static_cast<double>(row.size());
        if (sample.raters() == 2) {
            points.push_back({scores[row[0].category] - scores[row[1].category], mean});
            continue;
        }
        for (const Rating& rating : row) {
            points.push_back({scores[rating.category] - mean, mean});
        }
    }
    return points;
}

/// Digits that no plot shows would lengthen the text that every cell of the report searches.
double as_plotted(double number) {
    return spelled_number(fmt::format("{:.7g}", number)).value_or(number);
}

BlandAltman plot_lines(const Analysis& analysis, const std::vector<PlotPoint>& points) {
    const double confidence = analysis.settings().interval.confidence;
    if (analysis.sample().raters() == 2) {
        return bland_altman(analysis.sample(), analysis.method().scores, confidence);
    }
    double squares = 0;
    std::ranges::for_each(points, [&](const PlotPoint& point) { squares += point.difference * point.difference; });
    const double deviation = std::sqrt(squares / static_cast<double>(points.size()));
    const double reach = normal_critical(confidence) * deviation;
    return {0, deviation, {}, {-reach, reach}};
}

} // namespace

std::optional<NotedTable> difference_points(const Analysis& analysis) {
    std::vector<PlotPoint> points = plot_points(analysis);
    if (points.size() < 2) {
        return std::nullopt;
    }
    std::ranges::sort(points);
    const std::vector<Text>& names = analysis.rater_names();
    Table table(analysis.settings().result_language(),
                {tr("Mean"), names.size() == 2 ? names[0] + " − " + names[1] : tr("Rating − mean")});
    const std::size_t shown = std::min(points.size(), most_plotted_points);
    for (std::size_t i = 0; i < shown; ++i) {
        const PlotPoint& point = points[i * (points.size() - 1) / (shown - 1)];
        table.row(as_plotted(point.mean), as_plotted(point.difference));
    }
    return NotedTable{std::move(table).finish(),
                      shown < points.size() ? tr("An even spread of {0} of the {1} points is shown, extremes included. "
                                                 "The lines rest on all.",
                                                 shown, points.size())
                                            : Text()};
}

std::optional<NotedTable> difference_limits(const Analysis& analysis) {
    const std::vector<PlotPoint> points = plot_points(analysis);
    if (points.size() < 2) {
        return std::nullopt;
    }
    const BlandAltman lines = plot_lines(analysis, points);
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &PlotPoint::mean);
    Table table(analysis.settings().result_language(),
                {tr("Mean"), tr("Bias"), tr("Lower limit of agreement"), tr("Upper limit of agreement")});
    for (const double mean : {lowest.mean, highest.mean}) {
        table.row(mean, lines.bias, lines.limits_of_agreement.lower, lines.limits_of_agreement.upper);
    }
    return NotedTable{std::move(table).finish()};
}

} // namespace agreement::inline results
