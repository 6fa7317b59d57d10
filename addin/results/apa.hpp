#pragma once

#include "addin/analysis/analysis.hpp"

#include <string>

namespace agreement::inline results {

/// The sentence for a paper. The coefficient must be defined.
Text apa_sentence(const Analysis& analysis);
/// The same, but with the interval even for Fleiss' kappa, whose customary sentence has the test alone.
Text apa_sentence_with_interval(const Analysis& analysis);

/// Without the leading zero, as APA style has it for figures that can't pass 1.
std::string apa_number(double number, int decimals = 2);
/// "95% CI [.46, .82]", with more decimals if a limit would otherwise look like the other, or like a `null` that it
/// excludes.
Text apa_interval(const Interval& interval, double confidence, double null);
/// "z = 6.41, p < .001"; empty if the test is undefined.
Text apa_test(const Test& test, double null);

} // namespace agreement::inline results
