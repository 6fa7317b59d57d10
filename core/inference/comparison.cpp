#include "core/inference/comparison.hpp"

#include "core/inference/bounds.hpp"
#include "core/inference/distributions.hpp"
#include "core/inference/wald.hpp"

#include <boost/math/tools/minima.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace agreement::inline core {
namespace {

/// Row by row. Each study keeps its own standard error; its subjects' influence gives the correlations.
std::vector<double> covariances_of(const std::vector<ComparedFit>& studies) {
    struct Term {
        std::size_t study;
        double value;
    };
    const std::size_t size = studies.size();
    std::vector<double> covariances(size * size);
    std::vector<std::vector<Term>> of_subject;
    for (std::size_t a = 0; a < size; ++a) {
        const double error = studies[a].fit->standard_error();
        covariances[a * size + a] = error * error;
        if (studies[a].subjects.empty() || !(error > 0)) {
            continue;
        }
        const std::vector<double> terms = studies[a].fit->influence();
        const double scale = error / std::sqrt(std::transform_reduce(terms.begin(), terms.end(), terms.begin(), 0.0));
        of_subject.resize(std::max<std::size_t>(of_subject.size(), std::ranges::max(studies[a].subjects) + 1));
        for (std::size_t i = 0; i < terms.size(); ++i) {
            std::vector<Term>& earlier = of_subject[studies[a].subjects[i]];
            for (const Term& other : earlier) {
                if (other.study != a) {
                    covariances[a * size + other.study] += other.value * terms[i] * scale;
                    covariances[other.study * size + a] = covariances[a * size + other.study];
                }
            }
            earlier.push_back({a, terms[i] * scale});
        }
    }
    return covariances;
}

bool share_subjects(const std::vector<ComparedFit>& studies) {
    std::vector<bool> seen;
    for (const ComparedFit& study : studies) {
        for (const std::size_t subject : study.subjects) {
            seen.resize(std::max(seen.size(), subject + 1));
            if (seen[subject]) {
                return true;
            }
            seen[subject] = true;
        }
    }
    return false;
}

/// A Wald statistic divided by `divisor` follows the F distribution with `df` in the denominator.
struct SmallSampleLaw {
    double divisor;
    double df;
};

double df_of(const ComparedFit& study) {
    return study.fit->counted() - 1;
}

/// Hotelling's for studies that share subjects, and Welch's for independent ones.
SmallSampleLaw small_sample_law(const std::vector<ComparedFit>& studies, const std::vector<double>& covariances,
                                double contrasts) {
    const std::size_t size = studies.size();
    if (share_subjects(studies)) {
        const double df = df_of(std::ranges::min(studies, {}, df_of));
        return {contrasts * df / (df - contrasts + 1), df - contrasts + 1};
    }
    double precision = 0;
    for (std::size_t a = 0; a < size; ++a) {
        precision += 1 / covariances[a * size + a];
    }
    double doubt = 0;
    for (std::size_t a = 0; a < size; ++a) {
        doubt += std::pow(1 - 1 / covariances[a * size + a] / precision, 2) / df_of(studies[a]);
    }
    doubt /= contrasts * (contrasts + 2);
    return {contrasts * (1 + 2 * (contrasts - 1) * doubt), 1 / (3 * doubt)};
}

/// Row by row. The imaginary subjects of one study have nothing to do with those of another, and many
/// correlations that rest on a few influential subjects are mostly noise, so both shrink them.
std::vector<double> adjusted_correlations(const std::vector<ComparedFit>& studies, std::vector<double> covariances) {
    const std::size_t size = studies.size();
    std::vector<double> scales;
    for (std::size_t a = 0; a < size; ++a) {
        const double variance = covariances[a * size + a];
        const Fit& fit = *studies[a].fit;
        const double support = std::min(df_of(studies[a]), 2 * fit.effective_subjects());
        const double trusted = fit.adjusted()->real_share() * support / (support + static_cast<double>(size - 1));
        scales.push_back(variance > 0 ? std::sqrt(trusted / variance) : 0);
    }
    for (std::size_t a = 0; a < size; ++a) {
        for (std::size_t b = 0; b < size; ++b) {
            covariances[a * size + b] = a == b ? 1 : covariances[a * size + b] * scales[a] * scales[b];
        }
    }
    return covariances;
}

/// The adjusted intervals of two studies, combined into one of their difference.
struct AdjustedDifference {
    const Fit& first;
    const Fit& second;
    double correlation;

    [[nodiscard]] Interval limits(double critical) const {
        const Interval of_first = first.adjusted()->limits(critical);
        const Interval of_second = second.adjusted()->limits(critical);
        const auto reach = [&](double a, double b) {
            return std::sqrt(std::max(0.0, a * a + b * b - 2 * correlation * a * b));
        };
        const double value = first.value() - second.value();
        const double lower = value - reach(first.value() - of_first.lower, of_second.upper - second.value());
        const double upper = value + reach(of_first.upper - first.value(), second.value() - of_second.lower);
        const Interval first_bounds = bounds_of(first.method(), first.value());
        const Interval second_bounds = bounds_of(second.method(), second.value());
        return {std::max(lower, first_bounds.lower - second_bounds.upper),
                std::min(upper, first_bounds.upper - second_bounds.lower)};
    }

    /// The critical value at which a limit reaches `null`. The search starts from `critical`, so that it ends on the
    /// right side of it even where a strong correlation keeps the limits from widening steadily.
    [[nodiscard]] double score(double null, double critical) const {
        const auto excludes = [&](double z) {
            const Interval found = limits(z);
            return null < found.lower || null > found.upper;
        };
        if (!excludes(0) && !excludes(critical)) {
            return 0;
        }
        constexpr double beyond_any_score = 1e9;
        double low = 0;
        double high = critical;
        while (excludes(high) && high < beyond_any_score) {
            low = std::exchange(high, 2 * high);
        }
        for (int bit = 0; bit < std::numeric_limits<double>::digits; ++bit) {
            const double middle = (low + high) / 2;
            (excludes(middle) ? low : high) = middle;
        }
        const double score = high < beyond_any_score ? high : std::numeric_limits<double>::infinity();
        return std::copysign(score, first.value() - second.value() - null);
    }
};

/// A score whose error rests on a few subjects spreads more than a normal one, which adds up over many groups.
/// Chosen by simulation (tests/bench/planning.cpp).
double spread_of_score(const ComparedFit& study) {
    constexpr double excess = 3;
    constexpr double made_up_by_padding = 5;
    return std::sqrt(1 + excess / (study.fit->effective_subjects() + made_up_by_padding));
}

/// The least sum of squared scores that one common value leaves, much as in a likelihood-ratio test.
Test adjusted_equality_test(const std::vector<ComparedFit>& studies) {
    const bool are_related = share_subjects(studies);
    const Decorrelation decorrelation(
        studies.size(), are_related ? adjusted_correlations(studies, covariances_of(studies)) : std::vector<double>());
    std::vector<double> spreads(studies.size());
    std::ranges::transform(studies, spreads.begin(), spread_of_score);
    const auto squares_at = [&](double common) {
        // A value outside a study's range scores infinitely, which the search can't take.
        constexpr double largest_score = 1e6;
        std::vector<double> scores(studies.size());
        std::ranges::transform(studies, spreads, scores.begin(), [&](const ComparedFit& study, double spread) {
            return std::clamp(study.fit->adjusted()->score(common) / spread, -largest_score, largest_score);
        });
        return decorrelation.squares_of(std::move(scores));
    };
    const auto [lowest, highest] =
        std::ranges::minmax(studies, {}, [](const ComparedFit& one) { return one.fit->value(); });
    const double least = boost::math::tools::brent_find_minima(squares_at, lowest.fit->value(), highest.fit->value(),
                                                               std::numeric_limits<double>::digits / 2)
                             .second;
    return chi_squared_test(least, decorrelation.rank() - 1);
}

Test published_equality_test(const std::vector<ComparedFit>& studies) {
    if (std::ranges::any_of(studies, [](const ComparedFit& study) { return !(study.fit->standard_error() > 0); })) {
        return {Law::chi_squared};
    }
    const std::size_t size = studies.size();
    const std::vector<double> of_studies = covariances_of(studies);
    std::vector<double> contrasts;
    std::vector<double> covariances;
    for (std::size_t a = 1; a < size; ++a) {
        contrasts.push_back(studies[a].fit->value() - studies[0].fit->value());
        for (std::size_t b = 1; b < size; ++b) {
            covariances.push_back(of_studies[a * size + b] - of_studies[a] - of_studies[b] + of_studies[0]);
        }
    }
    Test test = wald_test(std::move(contrasts), std::move(covariances));
    const SmallSampleLaw law = small_sample_law(studies, of_studies, test.df1);
    test.p = law.df > 0 ? fisher_test(test.statistic / law.divisor, test.df1, law.df).p : undefined;
    return test;
}

bool all_have_adjusted(const std::vector<ComparedFit>& studies) {
    return std::ranges::all_of(studies, [](const ComparedFit& study) { return study.fit->adjusted() != nullptr; });
}

} // namespace

ComparisonMethod comparison_method(const std::vector<ComparedFit>& studies) {
    if (studies.front().fit->choice().is_as_published()) {
        return ComparisonMethod::published;
    }
    const auto is_too_small = [](const ComparedFit& study) { return study.fit->paired() < fewest_adjusted_subjects; };
    return std::ranges::any_of(studies, is_too_small) ? ComparisonMethod::none : ComparisonMethod::adjusted;
}

Difference difference(const ComparedFit& first, const ComparedFit& second, double null) {
    const std::vector<ComparedFit> both{first, second};
    const std::vector<double> covariances = covariances_of(both);
    const double apart = covariances[0] + covariances[3];
    const double variance = apart - 2 * covariances[1];
    const double error = variance <= 1e-12 * apart ? 0 : std::sqrt(variance);
    const double value = first.fit->value() - second.fit->value();
    Difference found{comparison_method(both), value, error,
                     covariances[1] / std::sqrt(covariances[0] * covariances[3])};
    const double confidence = first.fit->choice().confidence;
    if (found.method == ComparisonMethod::published && covariances[0] > 0 && covariances[3] > 0) {
        const double df = small_sample_law(both, covariances, 1).df;
        const double reach = student_critical(confidence, df) * error;
        found.interval = {value - reach, value + reach};
        found.test = student_test(error > 0 ? (value - null) / error : undefined, df);
    } else if (all_have_adjusted(both)) {
        const AdjustedDifference adjusted{*first.fit, *second.fit, adjusted_correlations(both, covariances)[1]};
        const double critical = normal_critical(confidence);
        found.interval = adjusted.limits(critical);
        if (std::exchange(found.method, ComparisonMethod::adjusted) == ComparisonMethod::adjusted) {
            found.test = normal_test(adjusted.score(null, critical));
        }
    }
    return found;
}

std::optional<Interval> adjusted_difference(const ComparedFit& first, const ComparedFit& second) {
    const std::vector<ComparedFit> both{first, second};
    if (!all_have_adjusted(both)) {
        return std::nullopt;
    }
    return AdjustedDifference{*first.fit, *second.fit, adjusted_correlations(both, covariances_of(both))[1]}.limits(
        normal_critical(first.fit->choice().confidence));
}

Test equality_test(const std::vector<ComparedFit>& studies) {
    if (studies.size() < 2) {
        return {Law::chi_squared};
    }
    if (comparison_method(studies) == ComparisonMethod::published) {
        return published_equality_test(studies);
    }
    if (!all_have_adjusted(studies)) {
        return {Law::chi_squared};
    }
    return studies.size() == 2 ? chi_squared_test(std::pow(difference(studies[0], studies[1], 0).test.statistic, 2), 1)
                               : adjusted_equality_test(studies);
}

} // namespace agreement::inline core
