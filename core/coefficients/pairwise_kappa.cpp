#include "core/coefficients/pairwise_kappa.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace agreement::inline core {
namespace {

std::size_t pair_number(std::size_t first, std::size_t second) {
    return second * (second - 1) / 2 + first;
}

/// Calls `visit(pair, first category, second category)` for every two ratings of a row.
template <class Visit>
void for_each_rating_pair(Row row, Visit visit) {
    for (std::size_t b = 1; b < row.size(); ++b) {
        for (const Rating& first : row.first(b)) {
            visit(pair_number(first.rater, row[b].rater), first.category, row[b].category);
        }
    }
}

} // namespace

/// The kappas of the pairs that share a subject, such that a pair can be taken out again.
struct PairwiseKappa::PairSum {
    double kappas = 0;
    double defined = 0;
    double spoiled = 0;

    void add(const Pair& pair, double sign) {
        const double kappa = chance_corrected(pair.observed, pair.chance);
        if (pair.subjects > 0) {
            kappas += std::isnan(kappa) ? 0 : sign * kappa;
            (std::isnan(kappa) ? spoiled : defined) += sign;
        }
    }
    [[nodiscard]] double mean() const { return spoiled == 0 && defined > 0 ? kappas / defined : undefined; }
};

PairwiseKappa::PairwiseKappa(const Sample& sample, const Method& method)
    : Estimator(sample, method), pairs_(tally(sample.weights())) {}

std::span<const double> PairwiseKappa::margin(const Pairs& tallied, std::size_t pair, std::size_t side) const {
    const std::size_t q = sample().categories();
    return std::span(tallied.margins).subspan((2 * pair + side) * q, q);
}

std::vector<double> PairwiseKappa::to_other_side(const Pairs& tallied, std::size_t pair, std::size_t side) const {
    std::vector<double> means = method().distance.expected(margin(tallied, pair, 1 - side), side == 1);
    for (double& mean : means) {
        mean /= tallied.pairs[pair].subjects;
    }
    return means;
}

PairwiseKappa::Pairs PairwiseKappa::tally(Weights weights) const {
    const std::size_t q = sample().categories();
    const std::size_t count = pair_number(0, sample().raters());
    const Distance& distance = method().distance;
    Pairs tallied{std::vector<Pair>(count), std::vector<double>(2 * count * q)};
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const double weight = weights[i];
        for_each_rating_pair(weight == 0 ? Row() : sample().row(i), [&](std::size_t p, auto k, auto l) {
            tallied.pairs[p].observed += weight * distance(k, l);
            tallied.margins[2 * p * q + k] += weight;
            tallied.margins[(2 * p + 1) * q + l] += weight;
        });
    }
    for (std::size_t p = 0; p < count; ++p) {
        follow_margins(tallied, p);
        Pair& pair = tallied.pairs[p];
        pair.observed /= pair.subjects > 0 ? pair.subjects : 1;
    }
    return tallied;
}

void PairwiseKappa::follow_margins(Pairs& tallied, std::size_t pair) const {
    const std::span<const double> first = margin(tallied, pair, 0);
    const double subjects = tallied.pairs[pair].subjects = std::reduce(first.begin(), first.end());
    if (subjects > 0) {
        const std::vector<double> means = to_other_side(tallied, pair, 0);
        tallied.pairs[pair].chance = std::transform_reduce(first.begin(), first.end(), means.begin(), 0.0) / subjects;
    }
}

Linearised PairwiseKappa::padded(const Padding& padding) const {
    const std::size_t q = sample().categories();
    Pairs tallied = pairs_;
    for (std::size_t p = 0; p < tallied.pairs.size(); ++p) {
        pad_margin(std::span(tallied.margins).subspan(2 * p * q, q), padding);
        pad_margin(std::span(tallied.margins).subspan((2 * p + 1) * q, q), padding);
        follow_margins(tallied, p);
        double& observed = tallied.pairs[p].observed;
        observed = (observed + padding.per_paired * padding.disagreement) / (1 + padding.per_paired);
    }
    return {mean_of(tallied), influence(tallied)};
}

Estimate PairwiseKappa::mean_of(const Pairs& tallied) {
    Estimate sum{0, 0, 0};
    double count = 0;
    for (const Pair& pair : tallied.pairs) {
        if (pair.subjects > 0) {
            ++count;
            sum.value += chance_corrected(pair.observed, pair.chance);
            sum.observed_agreement += 1 - pair.observed;
            sum.chance_agreement += 1 - pair.chance;
        }
    }
    return {sum.value / count, sum.observed_agreement / count, sum.chance_agreement / count};
}

std::vector<double> PairwiseKappa::influence(const Pairs& tallied) const {
    const std::size_t q = sample().categories();
    const std::vector<Pair>& pairs = tallied.pairs;
    const auto shared = static_cast<double>(std::ranges::count_if(pairs, [](const Pair& p) { return p.subjects > 0; }));
    // A pair's term is: margin_terms of the two categories, less distance_factor times their distance.
    std::vector<double> margin_terms(tallied.margins.size());
    std::vector<double> distance_factors(pairs.size());
    for (std::size_t p = 0; p < pairs.size(); ++p) {
        const Pair& pair = pairs[p];
        for (std::size_t side = 0; pair.subjects > 0 && side < 2; ++side) {
            distance_factors[p] = sample().subjects() / pair.subjects / shared / pair.chance;
            const std::vector<double> means = to_other_side(tallied, p, side);
            for (std::size_t k = 0; k < q; ++k) {
                margin_terms[(2 * p + side) * q + k] =
                    distance_factors[p] * pair.observed * (means[k] / pair.chance - 0.5);
            }
        }
    }
    const Distance& distance = method().distance;
    std::vector<double> terms(sample().rows());
    for (std::size_t i = 0; i < terms.size(); ++i) {
        double term = 0;
        for_each_rating_pair(sample().row(i), [&](std::size_t p, auto k, auto l) {
            term +=
                margin_terms[2 * p * q + k] + margin_terms[(2 * p + 1) * q + l] - distance_factors[p] * distance(k, l);
        });
        terms[i] = term;
    }
    return terms;
}

std::vector<double> PairwiseKappa::without_each_subject() const {
    std::vector<std::vector<double>> to_others;
    PairSum all;
    for (std::size_t p = 0; p < pairs_.pairs.size(); ++p) {
        const bool is_shared = pairs_.pairs[p].subjects > 0;
        to_others.push_back(is_shared ? to_other_side(pairs_, p, 0) : std::vector<double>());
        to_others.push_back(is_shared ? to_other_side(pairs_, p, 1) : std::vector<double>());
        all.add(pairs_.pairs[p], 1);
    }
    std::vector<double> values;
    for (std::size_t i = 0; i < sample().rows(); ++i) {
        PairSum rest = all;
        for_each_rating_pair(sample().row(i), [&](std::size_t p, auto k, auto l) {
            const Pair& pair = pairs_.pairs[p];
            const double n = pair.subjects;
            const double own = method().distance(k, l);
            const double chance = n * (n * pair.chance - to_others[2 * p][k] - to_others[2 * p + 1][l]) + own;
            // What subtraction leaves where one category remains is rounding noise.
            const bool varies = chance > 1e-13 * n * n * pair.chance;
            rest.add(pair, -1);
            rest.add({n - 1, (n * pair.observed - own) / (n - 1), varies ? chance / ((n - 1) * (n - 1)) : 0}, 1);
        });
        values.push_back(rest.mean());
    }
    return values;
}

std::vector<double> PairwiseKappa::without_each_rater() const {
    PairSum all;
    std::ranges::for_each(pairs_.pairs, [&](const Pair& pair) { all.add(pair, 1); });
    std::vector<double> values;
    for (std::size_t rater = 0; rater < sample().raters(); ++rater) {
        PairSum rest = all;
        for (std::size_t other = 0; other < sample().raters(); ++other) {
            if (other != rater) {
                rest.add(pairs_.pairs[pair_number(std::min(rater, other), std::max(rater, other))], -1);
            }
        }
        values.push_back(rest.mean());
    }
    return values;
}

double PairwiseKappa::null_standard_error() const {
    const Pair& pair = pairs_.pairs.front();
    const std::span<const double> first = margin(pairs_, 0, 0);
    const std::span<const double> second = margin(pairs_, 0, 1);
    const std::vector<double> from_first = to_other_side(pairs_, 0, 0);
    const std::vector<double> from_second = to_other_side(pairs_, 0, 1);
    double squares = 0;
    for (std::uint32_t k = 0; k < first.size(); ++k) {
        for (std::uint32_t l = 0; first[k] > 0 && l < second.size(); ++l) {
            const double term = method().distance(k, l) - from_first[k] - from_second[l] + pair.chance;
            squares += first[k] * second[l] * term * term;
        }
    }
    const double deviation = std::sqrt(squares) / pair.subjects / pair.chance;
    return deviation < 1e-12 ? 0 : deviation / std::sqrt(pair.subjects);
}

double PairwiseKappa::maximum() const {
    const Pair& pair = pairs_.pairs.front();
    double matched = 0;
    for (std::size_t k = 0; k < sample().categories(); ++k) {
        matched += std::min(margin(pairs_, 0, 0)[k], margin(pairs_, 0, 1)[k]);
    }
    return chance_corrected((pair.subjects - matched) / pair.subjects, pair.chance);
}

} // namespace agreement::inline core
