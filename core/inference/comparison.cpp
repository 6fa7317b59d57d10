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

} // namespace

Difference difference(const Study& first, const Study& second, double confidence, double null) {
    const std::vector<double> covariances = covariances_of({first, second});
    const double apart = covariances[0] + covariances[3];
    const double variance = apart - 2 * covariances[1];
    const double error = variance <= 1e-12 * apart ? 0 : std::sqrt(variance);
    const double value = first.fit->value() - second.fit->value();
    const double reach = normal_critical(confidence) * error;
    return {value,
            error,
            covariances[1] / std::sqrt(covariances[0] * covariances[3]),
            {value - reach, value + reach},
            normal_test(error > 0 ? (value - null) / error : undefined)};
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
    return wald_test(std::move(contrasts), std::move(covariances));
}

} // namespace agreement
