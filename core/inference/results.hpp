#pragma once

#include "core/coefficients/estimator.hpp"

#include <cstdint>

namespace agreement {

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
};

} // namespace agreement
