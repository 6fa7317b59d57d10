#pragma once

#include "core/inference/fit.hpp"
#include "core/inference/results.hpp"

#include <cstdint>
#include <vector>

namespace agreement {

/// A fit, and which subject each of its rows is. Fits that share subjects are correlated.
struct Study {
    const Fit* fit = nullptr;
    std::vector<std::uint32_t> subjects; ///< small numbers; none if the study shares no subject with another
};

struct Difference {
    double value = undefined; ///< first less second
    double standard_error = undefined;
    double correlation = undefined; ///< of the two estimates
    Interval interval;
    Test test;
};

Difference difference(const Study& first, const Study& second, double confidence, double null);

/// The chi-square test that all studies have the same coefficient.
Test equality_test(const std::vector<Study>& studies);

} // namespace agreement
