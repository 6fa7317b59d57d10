#include "addin/analysis/names.hpp"
#include "addin/results/tables/fit_columns.hpp"
#include "addin/results/tables/tables.hpp"

#include <algorithm>

namespace agreement::inline results {
namespace {

std::vector<Settings> measurement_alternatives(const Analysis& analysis) {
    std::vector<Settings> all;
    const auto add = [&](Coefficient coefficient, IccForm form = {}, Metric metric = Metric::nominal) {
        Settings& settings = all.emplace_back(analysis.settings());
        settings.coefficient = coefficient;
        settings.form = form;
        settings.metric = metric;
    };
    for (const bool averaged : {false, true}) {
        for (const IccModel model : {IccModel::one_way, IccModel::agreement, IccModel::consistency}) {
            add(Coefficient::icc, {model, averaged});
        }
    }
    add(Coefficient::alpha, {}, Metric::quadratic);
    if (analysis.is(Coefficient::alpha) && analysis.settings().metric != Metric::quadratic) {
        add(Coefficient::alpha, {}, analysis.settings().metric);
    }
    add(Coefficient::kendall);
    if (analysis.raters() == 2) {
        add(Coefficient::lin);
    }
    return all;
}

std::vector<Settings> categorical_alternatives(const Analysis& analysis) {
    const bool two = analysis.raters() == 2;
    std::vector<Settings> all;
    for (const CoefficientName& name : coefficient_names()) {
        const Coefficient c = name.value;
        const bool for_panels = c == Coefficient::fleiss || c == Coefficient::conger || c == Coefficient::light;
        const bool applies = !takes_measurements(c) &&
                             !(traits_of(c).needs_known_raters && analysis.sample().anonymous()) &&
                             (two ? !for_panels : !traits_of(c).takes_two_raters);
        if (!applies && !analysis.is(c)) {
            continue;
        }
        Settings& settings = all.emplace_back(analysis.settings());
        settings.coefficient = c;
        if (settings.metric == Metric::ordinal || settings.metric == Metric::midrank) {
            settings.metric = c == Coefficient::alpha ? Metric::midrank : Metric::ordinal;
        }
    }
    return all;
}

} // namespace

Answer coefficients_table(const Analysis& analysis) {
    const bool on_numbers = analysis.measures() || (analysis.has_long_scale() && !analysis.sample().anonymous());
    std::vector<Text> headings = fit_headings(tr("Coefficient"), tr("Value"));
    headings.insert(headings.end(), {tr("Observed agreement"), tr("Chance agreement")});
    std::ranges::copy(basis_headings(), std::back_inserter(headings));
    Table table(analysis.settings().result_language(), headings);
    for (const Settings& settings :
         on_numbers ? measurement_alternatives(analysis) : categorical_alternatives(analysis)) {
        try {
            const auto other = analysis.with(settings);
            const Estimate& estimate = other->fit().estimate();
            static_cast<void>(other->interval());
            table.add(settings.coefficient == Coefficient::icc ? symbol_of(other->method())
                                                               : title_of(other->method()));
            add_fit_columns(table, *other);
            on_numbers ? table.add(Cell(), Cell()) : table.add(estimate.observed_agreement, estimate.chance_agreement);
            add_basis_columns(table, other->fit());
        } catch (const Refusal& refusal) {
            table.row(tr(name_of(settings.coefficient).name), Cell::of_error(refusal.error()));
        }
    }
    return std::move(table).finish();
}

} // namespace agreement::inline results
