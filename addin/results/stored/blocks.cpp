#include "addin/results/stored/blocks.hpp"

#include "addin/analysis/names.hpp"
#include "addin/results/interval_text.hpp"
#include "addin/results/stored/cutting.hpp"
#include "addin/results/stored/difference_plot.hpp"
#include "addin/results/table.hpp"
#include "addin/results/tables/fit_columns.hpp"
#include "addin/results/tables/tables.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>

namespace agreement::inline results {
namespace {

using MaybeTable = std::optional<NotedTable>;

/// The columns of the result "raters" that come before the shares.
constexpr std::size_t rater_figures = 8;
constexpr std::size_t most_subjects = 15;

template <Answer (*table)(const Analysis&)>
MaybeTable whole_block(const Analysis& analysis) {
    return NotedTable{table(analysis)};
}

Text statistic_name(const Test& test) {
    const auto degrees = [](double df) { return Text(std::round(10 * df) / 10); };
    switch (test.law) {
    case Law::normal:
        return "z";
    case Law::student:
        return "t(" + degrees(test.df1) + ")";
    case Law::fisher:
        return "F(" + degrees(test.df1) + ", " + degrees(test.df2) + ")";
    case Law::chi_squared:
        break;
    }
    return "χ²(" + degrees(test.df1) + ")";
}

Text note_on_interval(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    const std::optional<Test> test = analysis.test();
    const Text methods = tr("Method: {0}.", joined({interval_name(fit), test ? test_name(fit, *test) : Text()}, "; "));
    Text doubt;
    if (analysis.interval() && analysis.interval()->lower == analysis.interval()->upper) {
        doubt = tr("The interval has no width, which doesn't mean certainty.");
    } else if (forgoes_adjusted_interval(fit)) {
        doubt = tr("With few subjects or a rare category, this interval can be too narrow. “All figures” "
                   "gives adjusted limits.");
    }
    return joined({methods, test && test->law == Law::fisher ? tr("The p-value is one-sided.") : Text(), doubt}, " ");
}

/// Of a table whose rows start with a name and end with the method of their interval, which a report has no room for.
Text note_on_adjusted_rows(const Answer& table, Language language) {
    const std::string adjusted = name_of(IntervalRequest{IntervalMethod::adjusted}).in(language);
    std::vector<Text> names;
    for (std::size_t row = 1; row < table.rows(); ++row) {
        if (const Cell method = table.at(row, table.columns - 1);
            method.is_text() && table.texts[method.text()] == adjusted) {
            const Cell name = table.at(row, 0);
            names.push_back(name.is_text() ? Text(table.texts[name.text()]) : Text(name.number()));
        }
    }
    if (names.empty()) {
        return {};
    }
    return names.size() + 1 == table.rows() ? tr("Method: {0}.", adjusted)
                                            : tr("Adjusted interval for small samples: {0}.", listed(names));
}

template <Answer (*make)(const Analysis&)>
NotedTable with_adjusted_rows_noted(const Analysis& analysis) {
    NotedTable noted{make(analysis)};
    noted.note = note_on_adjusted_rows(noted.table, analysis.settings().result_language());
    return noted;
}

MaybeTable headline_block(const Analysis& analysis) {
    const Text level(100 * analysis.settings().interval.confidence);
    const std::optional<Test> test = analysis.test();
    const Benchmark* benchmark = analysis.benchmark();
    const double value = analysis.fit().value();
    Table table(analysis.settings().result_language(),
                {symbol_of(analysis.method()), tr("{0}% CI, lower", level), tr("{0}% CI, upper", level),
                 benchmark != nullptr ? tr("Label ({0})", tr(benchmark->source)) : Text(),
                 test ? statistic_name(*test) : Text(), test ? "p" : "", tr("Subjects")});
    add_limits(table.add(value), analysis.interval());
    table.add(benchmark != nullptr ? benchmark->label(value) : Text());
    test ? table.add(test->statistic, test->p) : table.add(Cell(), Cell());
    table.row(analysis.fit().paired());
    return NotedTable{std::move(table).finish(), note_on_interval(analysis)};
}

bool has_categories(const Analysis& analysis) {
    return !analysis.measures() && !analysis.has_long_scale();
}

bool knows_raters(const Analysis& analysis) {
    return !analysis.sample().anonymous() && analysis.reading().layout != Layout::table;
}

bool is_crossed(const Analysis& analysis) {
    return has_categories(analysis) && crosses_two_raters(analysis);
}

MaybeTable crosstable_block(const Analysis& analysis) {
    return is_crossed(analysis) ? whole_block<counts_table>(analysis) : std::nullopt;
}

Text first_subjects_note(const Analysis& analysis) {
    const std::size_t rows = analysis.sample().rows();
    return rows > most_subjects ? tr("The first {0} of {1} subjects are shown.", most_subjects, rows) : Text();
}

/// The totals stand on top, where they stay as subjects are added.
MaybeTable counts_block(const Analysis& analysis) {
    if (is_crossed(analysis) || !has_categories(analysis)) {
        return std::nullopt;
    }
    const Sample& sample = analysis.sample();
    Table table(analysis.settings().result_language(), sample.categories() + 1);
    const auto add_counts = [&](const std::vector<double>& counts) {
        std::ranges::for_each(counts, [&](double count) { table.add(count); });
    };
    table.add(subject_heading(analysis));
    std::ranges::for_each(analysis.scale().labels, [&](Cell label) { table.add(table.label(analysis, label)); });
    table.add(tr("All subjects"));
    add_counts(category_totals(sample, sample.weights()));
    for (std::size_t i = 0; i < std::min(sample.rows(), most_subjects); ++i) {
        std::vector<double> counts(sample.categories());
        for (const Rating& rating : sample.row(i)) {
            counts[rating.category] += rating.count;
        }
        table.add(table.subject(analysis, i));
        add_counts(counts);
    }
    return NotedTable{std::move(table).finish(), first_subjects_note(analysis)};
}

MaybeTable scores_block(const Analysis& analysis) {
    if (has_categories(analysis) || !knows_raters(analysis)) {
        return std::nullopt;
    }
    const Sample& sample = analysis.sample();
    std::vector<Text> headings{subject_heading(analysis)};
    headings.insert(headings.end(), analysis.rater_names().begin(), analysis.rater_names().end());
    Table table(analysis.settings().result_language(), headings);
    for (std::size_t i = 0; i < std::min(sample.rows(), most_subjects); ++i) {
        table.add(table.subject(analysis, i));
        for (std::uint32_t rater = 0; rater < sample.raters(); ++rater) {
            const Rating* rating = rating_by(sample.row(i), rater);
            table.add(rating != nullptr ? table.label(analysis, analysis.scale().labels[rating->category]) : Cell());
        }
    }
    return NotedTable{std::move(table).finish(), first_subjects_note(analysis)};
}

MaybeTable categories_block(const Analysis& analysis) {
    return has_categories(analysis) ? MaybeTable(with_adjusted_rows_noted<categories_table>(analysis)) : std::nullopt;
}

MaybeTable coefficients_block(const Analysis& analysis) {
    NotedTable noted = with_adjusted_rows_noted<coefficients_table>(analysis);
    const double paired = paired_subjects(analysis.panel());
    if (has_categories(analysis) && paired < analysis.panel().subjects() && paired == analysis.fit().paired()) {
        noted.note = joined({noted.note, tr("Agreement rests on the {0} subjects rated twice or more. Some "
                                            "coefficients take chance agreement from the others too.",
                                            paired)},
                            " ");
    }
    return noted;
}

MaybeTable raters_block(const Analysis& analysis) {
    if (!knows_raters(analysis)) {
        return std::nullopt;
    }
    const Answer raters = raters_table(analysis);
    return NotedTable{picked(raters, indices(0, raters.rows()), indices(0, rater_figures))};
}

MaybeTable pairs_block(const Analysis& analysis) {
    return analysis.panel().raters() > 2 ? whole_block<pairs_table>(analysis) : std::nullopt;
}

MaybeTable summary_block(const Analysis& analysis) {
    const Answer summary = summary_table(analysis);
    // The advice, which comes last, is part of "reading".
    const std::size_t figures = summary.rows() - (paradox_advice(analysis).empty() ? 0 : 1);
    return NotedTable{picked(summary, indices(0, figures), indices(0, 2))};
}

MaybeTable disputes_block(const Analysis& analysis) {
    if (analysis.reading().layout == Layout::table) {
        return std::nullopt;
    }
    Settings settings = analysis.settings();
    settings.top = std::min(settings.top, most_disputes + 1);
    const Answer worst = disagreements_table(*analysis.with(settings));
    if (worst.rows() <= most_disputes + 1) {
        return NotedTable{worst};
    }
    return NotedTable{picked(worst, indices(0, most_disputes + 1), indices(0, worst.columns)),
                      tr("More subjects are disputed. The result \"disagreements\" lists them all.")};
}

} // namespace

std::span<const ReportBlock> report_blocks() {
    static const std::vector<ReportBlock> blocks{
        {"headline", headline_block},
        {"crosstable", crosstable_block, 16, 17, true},
        {"counts", counts_block, most_subjects + 1},
        {"scores", scores_block, most_subjects},
        {"categories", categories_block, 40},
        {"raters", raters_block, 40},
        {"pairs", pairs_block, 16},
        {"coefficients", coefficients_block},
        {"summary", summary_block},
        {"steps", whole_block<steps_table>},
        {"disagreements", disputes_block, most_disputes},
        {"limits", difference_limits},
        {"differences", difference_points, most_plotted_points},
    };
    return blocks;
}

} // namespace agreement::inline results
