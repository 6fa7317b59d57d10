#pragma once

#include "addin/analysis/analysis.hpp"
#include "addin/results/interval_text.hpp"
#include "addin/results/table.hpp"

#include <cmath>
#include <vector>

// The columns that the tables with one analysis in each row share.
namespace agreement::inline results {

inline std::vector<Text> fit_headings(const Text& first, const Text& value) {
    return {first, value, tr("Standard error"), tr("Lower limit"), tr("Upper limit"), tr("Label"), tr("Subjects")};
}

/// These end the row, since they came after the table's own columns.
inline std::vector<Text> basis_headings() {
    return {tr("Subjects rated twice or more"), tr("Method of the interval")};
}

inline void add_basis_columns(Table& table, const Fit& fit) {
    table.add(fit.paired(), std::isnan(fit.value()) ? Text() : interval_name(fit));
}

inline void add_limits(Table& table, const std::optional<Interval>& interval) {
    const Cell absent = Cell::of_error(Error::no_such_result);
    interval ? table.add(interval->lower, interval->upper) : table.add(absent, absent);
}

inline void add_fit_columns(Table& table, const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    table.add(fit.value(), analysis.is(Coefficient::icc) ? Cell() : figure_cell(fit.standard_error()));
    add_limits(table, analysis.interval());
    const Benchmark* benchmark = analysis.benchmark();
    table.add(benchmark == nullptr || std::isnan(fit.value()) ? Text() : benchmark->label(fit.value()),
              analysis.sample().subjects());
}

} // namespace agreement::inline results
