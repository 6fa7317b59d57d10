#pragma once

#include "core/coefficients/method.hpp"
#include "core/inference/results.hpp"

#include <limits>

namespace agreement {

/// The values that a coefficient can take. An estimate below the customary floor shows that this data has none.
inline Interval bounds_of(const Method& method, double estimate) {
    const Coefficient c = method.coefficient;
    const double least = c == Coefficient::percent || c == Coefficient::kendall ? 0 : -1;
    const bool is_weighted = method.distance.metric() != Metric::nominal;
    const bool has_no_floor = estimate < least - 1e-12 || (c == Coefficient::icc && method.form.averaged) ||
                              (is_weighted && (c == Coefficient::gwet || c == Coefficient::brennan));
    return {has_no_floor ? -std::numeric_limits<double>::infinity() : least, 1};
}

} // namespace agreement
