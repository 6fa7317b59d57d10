#pragma once

#include "core/coefficients/estimator.hpp"
#include "core/inference/results.hpp"

#include <vector>

namespace agreement::inline core {

struct Anova {
    double subjects = 0;
    double raters = 0;
    /// Mean squares. In the one-way model `error` is the one within subjects.
    double between_subjects = undefined;
    double between_raters = undefined;
    double error = undefined;
    double error_df = 0;
};

/// The intraclass correlations of Shrout and Fleiss (1979), with the inference of McGraw and Wong (1996).
class Icc final : public Estimator {
public:
    Icc(const Sample& sample, const Method& method);

    [[nodiscard]] Estimate estimate() const override { return {value_of(sums_)}; }
    [[nodiscard]] double value(Weights weights) const override { return value_of(sums(weights)); }
    /// From the jackknife, which here costs one pass.
    [[nodiscard]] std::vector<double> influence() const override;

    [[nodiscard]] Anova anova() const { return anova_of(sums_); }
    [[nodiscard]] Test test(double null) const;
    /// A lower limit may be minus infinity.
    [[nodiscard]] Interval interval(double confidence) const;

private:
    /// Of scores less their rater's mean in the whole sample, which keeps the squares accurate.
    struct Sums {
        double subjects = 0;
        double means = 0;
        double squared_means = 0;
        double squared_residuals = 0;
        std::vector<double> residuals; ///< by rater
    };

    void add(Sums& sums, Row row, double weight) const;
    [[nodiscard]] Sums sums(Weights weights) const;
    [[nodiscard]] Anova anova_of(const Sums& sums) const;
    [[nodiscard]] double correlation(const Anova& anova, double between_subjects) const;
    [[nodiscard]] double value_of(const Sums& sums) const;

    double origin_ = 0;
    double noise_ = 0;
    std::vector<double> rater_means_;
    Sums sums_;
};

} // namespace agreement::inline core
