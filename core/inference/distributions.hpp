#pragma once

#include "core/inference/results.hpp"

namespace agreement::inline core {

// Each gives NaN for arguments outside its domain.

Test normal_test(double z);
Test student_test(double t, double df);
Test fisher_test(double f, double df1, double df2);
Test chi_squared_test(double chi_squared, double df);

/// Two-sided: the chance of a split at least this uneven between two equally likely outcomes.
double sign_test_p(double one_way, double other_way);

double normal_below(double z);
double normal_quantile(double probability);

/// The points that leave (1 - confidence) / 2 in the upper tail.
double normal_critical(double confidence);
double student_critical(double confidence, double df);
double fisher_critical(double confidence, double df1, double df2);

} // namespace agreement::inline core
