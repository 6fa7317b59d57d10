#include "core/coefficients/lin.hpp"

#include "core/inference/distributions.hpp"

#include <algorithm>
#include <cmath>

namespace agreement::inline core {

void Moments::add(double first, double second, double weight) {
    subjects += weight;
    const double part = weight / subjects;
    const double first_step = first - first_mean;
    const double second_step = second - second_mean;
    first_mean += part * first_step;
    second_mean += part * second_step;
    first_variance = (1 - part) * (first_variance + part * first_step * first_step);
    second_variance = (1 - part) * (second_variance + part * second_step * second_step);
    covariance = (1 - part) * (covariance + part * first_step * second_step);
}

double Moments::correlation() const {
    const double spread = std::sqrt(first_variance) * std::sqrt(second_variance);
    return spread > 0 ? std::clamp(covariance / spread, -1.0, 1.0) : undefined;
}

double Moments::concordance() const {
    const double total = first_variance + second_variance + std::pow(first_mean - second_mean, 2);
    return subjects >= 2 && total > 0 ? std::clamp(2 * covariance / total, -1.0, 1.0) : undefined;
}

LinConcordance::LinConcordance(const Sample& sample, const Method& method)
    : Estimator(sample, method), origin_(sample.rows() > 0 ? method.scores[sample.row(0).front().category] : 0),
      moments_(moments(sample.weights())) {}

double LinConcordance::score(std::size_t row, std::size_t rater) const {
    return method().scores[sample().row(row)[rater].category] - origin_;
}

Moments LinConcordance::moments(Weights weights) const {
    Moments moments;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (weights[i] != 0) {
            moments.add(score(i, 0), score(i, 1), weights[i]);
        }
    }
    return moments;
}

Moments LinConcordance::moments() const {
    Moments moments = moments_;
    moments.first_mean += origin_;
    moments.second_mean += origin_;
    return moments;
}

std::vector<double> LinConcordance::influence() const {
    const double whole = moments_.concordance();
    std::vector<double> terms(sample().rows());
    for (std::size_t i = 0; i < terms.size(); ++i) {
        Moments others = moments_;
        others.add(score(i, 0), score(i, 1), -1);
        terms[i] = others.subjects * (whole - others.concordance());
    }
    return terms;
}

double LinConcordance::standard_error() const {
    const double c = moments_.concordance();
    const double rho = moments_.correlation();
    if (moments_.subjects < 3 || std::isnan(rho)) {
        return undefined;
    }
    const double spread = std::sqrt(moments_.first_variance) * std::sqrt(moments_.second_variance);
    const double squared_shift = std::pow(moments_.first_mean - moments_.second_mean, 2);
    const double u = squared_shift / spread;
    const double b = 2 * spread / (moments_.first_variance + moments_.second_variance + squared_shift);
    const double variance =
        (1 - rho * rho) * b * b * (1 - c * c) + 2 * c * c * b * (1 - c) * u - std::pow(c * b * u, 2) / 2;
    return std::sqrt(std::max(variance, 0.0) / (moments_.subjects - 2));
}

Test LinConcordance::test(double null) const {
    const double c = moments_.concordance();
    const double error = standard_error();
    return normal_test(error > 0 ? (std::atanh(c) - std::atanh(null)) * (1 - c * c) / error : undefined);
}

Interval LinConcordance::interval(double confidence) const {
    const double c = moments_.concordance();
    if (std::abs(c) == 1) {
        return {c, c};
    }
    const double reach = normal_critical(confidence) * standard_error() / (1 - c * c);
    return {std::tanh(std::atanh(c) - reach), std::tanh(std::atanh(c) + reach)};
}

} // namespace agreement::inline core
