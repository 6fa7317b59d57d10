#pragma once

#include "addin/report/analysis.hpp"
#include "addin/report/table.hpp"

#include <cmath>
#include <vector>

// The columns that the tables with one analysis in each row share.
namespace agreement {

inline std::vector<Text> fit_headings(const Text& first, const Text& value) {
    return {first, value, tr("Standard error"), tr("Lower limit"), tr("Upper limit"), tr("Label"), tr("Subjects")};
}

inline void add_fit_columns(Table& table, const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    const std::optional<Interval>& interval = analysis.interval();
    table.add(fit.value(), analysis.is(Coefficient::icc) ? Cell() : figure_cell(fit.standard_error()));
    interval ? table.add(interval->lower, interval->upper) : table.add(Cell(), Cell());
    const Benchmark* benchmark = analysis.benchmark();
    table.add(benchmark == nullptr || std::isnan(fit.value()) ? Text() : benchmark->label(fit.value()),
              analysis.sample().subjects());
}

} // namespace agreement
