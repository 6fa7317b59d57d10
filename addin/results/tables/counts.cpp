#include "addin/results/table.hpp"
#include "addin/results/tables/tables.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <numeric>

namespace agreement::inline results {
namespace {

Answer two_rater_table(const Analysis& analysis) {
    const Sample& sample = analysis.sample();
    const std::size_t q = sample.categories();
    const std::size_t side = q + (ratings_per_subject(sample).fewest == 1 ? 1 : 0);
    Table table(analysis.settings().result_language(), side + 2, side + 2);
    std::vector<double> counts((side + 1) * (side + 1));
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const auto line_of = [&](std::uint32_t rater) {
            const Rating* rating = rating_by(sample.row(i), rater);
            return rating != nullptr ? rating->category : q;
        };
        for (const std::size_t row : {line_of(0), side}) {
            counts[row * (side + 1) + line_of(1)] += sample.weight(i);
            counts[row * (side + 1) + side] += sample.weight(i);
        }
    }
    std::vector<Cell> labels;
    for (std::size_t k = 0; k < side; ++k) {
        labels.push_back(k < q ? table.label(analysis, analysis.scale().labels[k]) : table.text(tr("(not rated)")));
    }
    labels.push_back(table.text(tr("Total")));
    table.add(analysis.rater_names()[0] + " \\ " + analysis.rater_names()[1]);
    std::ranges::for_each(labels, [&](Cell label) { table.add(label); });
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
        if (cell % labels.size() == 0) {
            table.add(labels[cell / labels.size()]);
        }
        table.add(counts[cell]);
    }
    return std::move(table).finish();
}

Answer subject_counts_table(const Analysis& analysis) {
    const Sample& sample = analysis.sample();
    Table table(analysis.settings().result_language(), sample.categories() + 3, sample.rows() + 2);
    table.add(subject_heading(analysis));
    std::ranges::for_each(analysis.scale().labels, [&](Cell label) { table.add(table.label(analysis, label)); });
    table.row(Text("n"), tr("Remark"));
    const double usual = modal_size(sample);
    const Cell mark = table.text(tr("≠ {0}: differs from most subjects", usual));
    std::vector<double> counts(sample.categories());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        for (const Rating& rating : sample.row(i)) {
            counts[rating.category] += rating.count;
        }
        table.add(table.subject(analysis, i));
        std::ranges::for_each(counts, [&](double& count) { table.add(std::exchange(count, 0)); });
        table.row(sample.size_of(i), usual == 0 || sample.size_of(i) == usual ? Cell() : mark);
    }
    counts = category_totals(sample, sample.weights());
    table.add(tr("Total"));
    std::ranges::for_each(counts, [&](double count) { table.add(count); });
    table.row(std::reduce(counts.begin(), counts.end()));
    return std::move(table).finish();
}

Answer scores_table(const Analysis& analysis) {
    const Sample& sample = analysis.sample();
    std::vector<Text> headings{subject_heading(analysis)};
    headings.insert(headings.end(), analysis.rater_names().begin(), analysis.rater_names().end());
    Table table(analysis.settings().result_language(), headings, sample.rows());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        table.add(table.subject(analysis, i));
        for (std::uint32_t rater = 0; rater < sample.raters(); ++rater) {
            const Rating* rating = rating_by(sample.row(i), rater);
            table.add(rating != nullptr ? Cell::of_number(analysis.method().scores[rating->category]) : Cell());
        }
    }
    return std::move(table).finish();
}

} // namespace

bool crosses_two_raters(const Analysis& analysis) {
    return analysis.reading().layout == Layout::table ||
           (analysis.sample().raters() == 2 && !analysis.is(Coefficient::fleiss));
}

Answer counts_table(const Analysis& analysis) {
    constexpr std::size_t most_counted_values = 100;
    const Layout layout = analysis.reading().layout;
    const bool many_values = analysis.settings().read.measurements && analysis.scale().size() > most_counted_values;
    if (layout != Layout::table && layout != Layout::counts && (analysis.measures() || many_values)) {
        return scores_table(analysis);
    }
    return crosses_two_raters(analysis) ? two_rater_table(analysis) : subject_counts_table(analysis);
}

} // namespace agreement::inline results
