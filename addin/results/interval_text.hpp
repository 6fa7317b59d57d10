#pragma once

#include "addin/text/text.hpp"
#include "core/inference/comparison.hpp"
#include "core/inference/fit.hpp"

// What sentences, tables and `check` say about the method behind an interval or a test.
namespace agreement::inline results {

/// "adjusted interval for small samples", or why there is no interval.
Text interval_name(const Fit& fit);
/// Empty for the published test.
Text test_name(const Fit& fit, const Test& test);
/// How coefficients were compared, or why they were not.
Text name_of(ComparisonMethod method);

/// Whether the user chose an interval that is likely to cover too little, where the default would be the adjusted one.
bool forgoes_adjusted_interval(const Fit& fit);
/// Whether a sentence can set the test beside the interval.
bool fits_interval(const Fit& fit, const Test& test, double null);

} // namespace agreement::inline results
