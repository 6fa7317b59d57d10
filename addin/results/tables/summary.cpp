#include "addin/analysis/names.hpp"
#include "addin/results/figures.hpp"
#include "addin/results/interval_text.hpp"
#include "addin/results/table.hpp"
#include "addin/results/tables/tables.hpp"
#include "core/diagnostics/two_raters.hpp"
#include "core/inference/distributions.hpp"

#include <algorithm>
#include <cmath>

namespace agreement::inline results {
namespace {

Text figure_name(const Analysis& analysis, const Figure& figure) {
    if (figure.word == "value") {
        return title_of(analysis.method());
    }
    if (figure.word == "lower" || figure.word == "upper") {
        return tr(figure.name) + " (" + Text(100 * analysis.settings().interval.confidence) + "%)";
    }
    if (figure.word == "z") {
        const Test test = *analysis.test();
        return tr(figure.name) + (test.law == Law::student ? " t(" + Text(test.df1) + ")" : Text(" z"));
    }
    return figure.word == "p" && analysis.is(Coefficient::icc) ? tr("p-value, one-sided") : tr(figure.name);
}

void add_weighted_kappas(Table& table, const Analysis& analysis) {
    const Scale& scale = analysis.scale();
    if (!analysis.is(Coefficient::cohen) || scale.size() < 3 || !scale.lacks_order.empty() || scale.has_sets()) {
        return;
    }
    for (const Metric metric : {Metric::nominal, Metric::linear, Metric::quadratic}) {
        Settings settings = analysis.settings();
        if (std::exchange(settings.metric, metric) != metric) {
            const auto weighted = analysis.with(settings);
            table.row(title_of(weighted->method()), weighted->fit().value());
        }
    }
}

void add_test(Table& table, const Text& name, const Test& test) {
    if (!std::isnan(test.statistic)) {
        table.row(name + ": χ²", test.statistic);
        table.row(name + ": df", test.df1);
        table.row(name + ": p", test.p);
    }
}

void add_two_rater_figures(Table& table, const Analysis& analysis) {
    const Sample& sample = analysis.sample();
    if (sample.raters() != 2 || analysis.is(Coefficient::kendall)) {
        return;
    }
    constexpr std::size_t most_tested_categories = 200;
    if (!analysis.measures() && sample.categories() <= most_tested_categories && !analysis.scale().has_sets()) {
        const Symmetry tests = symmetry(sample);
        add_test(table, sample.categories() == 2 ? tr("McNemar's test") : tr("Bowker's test of symmetry"),
                 tests.bowker);
        if (!std::isnan(tests.exact_p)) {
            table.row(tr("McNemar's exact test: p"), tests.exact_p);
        }
        if (sample.categories() > 2) {
            add_test(table, tr("Marginal homogeneity (Stuart–Maxwell)"), tests.marginal_homogeneity);
        }
    }
    const Settings& settings = analysis.settings();
    if (settings.read.measurements && !settings.read.ordinal) {
        const BlandAltman figures = bland_altman(sample, analysis.method().scores, settings.interval.confidence);
        table.row(tr("Bland–Altman bias ({0} − {1})", analysis.rater_names()[0], analysis.rater_names()[1]),
                  figures.bias);
        table.row(tr("Bias: lower confidence limit"), figures.bias_interval.lower);
        table.row(tr("Bias: upper confidence limit"), figures.bias_interval.upper);
        table.row(tr("Standard deviation of the differences"), figures.standard_deviation);
        table.row(tr("Lower limit of agreement"), figures.limits_of_agreement.lower);
        table.row(tr("Upper limit of agreement"), figures.limits_of_agreement.upper);
    }
}

void add_adjusted_interval(Table& table, const Analysis& analysis) {
    if (const Fit& fit = analysis.fit(); forgoes_adjusted_interval(fit)) {
        const Interval adjusted = fit.adjusted()->limits(normal_critical(fit.choice().confidence));
        table.row(tr("Adjusted lower limit, for small samples"), adjusted.lower);
        table.row(tr("Adjusted upper limit, for small samples"), adjusted.upper);
    }
}

void add_methods(Table& table, const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    if (fit.paired() < fit.sample().subjects()) {
        table.row(tr("Subjects rated twice or more"), fit.paired());
    }
    if (!analysis.is(Coefficient::icc)) {
        table.row(tr("Method of the standard error"), name_of(fit.error_method()));
    }
    table.row(tr("Method of the interval"), interval_name(fit));
    if (const std::optional<Test> test = analysis.test(); test && test->inverts_interval) {
        table.row(tr("Method of the test"), test_name(fit, *test));
    }
}

} // namespace

Text paradox_advice(const Analysis& analysis) {
    if (analysis.measures() || analysis.scale().has_sets() || analysis.scale().is_continuous ||
        analysis.is(Coefficient::gwet) || analysis.is(Coefficient::brennan)) {
        return {};
    }
    const Estimate& estimate = analysis.fit().estimate();
    const std::vector<double> shares = analysis.shares();
    const auto largest = std::ranges::max_element(shares);
    if (!(*largest >= 0.75 && estimate.observed_agreement >= 0.75 && estimate.value <= 0.605)) {
        return {};
    }
    const Text label = analysis.label_text(analysis.scale().labels[static_cast<std::size_t>(largest - shares.begin())]);
    return tr("Agreement is high ({0}%) but the coefficient is low, because one dominant category, {1}, holds {2}% of "
              "the ratings: the kappa paradox. Report the observed agreement and Gwet's AC1 beside it.",
              fixed_text(100 * estimate.observed_agreement, 0), label, fixed_text(100 * *largest, 0));
}

Answer summary_table(const Analysis& analysis) {
    Table table(analysis.settings().result_language(), {tr("Figure"), tr("Value"), tr("Result word")});
    const double value = analysis.fit().value();
    for (const Figure& figure : all_figures()) {
        if (const std::optional<double> number = figure.of(analysis)) {
            table.row(figure_name(analysis, figure), *number, Text(figure.word));
        }
        if (figure.word == "upper") {
            add_adjusted_interval(table, analysis);
        }
    }
    if (const Benchmark* benchmark = analysis.benchmark(); benchmark != nullptr && !std::isnan(value)) {
        table.row(tr("Label ({0})", tr(benchmark->source)), benchmark->label(value), Text("label"));
    }
    if (analysis.settings().null) {
        table.row(tr("Value tested against"), *analysis.settings().null);
    }
    add_methods(table, analysis);
    add_weighted_kappas(table, analysis);
    add_two_rater_figures(table, analysis);
    if (const Text advice = paradox_advice(analysis); !advice.empty()) {
        table.row(tr("Note"), advice);
    }
    return std::move(table).finish();
}

} // namespace agreement::inline results
