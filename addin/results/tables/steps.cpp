#include "addin/analysis/names.hpp"
#include "addin/results/interval_text.hpp"
#include "addin/results/table.hpp"
#include "addin/results/tables/tables.hpp"
#include "core/coefficients/icc.hpp"
#include "core/coefficients/kendall.hpp"
#include "core/coefficients/lin.hpp"
#include "core/coefficients/shared_estimator.hpp"
#include "core/diagnostics/pairs.hpp"
#include "core/diagnostics/raters.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace agreement::inline results {
namespace {

/// Lines for each subject, category or pair stop after this many.
constexpr std::size_t most_terms = 10;

/// Four decimals, without trailing zeros.
Text term(double number) {
    if (std::isnan(number)) {
        return "?";
    }
    const double rounded = std::abs(number) < 5e-5 ? number : std::round(number * 1e4) / 1e4;
    return rounded < 0 ? "(" + Text(rounded) + ")" : Text(rounded + 0.0);
}

template <class Term>
Text sum_of(std::size_t count, Term term_of) {
    std::vector<Text> terms;
    for (std::size_t k = 0; k < std::min(count, most_terms); ++k) {
        terms.push_back(term_of(k));
    }
    return joined(terms, " + ") + (count > most_terms ? " + …" : "");
}

bool is_unweighted(const Analysis& analysis) {
    return analysis.method().distance.metric() == Metric::nominal;
}

void add_cohen_steps(Table& table, const Analysis& analysis) {
    const Sample& sample = analysis.sample();
    const Estimate& estimate = analysis.fit().estimate();
    const std::size_t q = sample.categories();
    const Text n = term(sample.subjects());
    if (!is_unweighted(analysis)) {
        const double squared = sample.subjects() * sample.subjects();
        table.row(tr("Observed agreement"),
                  tr("Σ weight × count / n = {0} / {1}", term(estimate.observed_agreement * sample.subjects()), n),
                  estimate.observed_agreement);
        table.row(
            tr("Chance agreement"),
            tr("Σ weight × row total × column total / n² = {0} / {1}²", term(estimate.chance_agreement * squared), n),
            estimate.chance_agreement);
        return;
    }
    std::vector<double> diagonal(q);
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const Row row = sample.row(i);
        diagonal[row[0].category] += row[0].category == row[1].category ? sample.weight(i) : 0;
    }
    const std::vector<double> margins = rater_margins(sample);
    table.row(tr("Observed agreement"), "(" + sum_of(q, [&](auto k) { return term(diagonal[k]); }) + ") / " + n,
              estimate.observed_agreement);
    const Text products = sum_of(q, [&](auto k) { return term(margins[k]) + " × " + term(margins[q + k]); });
    table.row(tr("Chance agreement"), "(" + products + ") / " + n + "²", estimate.chance_agreement);
}

void add_light_steps(Table& table, const Analysis& analysis) {
    Method cohen = analysis.method();
    cohen.coefficient = Coefficient::cohen;
    std::vector<double> kappas;
    for_each_rater_pair(analysis.sample(), [&](std::uint32_t first, std::uint32_t second, const Sample& shared) {
        kappas.push_back(pair_value(shared, cohen));
        if (kappas.size() <= most_terms) {
            table.row(tr("{0} and {1}", analysis.rater_names()[first], analysis.rater_names()[second]),
                      title_of(cohen) + ", n = " + term(shared.subjects()), kappas.back());
        }
    });
    table.row(title_of(analysis.method()),
              "(" + sum_of(kappas.size(), [&](auto p) { return term(kappas[p]); }) + ") / " + Text(kappas.size()),
              analysis.fit().value());
}

void add_observed_steps(Table& table, const Analysis& analysis) {
    const Sample& sample = analysis.sample();
    const double observed = analysis.fit().estimate().observed_agreement;
    if (is_unweighted(analysis) && analysis.reading().layout != Layout::table) {
        RowPool pool(sample.categories());
        for (std::size_t i = 0; i < std::min(sample.rows(), most_terms); ++i) {
            const std::span<Rating> counts = pool(sample.row(i));
            std::ranges::sort(counts);
            const double r = sample.size_of(i);
            double squares = 0;
            std::ranges::for_each(counts, [&](const Rating& one) { squares += std::pow(one.count, 2); });
            const Text terms = sum_of(counts.size(), [&](auto j) { return term(counts[j].count) + "²"; });
            if (r >= 2) {
                table.row(tr("Agreement on subject {0}", i + 1),
                          "(" + terms + " − " + term(r) + ") / (" + term(r) + " × " + term(r - 1) + ")",
                          (squares - r) / (r * (r - 1)));
            }
        }
    }
    double count = 0;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const double r = sample.size_of(i);
        count += r < 2 ? 0 : sample.weight(i) * (analysis.is(Coefficient::alpha) ? r : 1);
    }
    table.row(
        tr("Observed agreement"),
        analysis.is(Coefficient::alpha)
            ? tr("Σ ratings × agreement on the subject / ratings = {0} / {1}", term(observed * count), term(count))
            : tr("Σ agreement on the subject / subjects = {0} / {1}", term(observed * count), term(count)),
        observed);
}

Text chance_calculation(const Analysis& analysis, const std::vector<double>& shares) {
    const Distance& distance = analysis.method().distance;
    const Text q = term(distance.levels());
    const Text weights = term((1 - distance.mean()) * distance.levels() * distance.levels());
    Text squares = is_unweighted(analysis) ? sum_of(shares.size(), [&](auto k) { return term(shares[k]) + "²"; })
                                           : tr("Σ weight × share × share, over all pairs of categories");
    switch (analysis.settings().coefficient) {
    case Coefficient::gwet:
        return weights + " / (" + q + " × " + term(distance.levels() - 1) + ") × (" +
               sum_of(shares.size(), [&](auto k) { return term(shares[k]) + " × " + term(1 - shares[k]); }) + ")";
    case Coefficient::brennan:
        return weights + " / " + q + "²";
    case Coefficient::conger:
        return tr("the mean of Cohen's chance agreement over the pairs of {0} raters", analysis.raters());
    case Coefficient::alpha: {
        const std::vector<double> totals = category_totals(analysis.sample(), analysis.sample().weights());
        const double ratings = std::reduce(totals.begin(), totals.end());
        return "1 − (1 − (" + squares + ")) × " + term(ratings) + " / " + term(ratings - 1);
    }
    case Coefficient::cohen:
    case Coefficient::fleiss:
    case Coefficient::scott:
    case Coefficient::light:
    case Coefficient::percent:
    case Coefficient::icc:
    case Coefficient::kendall:
    case Coefficient::lin:
        break;
    }
    return squares;
}

void add_chance_steps(Table& table, const Analysis& analysis) {
    const auto* shared = analysis.fit().estimator<SharedEstimator>();
    const std::vector<double> shares = shared != nullptr ? shared->shares() : analysis.shares();
    if (!analysis.is(Coefficient::brennan) && shares.size() <= most_terms) {
        const std::vector<double> totals = category_totals(analysis.sample(), analysis.sample().weights());
        const double ratings = std::reduce(totals.begin(), totals.end());
        for (std::size_t k = 0; k < shares.size(); ++k) {
            const bool plain = std::abs(totals[k] / ratings - shares[k]) < 1e-12;
            table.row(tr("Share of {0}", analysis.label_text(analysis.scale().labels[k])),
                      plain ? term(totals[k]) + " / " + term(ratings) : tr("the mean of its share in each subject"),
                      shares[k]);
        }
    }
    table.row(tr("Chance agreement"), chance_calculation(analysis, shares), analysis.fit().estimate().chance_agreement);
}

void add_icc_steps(Table& table, const Analysis& analysis) {
    const Anova anova = analysis.fit().estimator<Icc>()->anova();
    const IccForm form = analysis.method().form;
    const auto add_mean_square = [&](const Text& name, double mean_square, double df) {
        table.row(name, term(mean_square * df) + " / " + term(df), mean_square);
    };
    add_mean_square(tr("Mean square between subjects"), anova.between_subjects, anova.subjects - 1);
    if (form.model != IccModel::one_way) {
        add_mean_square(tr("Mean square between raters"), anova.between_raters, anova.raters - 1);
    }
    add_mean_square(form.model == IccModel::one_way ? tr("Mean square within subjects") : tr("Residual mean square"),
                    anova.error, anova.error_df);
    const Text between = term(anova.between_subjects);
    const Text error = term(anova.error);
    Text total = form.averaged ? between : between + " + " + term(anova.raters - 1) + " × " + error;
    if (form.model == IccModel::agreement) {
        total += " + " + (form.averaged ? Text() : term(anova.raters) + " × ") + "(" + term(anova.between_raters) +
                 " − " + error + ") / " + term(anova.subjects);
    }
    table.row(title_of(analysis.method()), "(" + between + " − " + error + ") / (" + total + ")",
              analysis.fit().value());
}

void add_kendall_steps(Table& table, const Analysis& analysis) {
    const KendallW::Ranking& ranking = analysis.fit().estimator<KendallW>()->ranking();
    const double n = analysis.sample().subjects();
    table.row(tr("Middle rank"), "(" + term(n) + " + 1) / 2", (n + 1) / 2);
    table.row(tr("Spread of the rank sums"), tr("Σ (Σ (rank − middle rank))², over subjects"), ranking.squared_sums);
    table.row(tr("Spread of the ranks"), tr("Σ (rank − middle rank)², over ratings; ties share a rank"),
              ranking.squared_ranks);
    table.row(title_of(analysis.method()),
              term(ranking.squared_sums) + " / (" + term(analysis.raters()) + " × " + term(ranking.squared_ranks) + ")",
              analysis.fit().value());
}

void add_lin_steps(Table& table, const Analysis& analysis) {
    const Moments moments = analysis.fit().estimator<LinConcordance>()->moments();
    const auto add_mean = [&](const Text& name, double mean) {
        table.row(name, term(mean * moments.subjects) + " / " + term(moments.subjects), mean);
    };
    add_mean(tr("Mean of {0}", analysis.rater_names()[0]), moments.first_mean);
    add_mean(tr("Mean of {0}", analysis.rater_names()[1]), moments.second_mean);
    add_mean(tr("Variance of {0}", analysis.rater_names()[0]), moments.first_variance);
    add_mean(tr("Variance of {0}", analysis.rater_names()[1]), moments.second_variance);
    add_mean(tr("Covariance"), moments.covariance);
    table.row(title_of(analysis.method()),
              "2 × " + term(moments.covariance) + " / (" + term(moments.first_variance) + " + " +
                  term(moments.second_variance) + " + (" + term(moments.first_mean) + " − " +
                  term(moments.second_mean) + ")²)",
              analysis.fit().value());
}

void add_estimate_steps(Table& table, const Analysis& analysis) {
    switch (analysis.settings().coefficient) {
    case Coefficient::icc:
        return add_icc_steps(table, analysis);
    case Coefficient::kendall:
        return add_kendall_steps(table, analysis);
    case Coefficient::lin:
        return add_lin_steps(table, analysis);
    case Coefficient::light:
        return add_light_steps(table, analysis);
    case Coefficient::percent:
        return add_observed_steps(table, analysis);
    case Coefficient::cohen:
        add_cohen_steps(table, analysis);
        break;
    case Coefficient::fleiss:
    case Coefficient::scott:
    case Coefficient::conger:
    case Coefficient::gwet:
    case Coefficient::brennan:
    case Coefficient::alpha:
        add_observed_steps(table, analysis);
        add_chance_steps(table, analysis);
    }
    const Estimate& estimate = analysis.fit().estimate();
    const Text chance = term(estimate.chance_agreement);
    table.row(title_of(analysis.method()),
              "(" + term(estimate.observed_agreement) + " − " + chance + ") / (1 − " + chance + ")", estimate.value);
}

void add_interval_steps(Table& table, const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    const IntervalRequest request = fit.request();
    if (!analysis.is(Coefficient::icc)) {
        table.row(tr("Standard error"), name_of(fit.error_method()), fit.standard_error());
    }
    if (!analysis.interval()) {
        table.row(tr("Method of the interval"), interval_name(fit), Cell::of_error(Error::no_such_result));
        return;
    }
    const auto calculation = [&](const char* sign, double limit) {
        if (request.method != IntervalMethod::asymptotic) {
            return name_of(request);
        }
        if (analysis.is(Coefficient::icc) || analysis.is(Coefficient::lin)) {
            return analysis.is(Coefficient::icc) ? tr("F distribution") : tr("on Fisher's z scale");
        }
        const double critical = fit.critical_value();
        const Text sum = term(fit.value()) + sign + term(critical) + " × " + term(fit.standard_error());
        const bool clipped = std::abs(limit - fit.value()) < critical * fit.standard_error() - 1e-12;
        return clipped ? tr("{0}, cut off at {1}", sum, limit) : sum;
    };
    const Interval& interval = *analysis.interval();
    table.row(tr("Lower confidence limit"), calculation(" − ", interval.lower), interval.lower);
    table.row(tr("Upper confidence limit"), calculation(" + ", interval.upper), interval.upper);
}

void add_test_steps(Table& table, const Analysis& analysis) {
    const std::optional<Test> test = analysis.test();
    if (!test) {
        return;
    }
    const Fit& fit = analysis.fit();
    const double null = analysis.settings().null.value_or(0);
    if (test->law == Law::fisher) {
        const double between = fit.estimator<Icc>()->anova().between_subjects;
        table.row(Text("F"), term(between) + " / " + term(between / test->statistic), test->statistic);
        table.row(tr("p-value"), tr("upper tail of F({0}, {1})", term(test->df1), term(test->df2)), test->p);
        return;
    }
    if (test->law == Law::chi_squared) {
        table.row(Text("χ²"), term(analysis.raters()) + " × " + term(test->df1) + " × " + term(fit.value()),
                  test->statistic);
        table.row(tr("p-value"), tr("upper tail of χ²({0})", term(test->df1)), test->p);
        return;
    }
    if (test->inverts_interval && fit.request().method == IntervalMethod::adjusted) {
        table.row(Text("z"), tr("the critical value at which the adjusted interval reaches {0}", term(null)),
                  test->statistic);
        table.row(tr("p-value"), tr("both tails of the normal distribution"), test->p);
        return;
    }
    const std::optional<double> null_error =
        null == 0 && !test->inverts_interval ? fit.null_standard_error() : std::nullopt;
    if (null_error) {
        table.row(tr("Standard error under the null hypothesis"),
                  analysis.is(Coefficient::cohen) ? name_of(fit.error_method()) : tr("Fleiss, Nee and Landis (1979)"),
                  *null_error);
    }
    const Text distance = null == 0 ? term(fit.value()) : "(" + term(fit.value()) + " − " + term(null) + ")";
    table.row(Text(test->law == Law::normal ? "z" : "t"),
              analysis.is(Coefficient::lin) ? tr("on Fisher's z scale")
                                            : distance + " / " + term(null_error.value_or(fit.standard_error())),
              test->statistic);
    table.row(tr("p-value"),
              test->law == Law::normal ? tr("both tails of the normal distribution")
                                       : tr("both tails of t({0})", term(test->df1)),
              test->p);
}

} // namespace

Answer steps_table(const Analysis& analysis) {
    Table table(analysis.settings().result_language(), {tr("Step"), tr("Calculation"), tr("Value")});
    table.row(tr("Subjects used"), Text("n"), analysis.sample().subjects());
    if (const double paired = analysis.fit().paired(); paired < analysis.sample().subjects()) {
        table.row(tr("Subjects rated twice or more"), Text(), paired);
    }
    add_estimate_steps(table, analysis);
    add_interval_steps(table, analysis);
    add_test_steps(table, analysis);
    return std::move(table).finish();
}

} // namespace agreement::inline results
