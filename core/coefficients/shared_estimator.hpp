#pragma once

#include "core/coefficients/estimator.hpp"

#include <vector>

namespace agreement::inline core {

/// Fleiss, Scott, Conger, Gwet, Brennan-Prediger, percent agreement and Krippendorff's alpha. They share the observed
/// disagreement and Gwet's linearisation, and differ in what they expect by chance.
class SharedEstimator final : public Estimator {
public:
    SharedEstimator(const Sample& sample, const Method& method);

    [[nodiscard]] Estimate estimate() const override;
    [[nodiscard]] double value(Weights weights) const override;
    [[nodiscard]] std::vector<double> influence() const override;
    [[nodiscard]] Linearised padded(const Padding& padding) const override;
    [[nodiscard]] std::vector<double> without_each_rater() const override;

    /// The influence as Gwet publishes it. It holds the share of paired subjects fixed, which adds spread that the
    /// estimate doesn't have if some subjects are rated once.
    [[nodiscard]] std::vector<double> published_influence() const;
    /// The shares of the categories that chance agreement rests on, over all raters.
    [[nodiscard]] std::vector<double> shares() const;

private:
    /// Sums over subjects, so that a subject can be taken out again. Alpha counts ratings, the others subjects.
    struct Totals {
        double counted = 0;
        double paired = 0;
        double disagreement = 0;
        std::vector<double> margins; ///< by category; for Conger by rater, then category
    };

    /// A subject's own chance disagreement is `base` plus a term from `by_margin` for each of its ratings.
    struct Chance {
        double disagreement = undefined;
        double base = 0;
        std::vector<double> by_margin;
    };

    [[nodiscard]] bool is(Coefficient coefficient) const { return method().coefficient == coefficient; }
    [[nodiscard]] Totals totals(Weights weights) const;
    void add(Totals& totals, Row row, double size, double disagreement, double weight) const;
    [[nodiscard]] Chance pooled_chance(const Totals& totals) const;
    [[nodiscard]] Chance conger_chance(const Totals& totals) const;
    [[nodiscard]] Chance chance(const Totals& totals) const;
    [[nodiscard]] Estimate estimate(const Totals& totals, const Chance& chance) const;
    [[nodiscard]] std::vector<double> influence(const Totals& totals, const Chance& chance) const;

    std::size_t rater_stride_;
    std::vector<double> disagreements_;
    Totals totals_;
    Chance chance_;
};

/// For each category, the disagreement that the method expects by chance between it and ratings with these shares.
std::vector<double> chance_by_category(Coefficient coefficient, const Distance& distance,
                                       std::span<const double> shares);

} // namespace agreement::inline core
