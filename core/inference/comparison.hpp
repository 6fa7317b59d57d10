#pragma once

#include "core/inference/fit.hpp"
#include "core/inference/results.hpp"

#include <cstdint>
#include <optional>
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

/// With Student's t. If either standard error is 0, the test is undefined and the limits are the adjusted ones.
Difference difference(const Study& first, const Study& second, double confidence, double null);

/// For small samples: the two adjusted intervals, combined as Zou and Donner (2008) do. Empty unless both exist.
std::optional<Interval> adjusted_difference(const Fit& first, const Fit& second, double correlation, double confidence);

/// Wald's test that all studies have the same coefficient. Its p allows for the standard errors being estimates, so
/// it is larger than the chi-square's own, and for two studies it is that of their difference.
Test equality_test(const std::vector<Study>& studies);

} // namespace agreement
