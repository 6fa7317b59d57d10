#include "core/inference/distributions.hpp"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

namespace agreement::inline core {
namespace {

namespace math = boost::math;
namespace policies = boost::math::policies;

// long double differs by platform, and a workbook must give the same figures everywhere.
using Policy =
    policies::policy<policies::promote_double<false>, policies::domain_error<policies::ignore_error>,
                     policies::pole_error<policies::ignore_error>, policies::rounding_error<policies::ignore_error>,
                     policies::overflow_error<policies::ignore_error>,
                     policies::evaluation_error<policies::ignore_error>>;
using Normal = math::normal_distribution<double, Policy>;
using Student = math::students_t_distribution<double, Policy>;
using Fisher = math::fisher_f_distribution<double, Policy>;
using ChiSquared = math::chi_squared_distribution<double, Policy>;

template <class Distribution>
double tail_above(const Distribution& distribution, double x) {
    return std::isinf(x) && x > 0 ? 0 : math::cdf(math::complement(distribution, x));
}

template <class Distribution>
double critical_point(const Distribution& distribution, double confidence) {
    return math::quantile(math::complement(distribution, (1 - confidence) / 2));
}

} // namespace

Test normal_test(double z) {
    return {Law::normal, z, undefined, undefined, 2 * tail_above(Normal(), std::abs(z))};
}

Test student_test(double t, double df) {
    return {Law::student, t, df, undefined, 2 * tail_above(Student(df), std::abs(t))};
}

Test fisher_test(double f, double df1, double df2) {
    return {Law::fisher, f, df1, df2, tail_above(Fisher(df1, df2), f)};
}

Test chi_squared_test(double chi_squared, double df) {
    return {Law::chi_squared, chi_squared, df, undefined, tail_above(ChiSquared(df), chi_squared)};
}

double sign_test_p(double one_way, double other_way) {
    const math::binomial_distribution<double, Policy> splits(one_way + other_way, 0.5);
    return std::min(1.0, 2 * math::cdf(splits, std::min(one_way, other_way)));
}

double normal_below(double z) {
    return math::cdf(Normal(), z);
}

double normal_quantile(double probability) {
    return math::quantile(Normal(), probability);
}

double normal_critical(double confidence) {
    return critical_point(Normal(), confidence);
}

double student_critical(double confidence, double df) {
    return critical_point(Student(df), confidence);
}

double fisher_critical(double confidence, double df1, double df2) {
    if (!std::isfinite(df1 + df2)) {
        return undefined;
    }
    // Through the beta function, since Boost's own F quantile leaves a variable unset on bad input.
    double rest = undefined;
    const double part = math::ibetac_inv(df1 / 2, df2 / 2, (1 - confidence) / 2, &rest, Policy());
    return df2 * part / (df1 * rest);
}

} // namespace agreement::inline core
