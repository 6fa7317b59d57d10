#pragma once

#include "addin/analysis/formula.hpp"

// From a refused formula, or from none, to one that works. `check`, AGREEMENT.SUGGEST and the dialog all ask here.
namespace agreement::inline results {

/// Applies each refusal's cure until the formula works. Throws the refusal that has no cure.
Formula cured(const Grid& data, Formula formula);

/// Roles that a formula doesn't name follow the data, as when a rater is added or a heading changed.
enum class Naming : std::uint8_t { every_role, where_needed };

struct Suggestion {
    Formula formula;
    Text reason; ///< for its coefficient
};

/// The same, but with the coefficient that suits the data.
Suggestion suggest(const Grid& data, Formula start = {Coefficient::fleiss, Layout::ratings},
                   Naming naming = Naming::every_role);

/// What `check` says of a refusal: its cause, and the whole formula that works, if there is one.
Text with_cure(const Refusal& refusal, const Grid& data, const Formula& formula);

} // namespace agreement::inline results
