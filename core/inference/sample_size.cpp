#include "core/inference/sample_size.hpp"

#include "core/inference/distributions.hpp"

#include <algorithm>
#include <cmath>

namespace agreement {
namespace {

constexpr double fewest_subjects = 3;

double whole_subjects(double subjects) {
    return std::max(fewest_subjects, std::ceil(subjects - 1e-9));
}

/// The variance of one subject's influence on Fleiss' kappa, if each rater reports the subject's true category with
/// probability sqrt(kappa) and otherwise draws from the shares. Given the true category the ratings are independent,
/// and the influence is a U-statistic of degree two, whose variance Hoeffding's formula gives.
double kappa_variance(const Design& design, double kappa) {
    const std::vector<double>& shares = design.shares;
    const double r = design.raters;
    const double accuracy = std::sqrt(kappa);
    double chance = 0;
    for (const double share : shares) {
        chance += share * share;
    }
    const double centre = kappa + (1 - kappa) * chance - 2 * (1 - kappa) * chance;
    const auto kernel = [&](std::size_t k, std::size_t l) {
        return ((k == l ? 1 : 0) - (1 - kappa) * (shares[k] + shares[l]) - centre) / (1 - chance);
    };
    double variance = 0;
    for (std::size_t truth = 0; truth < shares.size(); ++truth) {
        const auto chosen = [&](std::size_t k) { return (1 - accuracy) * shares[k] + (k == truth ? accuracy : 0); };
        double mean = 0;
        double one_shared = 0;
        double both_shared = 0;
        for (std::size_t k = 0; k < shares.size(); ++k) {
            double given_first = 0;
            for (std::size_t l = 0; l < shares.size(); ++l) {
                given_first += chosen(l) * kernel(k, l);
                both_shared += chosen(k) * chosen(l) * kernel(k, l) * kernel(k, l);
            }
            mean += chosen(k) * given_first;
            one_shared += chosen(k) * given_first * given_first;
        }
        variance += shares[truth] * (2 * both_shared + 4 * (r - 2) * one_shared + (r - 2) * (r - 3) * mean * mean) /
                    (r * (r - 1));
    }
    return variance;
}

} // namespace

double subjects_for_kappa_width(const Design& design, double half_width) {
    return whole_subjects(kappa_variance(design, design.expected) *
                          std::pow(normal_critical(design.confidence) / half_width, 2));
}

double subjects_for_kappa_power(const Design& design, double null, double power) {
    const double apart = normal_critical(design.confidence) * std::sqrt(kappa_variance(design, null)) +
                         normal_quantile(power) * std::sqrt(kappa_variance(design, design.expected));
    return whole_subjects(std::pow(apart / (design.expected - null), 2));
}

double subjects_for_icc_width(const Design& design, double half_width) {
    const double k = design.raters;
    const double rho = design.expected;
    const double spread = normal_critical(design.confidence) * (1 - rho) * (1 + (k - 1) * rho) / half_width;
    const double small_sample_term = k == 2 && rho >= 0.7 ? 5 * rho : 0;
    return whole_subjects(2 * spread * spread / (k * (k - 1)) + 1 + small_sample_term);
}

double subjects_for_icc_power(const Design& design, double null, double power) {
    const double k = design.raters;
    const auto mean_square_ratio = [&](double rho) { return 1 + k * rho / (1 - rho); };
    const auto suffices = [&](double n) {
        const double df2 = (n - 1) * (k - 1);
        const double critical = fisher_critical(2 * design.confidence - 1, n - 1, df2);
        return fisher_test(critical * mean_square_ratio(null) / mean_square_ratio(design.expected), n - 1, df2).p >=
               power;
    };
    constexpr double beyond_any_study = 1e9;
    double enough = fewest_subjects;
    while (enough < beyond_any_study && !suffices(enough)) {
        enough *= 2;
    }
    double too_few = std::max(fewest_subjects - 1, enough / 2);
    while (enough - too_few > 1) {
        const double middle = std::floor((too_few + enough) / 2);
        (suffices(middle) ? enough : too_few) = middle;
    }
    return enough;
}

} // namespace agreement
