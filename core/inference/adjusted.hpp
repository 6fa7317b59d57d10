#pragma once

#include "core/coefficients/method.hpp"
#include "core/inference/results.hpp"

#include <optional>

namespace agreement {

/// Our small-sample interval: add imaginary subjects, then build the usual interval on the arcsine scale.
/// Empty for the methods and scales where simulation doesn't support it.
std::optional<Interval> adjusted_interval(const Sample& sample, const Method& method, double value, double confidence);

} // namespace agreement
