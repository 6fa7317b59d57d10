#pragma once

#include <cstdint>
#include <vector>

namespace agreement::inline core {

/// What a study is expected to find.
struct Design {
    double expected = 0;
    std::uint32_t raters = 2;
    double confidence = 0.95;
    std::vector<double> shares; ///< of the categories, for kappa
};

// Each gives a whole number of subjects.

double subjects_for_kappa_width(const Design& design, double half_width);
/// For the two-sided test of kappa against `null`.
double subjects_for_kappa_power(const Design& design, double null, double power);
/// Bonett's (2002) formula, for the ICC of a single rating.
double subjects_for_icc_width(const Design& design, double half_width);
/// For the upper-tail F test of the ICC of a single rating against a smaller `null`.
double subjects_for_icc_power(const Design& design, double null, double power);

} // namespace agreement::inline core
