#pragma once

#include "core/inference/fit.hpp"
#include "core/inference/results.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace agreement::inline core {

/// A fit, and which subject each of its rows is. Fits that share subjects are correlated.
struct ComparedFit {
    const Fit* fit = nullptr;
    std::vector<std::uint32_t> subjects; ///< small numbers; none if the study shares no subject with another
};

/// How studies are compared, which follows from the interval that their fits were asked for.
enum class ComparisonMethod : std::uint8_t {
    published, ///< by the standard errors
    adjusted,  ///< by the adjusted intervals
    none,      ///< a study has too few subjects for either to hold
};
ComparisonMethod comparison_method(const std::vector<ComparedFit>& studies);

struct Difference {
    ComparisonMethod method = ComparisonMethod::none; ///< of the interval
    double value = undefined;                         ///< first less second
    double standard_error = undefined;
    double correlation = undefined; ///< of the two estimates
    Interval interval;
    Test test; ///< rejects just where the interval ends
};

/// Published: with Student's t, and if either standard error is 0 without a test and with the adjusted limits.
/// Adjusted: the two intervals combined as Zou and Donner do.
Difference difference(const ComparedFit& first, const ComparedFit& second, double null);

/// The adjusted limits, whatever the fits were asked for. Empty unless both studies have them.
std::optional<Interval> adjusted_difference(const ComparedFit& first, const ComparedFit& second);

/// That all studies have the same coefficient; for two, the test of their difference. As published it is Wald's, with
/// a p that allows for the standard errors being estimates, and so is larger than the chi-square's own.
Test equality_test(const std::vector<ComparedFit>& studies);

} // namespace agreement::inline core
