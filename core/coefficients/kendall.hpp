#pragma once

#include "core/coefficients/estimator.hpp"
#include "core/inference/results.hpp"

#include <cstdint>
#include <vector>

namespace agreement::inline core {

/// Kendall's coefficient of concordance, corrected for ties. Only the order of the categories matters.
class KendallW final : public Estimator {
public:
    /// Ranks are counted from the middle rank.
    struct Ranking {
        std::vector<double> ranks;     ///< by level
        std::vector<double> rank_sums; ///< by row
        double squared_sums = 0;
        double squared_ranks = 0;
    };

    KendallW(const Sample& sample, const Method& method);

    [[nodiscard]] Estimate estimate() const override { return {value_of(ranking_)}; }
    [[nodiscard]] double value(Weights weights) const override { return value_of(rank(weights)); }
    [[nodiscard]] std::vector<double> influence() const override;
    [[nodiscard]] std::vector<double> without_each_subject() const override;

    [[nodiscard]] const Ranking& ranking() const { return ranking_; }
    /// Counted from 1.
    [[nodiscard]] double rank_of(std::size_t row, std::size_t rater) const {
        return ranking_.ranks[level_of_rating_[row * sample().raters() + rater]] + (sample().subjects() + 1) / 2;
    }
    /// Friedman's test of no concordance.
    [[nodiscard]] Test test() const;

private:
    [[nodiscard]] Ranking rank(Weights weights) const;
    [[nodiscard]] double value_of(const Ranking& ranking) const;
    /// Applies `transform` to each rater's stretch of a vector by level.
    template <class Transform>
    void per_rater(std::vector<double>& by_level, Transform transform) const;

    /// A level is a category that one rater used. Each rater's levels are consecutive and rising.
    std::vector<std::uint32_t> level_of_rating_;
    std::vector<std::uint32_t> first_level_;
    Ranking ranking_;
};

} // namespace agreement::inline core
