#include "core/diagnostics/raters.hpp"

#include "core/coefficients/lin.hpp"
#include "core/ratings/reshape.hpp"

namespace agreement::inline core {

std::vector<RaterProfile> rater_profiles(const Sample& sample, const Distance& distance,
                                         std::span<const double> scores) {
    std::vector<RaterProfile> profiles(sample.raters());
    std::vector<double> pairs(sample.raters());
    std::vector<double> disagreement(sample.raters());
    std::vector<Moments> beside_others(sample.raters());
    RowPool pool(sample.categories());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const Row counts = pool(sample.row(i));
        const double weight = sample.weight(i);
        const double others = sample.size_of(i) - 1;
        double score_sum = 0;
        for (const Rating& rating : scores.empty() ? Row() : counts) {
            score_sum += rating.count * scores[rating.category];
        }
        for (const Rating& own : sample.row(i)) {
            profiles[own.rater].ratings += weight;
            pairs[own.rater] += weight * others;
            for (const Rating& other : counts) {
                // Weights that are not symmetric are for two raters, with the first one down.
                disagreement[own.rater] +=
                    weight * other.count *
                    (own.rater == 0 ? distance(own.category, other.category) : distance(other.category, own.category));
            }
            if (!scores.empty() && others > 0) {
                const double score = scores[own.category];
                beside_others[own.rater].add(score, (score_sum - score) / others, weight);
            }
        }
    }
    for (std::size_t g = 0; g < profiles.size(); ++g) {
        profiles[g].agreement = 1 - disagreement[g] / pairs[g];
        if (beside_others[g].subjects > 0) {
            profiles[g].correlation = beside_others[g].correlation();
            profiles[g].mean_difference = beside_others[g].first_mean - beside_others[g].second_mean;
        }
    }
    return profiles;
}

std::vector<double> rater_margins(const Sample& sample) {
    std::vector<double> margins(sample.raters() * sample.categories());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        for (const Rating& rating : sample.row(i)) {
            margins[rating.rater * sample.categories() + rating.category] += sample.weight(i);
        }
    }
    return margins;
}

} // namespace agreement::inline core
