#pragma once

#include "addin/analysis/analysis.hpp"

#include <vector>

namespace agreement::inline results {

/// Refuses an analysis whose coefficient is undefined, with the reason.
void require_defined(const Analysis& analysis);

/// What was read: layout, subjects, raters and categories, and all that was skipped, merged or dropped.
std::vector<Text> account_of_reading(const Analysis& analysis);

/// What is allowed but looks wrong.
std::vector<Text> suspicions(const Analysis& analysis);

/// "OK", the account, the suspicions, and why a figure gives an error. Refuses if the coefficient has no value.
Text check_text(const Analysis& analysis);

} // namespace agreement::inline results
