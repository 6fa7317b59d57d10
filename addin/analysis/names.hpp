#pragma once

#include "addin/cells/keywords.hpp"
#include "addin/text/text.hpp"
#include "core/coefficients/method.hpp"
#include "core/inference/fit.hpp"

#include <span>
#include <string_view>

// The words by which formulas ask for a method, and the names by which results call it.
namespace agreement::inline analysis {

struct CoefficientName {
    std::string_view word;
    Coefficient value;
    std::string_view function; ///< the one that takes raw ratings
    Phrase name;
    std::string_view benchmark; ///< that labels its values by default, if any does
};
std::span<const CoefficientName> coefficient_names();
const CoefficientName& name_of(Coefficient coefficient);

/// Alpha's "ordinal" is Krippendorff's metric; for the others it is Gwet's weights.
std::span<const Keyword<Metric>> metric_words(Coefficient coefficient);
std::span<const Keyword<IccForm>> form_words();
std::span<const Keyword<IntervalMethod>> interval_words();
inline constexpr std::string_view automatic_interval_word = "auto";

/// "Cohen's κ", "Gwet's AC2", "ICC(2,1)".
Text symbol_of(const Method& method);
/// "quadratic weights", "ordinal metric", "two-way random effects, absolute agreement, single rating". Empty for an
/// unweighted kappa.
Text variant_of(const Method& method);
/// The symbol, and the variant in brackets.
Text title_of(const Method& method);

/// Empty for a kappa without weights.
Text name_of(Metric metric, Coefficient coefficient);
Text name_of(ErrorMethod method);
Text name_of(const IntervalRequest& request);

} // namespace agreement::inline analysis
