#pragma once

#include "addin/reading/roles/roles.hpp"

// The options that pick variables and raters in wide data.
namespace agreement::inline reading {

/// The columns that an option names. Nothing if it is not given, or names raters by their part of the headings.
std::optional<Lines> columns_unless_marks(const Range& range, const Grid* list, std::string_view option);

/// Those of the options `variable` and `nraters`.
std::vector<Variable> named_variables(Range& range, const Lines& columns);

/// Applies `raters`, `candidates` and `reference`, which have been found to name these columns or else marks.
void choose_raters(const Range& range, Variable& variable, const std::optional<Lines>& raters,
                   const std::optional<Lines>& reference);

/// Takes out of all variables the marks that are no rater's, such as "final" or "mean".
void dismiss_marks(Range& range, std::vector<Variable>& variables);

} // namespace agreement::inline reading
