#include "core/inference/sample_size.hpp"

#include "core/inference/distributions.hpp"
#include "core/inference/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace agreement::inline core {
namespace {

constexpr double fewest_subjects = 3;
/// Smaller samples so often hold no disagreement that the large-sample variance says little about them.
constexpr double fewest_for_kappa = 20;

double whole_subjects(double subjects) {
    return std::max(fewest_subjects, std::ceil(subjects - 1e-9));
}

/// The smallest number of subjects that `suffices`, which must hold for all larger ones too.
template <class Suffices>
double fewest_that(Suffices suffices) {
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

double chance_agreement(const Design& design) {
    return std::inner_product(design.shares.begin(), design.shares.end(), design.shares.begin(), 0.0);
}

/// Of an estimate of kappa, each times the number of subjects.
struct KappaError {
    double variance = 0;
    double bias = 0;
};

/// From one subject's influence on Fleiss' kappa, if each rater reports the subject's true category with
/// probability sqrt(kappa) and otherwise draws from the shares. Given the true category the ratings are independent,
/// and the influence is a U-statistic of degree two, whose variance Hoeffding's formula gives.
KappaError kappa_error(const Design& design, double kappa) {
    const std::vector<double>& shares = design.shares;
    const double r = design.raters;
    const double accuracy = std::sqrt(kappa);
    const double chance = chance_agreement(design);
    const double centre = kappa + (1 - kappa) * chance - 2 * (1 - kappa) * chance;
    const auto kernel = [&](std::size_t k, std::size_t l) {
        return ((k == l ? 1 : 0) - (1 - kappa) * (shares[k] + shares[l]) - centre) / (1 - chance);
    };
    KappaError error{0, -(1 - kappa) * (1 + (r - 1) * kappa) / r};
    for (std::size_t truth = 0; truth < shares.size(); ++truth) {
        const auto chosen = [&](std::size_t k) { return (1 - accuracy) * shares[k] + (k == truth ? accuracy : 0); };
        double mean = 0;
        double one_shared = 0;
        double both_shared = 0;
        double own_chance = 0;
        double with_own_chance = 0;
        for (std::size_t k = 0; k < shares.size(); ++k) {
            double given_first = 0;
            for (std::size_t l = 0; l < shares.size(); ++l) {
                given_first += chosen(l) * kernel(k, l);
                both_shared += chosen(k) * chosen(l) * kernel(k, l) * kernel(k, l);
            }
            mean += chosen(k) * given_first;
            one_shared += chosen(k) * given_first * given_first;
            own_chance += chosen(k) * (shares[k] - chance);
            with_own_chance += chosen(k) * given_first * (shares[k] - chance);
        }
        error.variance += shares[truth] *
                          (2 * both_shared + 4 * (r - 2) * one_shared + (r - 2) * (r - 3) * mean * mean) /
                          (r * (r - 1));
        // Kappa is a ratio, whose divisor varies with it.
        error.bias += shares[truth] * 2 * (2 * with_own_chance + (r - 2) * mean * own_chance) / r / (1 - chance);
    }
    return error;
}

/// Subjects that make up for what the normal approximation misses, which grows as one category dominates.
/// Chosen by simulation (tests/bench/planning.cpp).
double reserve(const Design& design) {
    return std::ceil(2 / (1 - chance_agreement(design)) - 1e-9);
}

/// Two raters get Cohen's normal interval, and more get Fleiss' with Student's t.
double kappa_critical(const Design& design, double subjects) {
    return design.raters == 2 ? normal_critical(design.confidence) : student_critical(design.confidence, subjects - 1);
}

/// Whether a good part of such studies will fall short of what the published interval takes.
bool risks_adjusted_interval(const Design& design, double subjects) {
    const double accuracy = std::sqrt(design.expected);
    double unanimous = 0;
    double agreed = 0;
    const auto agreed_on = [&](double share) { return share * (design.expected + (1 - design.expected) * share); };
    for (const double share : design.shares) {
        const double guessed = (1 - accuracy) * share;
        unanimous +=
            share * std::pow(accuracy + guessed, design.raters) + (1 - share) * std::pow(guessed, design.raters);
        agreed += agreed_on(share);
    }
    const auto may_lack = [&](double share, double enough) {
        return share * subjects < enough + 2 * std::sqrt(enough);
    };
    return subjects < enough_subjects || may_lack(1 - unanimous, enough_disputed) ||
           may_lack(agreed - agreed_on(std::ranges::max(design.shares)), enough_outside_commonest);
}

/// About the adjusted limits of a study that finds `kappa`, from one agreed and one split imaginary subject.
Interval adjusted_limits(const Design& design, double kappa, double subjects) {
    const auto q = static_cast<double>(design.shares.size());
    const double r = design.raters;
    const double all = subjects + 2;
    Design padded = design;
    for (double& share : padded.shares) {
        share = (subjects * share + 2 / q) / all;
    }
    const double split = 2 * std::ceil(r / 2) * std::floor(r / 2) / (r * (r - 1));
    const double observed = (subjects * (1 - kappa) * (1 - chance_agreement(design)) + split) / all;
    const double chance = 1 - chance_agreement(padded);
    const double value = 1 - observed / chance;
    const auto influence = [&](double disagreement, double own_chance) {
        return (observed - disagreement + 2 * (1 - value) * (own_chance - chance)) / chance;
    };
    double squares = std::pow(influence(split, 1 - 1 / q), 2) +
                     subjects * kappa_error(design, kappa).variance * (1 - chance_agreement(design)) / chance;
    for (const double share : padded.shares) {
        squares += std::pow(influence(0, 1 - share), 2) / q;
    }
    const double reach = normal_critical(design.confidence) * std::sqrt(squares / (1 - value * value)) / all;
    const double right_angle = std::numbers::pi / 2;
    return {std::sin(std::max(std::asin(value) - reach, -right_angle)),
            std::sin(std::min(std::asin(value) + reach, right_angle))};
}

/// Enough for the default interval, whichever it turns out to be.
template <class Published, class Adjusted>
double subjects_for_kappa(const Design& design, double margin, Published published, Adjusted adjusted) {
    const double subjects = std::max(fewest_for_kappa, fewest_that(published) + margin);
    return risks_adjusted_interval(design, subjects) ? std::max(subjects, fewest_that(adjusted) + margin) : subjects;
}

} // namespace

double subjects_for_kappa_width(const Design& design, double half_width) {
    const double variance = kappa_error(design, design.expected).variance;
    const auto published = [&](double n) { return kappa_critical(design, n) * std::sqrt(variance / n) <= half_width; };
    const auto adjusted = [&](double n) {
        const Interval limits = adjusted_limits(design, design.expected, n);
        return limits.upper - limits.lower <= 2 * half_width;
    };
    return subjects_for_kappa(design, design.raters == 2 ? 0 : reserve(design), published, adjusted);
}

double subjects_for_kappa_power(const Design& design, double null, double power) {
    const KappaError error = kappa_error(design, design.expected);
    // The default test rejects where the interval excludes `null`, which it must still do at the estimate that `power`
    // of all studies exceed.
    const auto low_estimate = [&](double n) {
        const double low = design.expected + error.bias / n - normal_quantile(power) * std::sqrt(error.variance / n);
        return std::min(low, design.expected);
    };
    const auto published = [&](double n) {
        const double low = low_estimate(n);
        return low > null && low - null >= kappa_critical(design, n) * std::sqrt(kappa_error(design, low).variance / n);
    };
    const auto adjusted = [&](double n) {
        return low_estimate(n) > null && adjusted_limits(design, low_estimate(n), n).lower >= null;
    };
    return subjects_for_kappa(design, reserve(design), published, adjusted);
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
    return fewest_that([&](double n) {
        const double df2 = (n - 1) * (k - 1);
        const double critical = fisher_critical(2 * design.confidence - 1, n - 1, df2);
        return fisher_test(critical * mean_square_ratio(null) / mean_square_ratio(design.expected), n - 1, df2).p >=
               power;
    });
}

} // namespace agreement::inline core
