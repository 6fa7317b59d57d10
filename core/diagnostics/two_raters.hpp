#pragma once

#include "core/inference/results.hpp"
#include "core/ratings/sample.hpp"

#include <span>
#include <vector>

namespace agreement::inline core {

// All of these take a sample of two known raters, and use the subjects that both rated.

/// Row by row: the first rater down, the second across.
std::vector<double> cross_table(const Sample& sample);

struct Symmetry {
    /// McNemar's test for two categories, without continuity correction. Empty pairs of cells add no df.
    Test bowker;
    /// Of Stuart and Maxwell.
    Test marginal_homogeneity;
    /// McNemar's exact test, for two categories.
    double exact_p = undefined;
};
Symmetry symmetry(const Sample& sample);

/// Of Byrt, Bishop and Carlin (1993), for two categories: |b - c| / n.
double bias_index(const Sample& sample);

/// Of the first rater's scores less the second's.
struct BlandAltman {
    double bias = undefined;
    double standard_deviation = undefined;
    Interval bias_interval;
    Interval limits_of_agreement;
};
BlandAltman bland_altman(const Sample& sample, std::span<const double> scores, double confidence);

} // namespace agreement::inline core
