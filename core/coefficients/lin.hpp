#pragma once

#include "core/coefficients/estimator.hpp"
#include "core/inference/results.hpp"

#include <vector>

namespace agreement::inline core {

/// Of two raters' scores. Variances divide by the number of subjects.
struct Moments {
    double subjects = 0;
    double first_mean = 0;
    double second_mean = 0;
    double first_variance = 0;
    double second_variance = 0;
    double covariance = 0;

    /// A negative weight takes subjects out again.
    void add(double first, double second, double weight);
    [[nodiscard]] double correlation() const;
    [[nodiscard]] double concordance() const;
};

/// Lin's concordance correlation (1989), with the standard error as corrected in 2000.
class LinConcordance final : public Estimator {
public:
    LinConcordance(const Sample& sample, const Method& method);

    [[nodiscard]] Estimate estimate() const override { return {moments_.concordance()}; }
    [[nodiscard]] double value(Weights weights) const override { return moments(weights).concordance(); }
    /// From the jackknife, which here costs one pass.
    [[nodiscard]] std::vector<double> influence() const override;

    [[nodiscard]] Moments moments() const;
    [[nodiscard]] double standard_error() const;
    /// Both on Fisher's z scale.
    [[nodiscard]] Test test(double null) const;
    [[nodiscard]] Interval interval(double confidence) const;

private:
    [[nodiscard]] double score(std::size_t row, std::size_t rater) const;
    [[nodiscard]] Moments moments(Weights weights) const;

    double origin_;
    Moments moments_;
};

} // namespace agreement::inline core
