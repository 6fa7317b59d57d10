#pragma once

#include "addin/analysis/analysis.hpp"
#include "addin/cells/answer.hpp"

// The table results. Formulas index into these, so a column never moves; docs/tables.md lists them.
namespace agreement::inline results {

Answer summary_table(const Analysis& analysis);
Answer counts_table(const Analysis& analysis);
Answer steps_table(const Analysis& analysis);
Answer categories_table(const Analysis& analysis);
Answer subjects_table(const Analysis& analysis);
Answer disagreements_table(const Analysis& analysis);
Answer raters_table(const Analysis& analysis);
Answer pairs_table(const Analysis& analysis);
Answer coefficients_table(const Analysis& analysis);

/// Whether the counts are shown as one rater against the other, and not by subject.
bool crosses_two_raters(const Analysis& analysis);

/// The line that explains a low kappa by one dominant category; empty if that is not the case.
Text paradox_advice(const Analysis& analysis);

} // namespace agreement::inline results
