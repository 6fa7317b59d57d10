#pragma once

#include "core/coefficients/estimator.hpp"

#include <cmath>
#include <cstdint>

namespace agreement::inline core {

struct Interval {
    double lower = undefined;
    double upper = undefined;
};

enum class Law : std::uint8_t { normal, student, fisher, chi_squared };

/// `p` is two-sided for the normal and Student's law, and the upper tail for the other two.
struct Test {
    Law law = Law::normal;
    double statistic = undefined;
    double df1 = undefined;
    double df2 = undefined;
    double p = undefined;
    /// Not the published test, but the one that rejects just where the interval ends.
    bool inverts_interval = false;
};

/// Whether just one of the two rules out `null`. What is undefined contradicts nothing.
inline bool contradicts(const Test& test, const Interval& interval, double null, double confidence) {
    return !std::isnan(test.p) && interval.lower < interval.upper &&
           (test.p < 1 - confidence) != (null < interval.lower || null > interval.upper);
}

} // namespace agreement::inline core
