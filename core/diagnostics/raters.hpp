#pragma once

#include "core/coefficients/estimator.hpp"

#include <span>
#include <vector>

namespace agreement::inline core {

struct RaterProfile {
    double ratings = 0;
    /// The mean agreement weight over all pairs of this rater's rating and another of the same subject.
    double agreement = undefined;
    /// With, and from, the mean score of the other raters of the same subject. Only with scores.
    double correlation = undefined;
    double mean_difference = undefined;
};

/// `scores` may be empty.
std::vector<RaterProfile> rater_profiles(const Sample& sample, const Distance& distance,
                                         std::span<const double> scores);

/// The number of ratings by rater, then category.
std::vector<double> rater_margins(const Sample& sample);

} // namespace agreement::inline core
