#include "core/inference/comparison.hpp"

#include "core/inference/distributions.hpp"
#include "core/inference/wald.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace agreement {
namespace {

/// Row by row. Each study keeps its own standard error; its subjects' influence gives the correlations.
std::vector<double> covariances_of(const std::vector<Study>& studies) {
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

bool share_subjects(const std::vector<Study>& studies) {
    std::vector<bool> seen;
    for (const Study& study : studies) {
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

/// Hotelling's for studies that share subjects, and Welch's for independent ones.
SmallSampleLaw small_sample_law(const std::vector<Study>& studies, const std::vector<double>& covariances,
                                double contrasts) {
    const std::size_t size = studies.size();
    const auto df_of = [](const Study& study) { return study.fit->sample().subjects() - 1; };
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

} // namespace

Difference difference(const Study& first, const Study& second, double confidence, double null) {
    const std::vector<double> covariances = covariances_of({first, second});
    const double apart = covariances[0] + covariances[3];
    const double variance = apart - 2 * covariances[1];
    const double error = variance <= 1e-12 * apart ? 0 : std::sqrt(variance);
    const double value = first.fit->value() - second.fit->value();
    const double correlation = covariances[1] / std::sqrt(covariances[0] * covariances[3]);
    if (const bool both_vary = covariances[0] > 0 && covariances[3] > 0; !both_vary) {
        const auto limits = adjusted_difference(*first.fit, *second.fit, correlation, confidence);
        return {value, error, correlation, limits.value_or(Interval{}), {}};
    }
    const double df = small_sample_law({first, second}, covariances, 1).df;
    const double reach = student_critical(confidence, df) * error;
    return {value,
            error,
            correlation,
            {value - reach, value + reach},
            student_test(error > 0 ? (value - null) / error : undefined, df)};
}

std::optional<Interval> adjusted_difference(const Fit& first, const Fit& second, double correlation,
                                            double confidence) {
    const std::optional<Interval> of_first = first.interval({IntervalMethod::adjusted, confidence});
    const std::optional<Interval> of_second = second.interval({IntervalMethod::adjusted, confidence});
    if (!of_first || !of_second) {
        return std::nullopt;
    }
    const auto reach = [r = std::isnan(correlation) ? 0 : correlation](double a, double b) {
        return std::sqrt(std::max(0.0, a * a + b * b - 2 * r * a * b));
    };
    const double value = first.value() - second.value();
    return Interval{value - reach(first.value() - of_first->lower, of_second->upper - second.value()),
                    value + reach(of_first->upper - first.value(), second.value() - of_second->lower)};
}

Test equality_test(const std::vector<Study>& studies) {
    const auto unusable = [](const Study& study) { return !(study.fit->standard_error() > 0); };
    if (studies.size() < 2 || std::ranges::any_of(studies, unusable)) {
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

} // namespace agreement
