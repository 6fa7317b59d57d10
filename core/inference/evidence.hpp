#pragma once

#include "core/coefficients/method.hpp"

// How much a sample has to say, which decides the interval that it gets by default.
namespace agreement::inline core {

// For the published interval: subjects rated twice, and among them disputed ones, and ones with a majority for
// another category than the commonest.
inline constexpr double enough_subjects = 50;
inline constexpr double enough_disputed = 10;
inline constexpr double enough_outside_commonest = 10;

/// Whether the sample is large and varied enough for the published interval of the kappa family to hold.
bool suits_published_interval(const Sample& sample, const Method& method);

/// Whether the ratings are measurements: by the coefficient, or for alpha by a long scale on which raters mostly
/// differ.
bool is_measured(const Sample& sample, const Method& method);

} // namespace agreement::inline core
