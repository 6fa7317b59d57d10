#pragma once

#include "core/coefficients/estimator.hpp"

#include <cstdint>
#include <vector>

namespace agreement::inline core {

/// The mean of Cohen's kappa over the pairs of raters that share a subject: Light's kappa, and Cohen's for two.
class PairwiseKappa final : public Estimator {
public:
    PairwiseKappa(const Sample& sample, const Method& method);

    [[nodiscard]] Estimate estimate() const override { return mean_of(pairs_); }
    [[nodiscard]] double value(Weights weights) const override { return mean_of(tally(weights)).value; }
    [[nodiscard]] std::vector<double> influence() const override { return influence(pairs_); }
    [[nodiscard]] Linearised padded(const Padding& padding) const override;
    [[nodiscard]] std::vector<double> without_each_subject() const override;
    [[nodiscard]] std::vector<double> without_each_rater() const override;

    /// Of two raters: the standard error if kappa is 0 (Fleiss, Cohen and Everitt, 1969).
    [[nodiscard]] double null_standard_error() const;
    /// Of two raters: the largest unweighted kappa that their margins allow.
    [[nodiscard]] double maximum() const;

private:
    struct Pair {
        double subjects = 0;
        double observed = 0; ///< disagreement
        double chance = 0;   ///< disagreement
    };
    struct PairSum;
    struct Pairs {
        std::vector<Pair> pairs;
        std::vector<double> margins; ///< by pair, then first or second rater, then category
    };

    [[nodiscard]] std::span<const double> margin(const Pairs& tallied, std::size_t pair, std::size_t side) const;
    /// Per category of one side of a pair, the mean distance to the ratings of the other side.
    [[nodiscard]] std::vector<double> to_other_side(const Pairs& tallied, std::size_t pair, std::size_t side) const;
    [[nodiscard]] Pairs tally(Weights weights) const;
    /// Sets the pair's subjects and chance disagreement from its margins.
    void follow_margins(Pairs& tallied, std::size_t pair) const;
    [[nodiscard]] std::vector<double> influence(const Pairs& tallied) const;
    [[nodiscard]] static Estimate mean_of(const Pairs& tallied);

    Pairs pairs_;
};

} // namespace agreement::inline core
