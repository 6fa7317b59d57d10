#pragma once

#include "core/coefficients/method.hpp"
#include "core/ratings/sample.hpp"

#include <cstdint>
#include <functional>

namespace agreement::inline core {

/// Called with two raters, the lower first, and their ratings of the subjects that both rated.
using PairVisitor = std::function<void(std::uint32_t first, std::uint32_t second, const Sample& shared)>;

/// Visits every pair of raters that shares a subject, from one pass over the pairs of ratings.
void for_each_rater_pair(const Sample& sample, const PairVisitor& visit);

/// Visits the reference, always second, with every other rater that shares a subject with it.
void for_each_pair_with(const Sample& sample, std::uint32_t reference, const PairVisitor& visit);

/// The coefficient of one pair, at a cost that follows its ratings and not the size of the scale.
double pair_value(const Sample& shared, const Method& method);

} // namespace agreement::inline core
