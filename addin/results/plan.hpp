#pragma once

#include "addin/results/results.hpp"

#include <span>

namespace agreement::inline results {

/// The number of subjects that a study needs, for kappa or the ICC.
struct Plan {
    Plan(double expected, const Settings& settings);

    double subjects = 0;
    Text sentence;
    Language language;
};

std::span<const Result<Plan>> plan_results();

} // namespace agreement::inline results
