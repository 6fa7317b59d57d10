#pragma once

#include "addin/analysis/settings.hpp"
#include "addin/functions/function.hpp"

#include <vector>

namespace agreement::inline functions {

/// COHENKAPPA, FLEISSKAPPA and the other coefficients.
std::vector<Function> coefficient_functions();
/// The AGREEMENT.* functions.
std::vector<Function> companion_functions();

/// With room for all the options of this purpose at once.
Parameter options_parameter(Purpose purpose = Purpose::analysis);

} // namespace agreement::inline functions
