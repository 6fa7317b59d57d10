#pragma once

#include "addin/reading/range.hpp"

// The second step of reading: the rows around and among the data that are no subjects.
namespace agreement::inline reading {

/// Takes out the titles and the header, and names the columns. Refuses a row that may be a header or data.
void find_header(Range& range);

/// Takes out repeats of the header, subheadings, notes, totals and other figures. Refuses a row that may be a figure
/// or a subject.
void drop_other_rows(Range& range);

/// For a total of counts that doesn't add up.
Text wrong_total(double total, double sum);

} // namespace agreement::inline reading
