#include "core/diagnostics/categories.hpp"

#include "addin/analysis/names.hpp"
#include "addin/cells/limits.hpp"
#include "addin/results/table.hpp"
#include "addin/results/tables/fit_columns.hpp"
#include "addin/results/tables/tables.hpp"

#include <algorithm>

namespace agreement::inline results {
namespace {

void add_fit_of_code(Table& table, const Analysis& analysis, const Fit& fit) {
    const Sample& binary = fit.sample();
    const std::vector<double> totals = category_totals(binary, binary.weights());
    table.add(totals[0] / (totals[0] + totals[1]), fit.value(), fit.standard_error());
    add_limits(table, interval_of(fit));
    if (!analysis.has_test()) {
        table.add(Cell(), Cell());
    } else {
        const Test test = fit.test(analysis.settings().null.value_or(0));
        table.add(test.statistic, test.p);
    }
    table.add(specific_agreement(binary));
}

} // namespace

Answer categories_table(const Analysis& analysis) {
    if (const auto merged = analysis.with_merged_values()) {
        return categories_table(*merged);
    }
    const Scale& scale = analysis.scale();
    if (scale.size() > limits::categories) {
        limits::refuse_categories();
    }
    const std::vector<Cell>& codes = scale.codes_or_labels();
    std::vector<CodeSet> sets = scale.sets;
    for (std::uint32_t k = 0; !scale.has_sets() && k < scale.size(); ++k) {
        sets.push_back({k});
    }
    const Method method{analysis.settings().coefficient, Distance::nominal(2), {}, {}};
    const std::vector<Text> headings{tr("Category"),
                                     tr("Share"),
                                     symbol_of(method),
                                     tr("Standard error"),
                                     tr("Lower limit"),
                                     tr("Upper limit"),
                                     "z",
                                     "p",
                                     tr("Specific agreement"),
                                     tr("Most confused with"),
                                     tr("Precision"),
                                     tr("Recall"),
                                     "F1",
                                     tr("Method of the interval")};
    std::vector<Retrieval> against_reference;
    if (const std::optional<std::uint32_t> reference = analysis.reading().reference) {
        against_reference = retrieval(analysis.everyone(), *reference, sets, codes.size());
    }
    Table table(analysis.settings().result_language(), headings, codes.size());
    const Sample rows = condensed(analysis.sample(), method.coefficient);
    const CodeSplitter splitter(rows, sets, codes.size());
    for (std::uint32_t code = 0; code < codes.size(); ++code) {
        table.add(table.label(analysis, codes[code]));
        const Sample binary = splitter.against_others(code);
        const Fit fit(binary, method, analysis.settings().interval);
        add_fit_of_code(table, analysis, fit);
        const std::vector<std::uint32_t> confused = splitter.most_confused_with(code);
        std::vector<Text> names;
        std::ranges::transform(confused, std::back_inserter(names),
                               [&](auto other) { return analysis.label_text(codes[other]); });
        table.add(confused.size() == 1 ? table.label(analysis, codes[confused.front()]) : table.text(listed(names)));
        if (against_reference.empty()) {
            table.add(Cell(), Cell(), Cell());
        } else {
            const Retrieval& found = against_reference[code];
            table.add(found.precision(), found.recall(), found.f1());
        }
        table.add(std::isnan(fit.value()) ? Text() : interval_name(fit));
    }
    return std::move(table).finish();
}

} // namespace agreement::inline results
