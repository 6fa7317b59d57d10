#include "core/coefficients/kendall.hpp"

#include "core/inference/distributions.hpp"
#include "core/ratings/ranks.hpp"

#include <algorithm>
#include <numeric>

namespace agreement::inline core {

KendallW::KendallW(const Sample& sample, const Method& method)
    : Estimator(sample, method), level_of_rating_(sample.ratings().size()), first_level_(sample.raters() + 1) {
    const Row ratings = sample.ratings();
    std::vector<std::uint32_t> next(sample.categories() + 1);
    for (const Rating& rating : ratings) {
        ++next[rating.category + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<std::uint32_t> by_category(ratings.size());
    for (std::uint32_t j = 0; j < ratings.size(); ++j) {
        by_category[next[ratings[j].category]++] = j;
    }
    std::vector<std::uint32_t> latest(sample.raters(), UINT32_MAX);
    for (const std::uint32_t j : by_category) {
        const Rating& rating = ratings[j];
        first_level_[rating.rater + 1] += latest[rating.rater] == rating.category ? 0U : 1U;
        latest[rating.rater] = rating.category;
        level_of_rating_[j] = first_level_[rating.rater + 1] - 1;
    }
    std::partial_sum(first_level_.begin(), first_level_.end(), first_level_.begin());
    for (std::size_t j = 0; j < ratings.size(); ++j) {
        level_of_rating_[j] += first_level_[ratings[j].rater];
    }
    ranking_ = rank(sample.weights());
}

template <class Transform>
void KendallW::per_rater(std::vector<double>& by_level, Transform transform) const {
    for (std::size_t g = 0; g < sample().raters(); ++g) {
        const auto own = std::span(by_level).subspan(first_level_[g], first_level_[g + 1] - first_level_[g]);
        std::ranges::copy(transform(own), own.begin());
    }
}

KendallW::Ranking KendallW::rank(Weights weights) const {
    const std::size_t raters = sample().raters();
    Ranking ranking{std::vector<double>(first_level_.back()), std::vector<double>(weights.size())};
    for (std::size_t i = 0; i < weights.size(); ++i) {
        for (std::size_t g = 0; g < raters; ++g) {
            ranking.ranks[level_of_rating_[i * raters + g]] += weights[i];
        }
    }
    per_rater(ranking.ranks, midranks);
    const double middle = std::reduce(weights.begin(), weights.end()) / 2;
    for (double& rank : ranking.ranks) {
        rank -= middle;
    }
    for (std::size_t i = 0; i < weights.size(); ++i) {
        for (std::size_t g = 0; g < raters; ++g) {
            const double rank = ranking.ranks[level_of_rating_[i * raters + g]];
            ranking.rank_sums[i] += rank;
            ranking.squared_ranks += weights[i] * rank * rank;
        }
        ranking.squared_sums += weights[i] * ranking.rank_sums[i] * ranking.rank_sums[i];
    }
    return ranking;
}

double KendallW::value_of(const Ranking& ranking) const {
    const double most = static_cast<double>(sample().raters()) * ranking.squared_ranks;
    return most > 0 ? std::min(1.0, ranking.squared_sums / most) : undefined;
}

std::vector<double> KendallW::influence() const {
    const std::size_t raters = sample().raters();
    const double of_ranks = value_of(ranking_) * static_cast<double>(raters);
    // W times its divisor changes by a subject's own squares, and through the ranks that the subject moves.
    std::vector<double> slopes(ranking_.ranks.size());
    for (std::size_t j = 0; j < level_of_rating_.size(); ++j) {
        const std::uint32_t level = level_of_rating_[j];
        const std::size_t i = j / raters;
        slopes[level] += 2 * sample().weight(i) * (ranking_.rank_sums[i] - of_ranks * ranking_.ranks[level]);
    }
    per_rater(slopes, through_midranks);
    std::vector<double> terms(sample().rows());
    for (std::size_t i = 0; i < terms.size(); ++i) {
        double change = ranking_.rank_sums[i] * ranking_.rank_sums[i];
        for (const std::uint32_t level : std::span(level_of_rating_).subspan(i * raters, raters)) {
            change += slopes[level] - of_ranks * ranking_.ranks[level] * ranking_.ranks[level];
        }
        terms[i] = sample().subjects() * change / (static_cast<double>(raters) * ranking_.squared_ranks);
    }
    return terms;
}

std::vector<double> KendallW::without_each_subject() const {
    const std::size_t raters = sample().raters();
    const double n = sample().subjects();
    std::vector<double> ties(ranking_.ranks.size());
    for (std::size_t j = 0; j < level_of_rating_.size(); ++j) {
        ties[level_of_rating_[j]] += sample().weight(j / raters);
    }
    const auto levels_of = [&](std::size_t row) { return std::span(level_of_rating_).subspan(row * raters, raters); };
    std::vector<double> values;
    for (std::size_t out = 0; out < sample().rows(); ++out) {
        // A rater's squared ranks sum to (n³ - Σ ties³) / 12.
        Ranking rest{.squared_ranks = ranking_.squared_ranks};
        for (const std::uint32_t level : levels_of(out)) {
            rest.squared_ranks -= (n * (n - 1) - ties[level] * (ties[level] - 1)) / 4;
        }
        // The ranks on either side of the subject move half a step towards it.
        for (std::size_t i = 0; i < sample().rows(); ++i) {
            int steps = 0;
            for (std::size_t g = 0; g < raters; ++g) {
                steps += static_cast<int>(levels_of(i)[g] > levels_of(out)[g]) -
                         static_cast<int>(levels_of(i)[g] < levels_of(out)[g]);
            }
            const double sum = ranking_.rank_sums[i] - steps / 2.0;
            rest.squared_sums += (sample().weight(i) - (i == out ? 1 : 0)) * sum * sum;
        }
        values.push_back(value_of(rest));
    }
    return values;
}

Test KendallW::test() const {
    const double df = sample().subjects() - 1;
    return chi_squared_test(static_cast<double>(sample().raters()) * df * value_of(ranking_), df);
}

} // namespace agreement::inline core
