#pragma once

#include "core/coefficients/shared_estimator.hpp"

#include <vector>

namespace agreement::inline core {

/// Krippendorff's ordinal alpha: interval alpha on the mid-ranks of the ratings.
class OrdinalAlpha final : public Estimator {
public:
    OrdinalAlpha(const Sample& sample, const Method& method);

    [[nodiscard]] Estimate estimate() const override { return on_ranks_.estimate(); }
    [[nodiscard]] double value(Weights weights) const override;
    [[nodiscard]] std::vector<double> influence() const override;
    [[nodiscard]] Linearised padded(const Padding& padding) const override;
    [[nodiscard]] std::vector<double> without_each_rater() const override;

private:
    /// Besides its influence at fixed ranks, a subject moves the ranks.
    [[nodiscard]] std::vector<double> with_moving_ranks(std::vector<double> terms) const;

    SharedEstimator on_ranks_;
};

/// The distance between categories that hold these numbers of ratings.
Distance midrank_distance(std::span<const double> totals);

} // namespace agreement::inline core
