#include "core/coefficients/ordinal_alpha.hpp"

#include "core/ratings/ranks.hpp"
#include "core/ratings/reshape.hpp"

#include <numeric>
#include <utility>

namespace agreement::inline core {
namespace {

/// Alpha is 1 less the ratio of two sums of squares of the ranks: within the subjects, and overall.
struct RankSquares {
    std::vector<double> ranks; ///< by category, counted from the middle rank
    double ratings = 0;
    double within = 0;
    double overall = 0;

    RankSquares(const Sample& sample, Weights weights) : ranks(category_totals(sample, weights)) {
        ratings = std::reduce(ranks.begin(), ranks.end());
        double below = -ratings / 2;
        for (double& rank : ranks) {
            const double total = std::exchange(rank, below + rank / 2);
            overall += total * rank * rank;
            below += total;
        }
        for (std::size_t i = 0; i < sample.rows(); ++i) {
            const double size = sample.size_of(i);
            within += weights[i] * size / (size - 1) * squared_deviations(sample.row(i), ranks, size);
        }
    }

    [[nodiscard]] double alpha() const { return chance_corrected(within / ratings, overall / (ratings - 1)); }
};

/// The derivatives of alpha to the mid-ranks.
std::vector<double> rank_slopes(const Sample& sample) {
    const RankSquares squares(sample, sample.weights());
    std::vector<double> slopes(squares.ranks.size());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const double size = sample.size_of(i);
        double mean = 0;
        for (const Rating& rating : sample.row(i)) {
            mean += rating.count * squares.ranks[rating.category] / size;
        }
        for (const Rating& rating : sample.row(i)) {
            const double rank = squares.ranks[rating.category];
            slopes[rating.category] += 2 * sample.weight(i) * rating.count / squares.overall *
                                       (squares.within / squares.overall * rank - size / (size - 1) * (rank - mean));
        }
    }
    return slopes;
}

} // namespace

Distance midrank_distance(std::span<const double> totals) {
    return Distance::on_scores(Metric::quadratic, midranks(totals));
}

OrdinalAlpha::OrdinalAlpha(const Sample& sample, const Method& method)
    : Estimator(sample, method),
      on_ranks_(sample, {Coefficient::alpha, midrank_distance(category_totals(sample, sample.weights())), {}, {}}) {}

double OrdinalAlpha::value(Weights weights) const {
    return RankSquares(sample(), weights).alpha();
}

std::vector<double> OrdinalAlpha::influence() const {
    return with_moving_ranks(on_ranks_.influence());
}

Linearised OrdinalAlpha::padded(const Padding& padding) const {
    Linearised at_fixed_ranks = on_ranks_.padded(padding);
    return {at_fixed_ranks.estimate, with_moving_ranks(std::move(at_fixed_ranks.influence))};
}

std::vector<double> OrdinalAlpha::with_moving_ranks(std::vector<double> terms) const {
    const std::vector<double> by_total = through_midranks(rank_slopes(sample()));
    for (std::size_t i = 0; i < terms.size(); ++i) {
        for (const Rating& rating : sample().row(i)) {
            terms[i] += sample().subjects() * rating.count * by_total[rating.category];
        }
    }
    return terms;
}

std::vector<double> OrdinalAlpha::without_each_rater() const {
    // The ranks change with the rater, so the few distinct rows are summed anew, corrected for that rater's subjects.
    const Sample everyone = condensed(sample(), Coefficient::alpha);
    const RowsWith rows_with(sample(), &Rating::rater);
    std::vector<double> values;
    for (std::uint32_t rater = 0; rater < sample().raters(); ++rater) {
        const Sample rated = distinct(select_rows(sample(), rows_with(rater)));
        const Sample reduced = without_rater(rated, rater);
        Sample corrected = everyone;
        for (std::size_t j = 0; j < rated.rows(); ++j) {
            corrected.add_row(rated.row(j), -rated.weight(j));
            if (reduced.size_of(j) >= 2) {
                corrected.add_row(reduced.row(j), rated.weight(j));
            }
        }
        values.push_back(RankSquares(corrected, corrected.weights()).alpha());
    }
    return values;
}

} // namespace agreement::inline core
