#pragma once

#include "addin/reading/range.hpp"

// The second step of reading: the rows around and among the data that are no subjects.
namespace agreement::inline reading {

/// Takes out the titles and the header, and names the columns. Refuses a row that may be a header or data.
void find_header(Range& range);

/// Takes out repeats of the header, subheadings, notes, totals and other figures. Refuses a row that may be a figure
/// or a subject.
void drop_other_rows(Range& range);

/// For a row or column that the option `totals` must settle.
[[noreturn]] void refuse_doubtful_figure(const Place& place, const Text& doubt);

/// For a total of counts that doesn't add up.
Text wrong_total(double total, double sum);

/// Totals, statistics and notes among or below the subjects.
void drop_figure_rows(Range& range);

/// How often a label occurs in all columns that are listed.
double uses_of(const Range& range, Cell label);

} // namespace agreement::inline reading
