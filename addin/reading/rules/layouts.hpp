#pragma once

#include "addin/reading/roles/panel.hpp"

// What shows that a range has another layout than its formula says.
namespace agreement::inline reading {

/// Refuses a table, counts, a list of frequencies, long data, or raters in rows.
void refuse_other_than_ratings(const Range& range, const Panel& panel, const Lines& columns);

/// Refuses a table, ratings, percentages, or a column with one number throughout.
void refuse_other_than_counts(const Range& range, const Lines& columns);

/// The longest run of these columns whose numbers add up as counts of raters do; none if there is no such run.
Lines run_of_counts(const Range& range, const Lines& columns, bool tries_parts);

/// Of the numbers in these cells of a row.
double sum_in(const Range& range, std::uint32_t row, const Lines& columns);

/// The sum that every row with counts has.
std::optional<double> common_sum(const Range& range, const Lines& columns);

/// The cure for a range that is no tally: the data then decides what it is.
inline Cure as_ratings() {
    return {{"layout", ""}};
}

/// In the sampled rows.
bool is_their_sum(const Range& range, std::uint32_t total, const Lines& counts);

} // namespace agreement::inline reading
