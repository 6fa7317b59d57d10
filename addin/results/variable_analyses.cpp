#include "addin/results/variable_analyses.hpp"

#include "addin/analysis/names.hpp"
#include "addin/results/check.hpp"
#include "addin/results/table.hpp"

#include <algorithm>

namespace agreement::inline results {
namespace {

Text level_of(const Analysis& analysis) {
    if (analysis.measures()) {
        return analysis.is(Coefficient::kendall) ? "ordinal" : "interval";
    }
    const Metric metric = analysis.settings().metric;
    const bool is_interval = metric == Metric::quadratic && analysis.is(Coefficient::alpha);
    return Text(metric == Metric::nominal ? "nominal"
                : is_interval             ? "interval"
                                          : word_for(metric_words(analysis.settings().coefficient), metric));
}

} // namespace

ExactAgreement exact_agreement(const Sample& sample, const Scale& scale) {
    ExactAgreement found;
    std::vector<std::pair<std::uint64_t, double>> labels;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const double size = sample.size_of(i);
        if (size < 2) {
            continue;
        }
        // Equal measurements may be different categories, so their labels are compared.
        labels.clear();
        for (const Rating& rating : sample.row(i)) {
            labels.emplace_back(scale.labels[rating.category].bits(), rating.count);
        }
        std::ranges::sort(labels);
        double equal = 0;
        double before = 0;
        for (std::size_t j = 0; j < labels.size(); ++j) {
            before = j > 0 && labels[j - 1].first == labels[j].first ? before + labels[j - 1].second : 0;
            equal += labels[j].second * (labels[j].second - 1 + 2 * before);
        }
        found.subjects += sample.weight(i);
        found.share += sample.weight(i) * equal / (size * (size - 1));
    }
    found.share /= found.subjects;
    return found;
}

VariableAnalyses::VariableAnalyses(const Request& request) : settings_(request.settings) {
    if (settings_.read.by != nullptr && settings_.group == nullptr) {
        refuse_argument(tr("With \"by\", choose one \"group\" for the result \"variables\"."));
    }
    for (const Variable& variable : request.study->variables()) {
        Outcome& outcome = outcomes_.emplace_back(Outcome{variable.name});
        try {
            const auto reading = std::make_shared<const Reading>(request.study->reading(variable));
            if (reading->unequal_totals) {
                throw Refusal(*reading->unequal_totals);
            }
            outcome.analysis = std::make_unique<Analysis>(chosen_group(reading, settings_), settings_);
            require_defined(*outcome.analysis);
        } catch (const Refusal& refusal) {
            outcome.refusal = refusal;
        }
    }
}

Answer VariableAnalyses::table() const {
    const Text coefficient = symbol_of({settings_.coefficient, {}, settings_.form, {}});
    Table table(settings_.result_language(),
                {tr("Variable"), tr("Level"), tr("Subjects"), tr("Raters"), tr("Exact agreement"), coefficient,
                 tr("Lower limit"), tr("Upper limit"), tr("Label"), tr("Remark")},
                outcomes_.size());
    for (const auto& [name, analysis, refusal] : outcomes_) {
        table.add(name.empty() ? tr("Ratings") : Text(name));
        if (analysis) {
            const ExactAgreement exact = exact_agreement(analysis->sample(), analysis->scale());
            table.add(level_of(*analysis), exact.subjects, analysis->raters(), exact.share);
        } else {
            table.add(Cell(), Cell(), Cell(), Cell());
        }
        if (refusal) {
            table.row(Cell::of_error(refusal->error()), Cell(), Cell(), Cell(), refusal->explanation());
            continue;
        }
        const double value = analysis->fit().value();
        const std::optional<Interval>& interval = analysis->interval();
        table.add(value);
        interval ? table.add(interval->lower, interval->upper) : table.add(Cell(), Cell());
        table.row(analysis->benchmark() == nullptr ? Text() : analysis->benchmark()->label(value));
    }
    return std::move(table).finish();
}

} // namespace agreement::inline results
