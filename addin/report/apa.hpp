#pragma once

#include "addin/report/analysis.hpp"

#include <string>

namespace agreement {

/// The sentence for a paper. The coefficient must be defined.
Text apa_sentence(const Analysis& analysis);

/// Without the leading zero, as APA style has it for figures that can't pass 1.
std::string apa_number(double number, int decimals = 2);
/// "95% CI [.46, .82]".
Text apa_interval(const Interval& interval, double confidence);
/// "z = 6.41, p < .001"; empty if the test is undefined.
Text apa_test(const Test& test, double null);

} // namespace agreement
