#pragma once

#include "addin/functions/function.hpp"

#include <vector>

namespace agreement {

/// COHENKAPPA, FLEISSKAPPA and the other coefficients.
std::vector<Function> coefficient_functions();
/// The AGREEMENT.* functions.
std::vector<Function> companion_functions();

inline constexpr Parameter options_parameter{
    "options", Takes::options, Phrase("Option"),
    Phrase("Pairs of a word and its value, such as \"confidence\";0.9. The result \"help\" lists them.")};

} // namespace agreement
