#pragma once

#include "core/inference/results.hpp"

#include <vector>

namespace agreement {

/// The chi-square test that all `contrasts` are 0, given their covariances row by row. A contrast that the earlier
/// ones fully explain adds no degree of freedom.
Test wald_test(std::vector<double> contrasts, std::vector<double> covariances);

} // namespace agreement
