#include "core/coefficients/ordinal_alpha.hpp"

#include "core/ratings/ranks.hpp"
#include "core/ratings/reshape.hpp"

#include <numeric>

namespace agreement {
namespace {

Method alpha_on_midranks(std::span<const double> totals) {
    return {Coefficient::alpha, midrank_distance(totals), {}, {}};
}

double ordinal_alpha(const Sample& sample, Weights weights) {
    return SharedEstimator(sample, alpha_on_midranks(category_totals(sample, weights))).value(weights);
}

} // namespace

Distance midrank_distance(std::span<const double> totals) {
    return Distance::on_scores(Metric::quadratic, midranks(totals));
}

OrdinalAlpha::OrdinalAlpha(const Sample& sample, const Method& method)
    : Estimator(sample, method), totals_(category_totals(sample, sample.weights())),
      on_ranks_(sample, alpha_on_midranks(totals_)) {}

double OrdinalAlpha::value(Weights weights) const {
    return ordinal_alpha(sample(), weights);
}

std::vector<double> OrdinalAlpha::influence() const {
    // Alpha is 1 - within / overall, two sums of squares of the ranks. A subject also moves those ranks.
    const std::vector<double> ranks = midranks(totals_);
    std::vector<double> slopes(ranks.size());
    double within = 0;
    for (std::size_t i = 0; i < sample().rows(); ++i) {
        const double size = sample().size_of(i);
        double mean = 0;
        for (const Rating& rating : sample().row(i)) {
            mean += rating.count * ranks[rating.category] / size;
        }
        for (const Rating& rating : sample().row(i)) {
            const double deviation = ranks[rating.category] - mean;
            const double pull = sample().weight(i) * rating.count * size / (size - 1) * deviation;
            within += pull * deviation;
            slopes[rating.category] += 2 * pull;
        }
    }
    const double middle = std::reduce(totals_.begin(), totals_.end()) / 2;
    double overall = 0;
    for (std::size_t k = 0; k < ranks.size(); ++k) {
        overall += totals_[k] * (ranks[k] - middle) * (ranks[k] - middle);
    }
    for (std::size_t k = 0; k < ranks.size(); ++k) {
        slopes[k] = (within / overall * 2 * totals_[k] * (ranks[k] - middle) - slopes[k]) / overall;
    }
    const std::vector<double> by_total = through_midranks(slopes);
    std::vector<double> terms = on_ranks_.influence();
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
        values.push_back(ordinal_alpha(corrected, corrected.weights()));
    }
    return values;
}

} // namespace agreement
