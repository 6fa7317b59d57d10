#include "core/coefficients/shared_estimator.hpp"

#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace agreement::inline core {

std::vector<double> chance_by_category(Coefficient coefficient, const Distance& distance,
                                       std::span<const double> shares) {
    if (!traits_of(coefficient).has_steady_chance) {
        return distance.expected(shares);
    }
    std::vector<double> chances(shares.size(), coefficient == Coefficient::brennan ? distance.mean() : 1);
    if (coefficient == Coefficient::gwet) {
        const double random_agreement = (1 - distance.mean()) * distance.levels() / (distance.levels() - 1);
        std::ranges::transform(shares, chances.begin(), [&](double own) { return 1 - random_agreement * (1 - own); });
    }
    return chances;
}

SharedEstimator::SharedEstimator(const Sample& sample, const Method& method)
    : Estimator(sample, method), rater_stride_(is(Coefficient::conger) ? sample.categories() : 0),
      disagreements_(method.distance.within_rows(sample)), totals_(totals(sample.weights())), chance_(chance(totals_)) {
}

inline void SharedEstimator::add(Totals& totals, Row row, double size, double disagreement, double weight) const {
    const bool alpha = is(Coefficient::alpha);
    if (size < (alpha ? 2 : 1)) {
        return;
    }
    const double counted = alpha ? weight * size : weight;
    totals.counted += counted;
    if (size >= 2) {
        totals.paired += counted;
        totals.disagreement += counted * disagreement;
    }
    const double each = alpha || is(Coefficient::conger) ? weight : weight / size;
    for (const Rating& rating : row) {
        totals.margins[rating.rater * rater_stride_ + rating.category] += each * rating.count;
    }
}

SharedEstimator::Totals SharedEstimator::totals(Weights weights) const {
    Totals sums;
    sums.margins.resize(sample().categories() * (is(Coefficient::conger) ? sample().raters() : 1));
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (weights[i] != 0) {
            add(sums, sample().row(i), sample().size_of(i), disagreements_[i], weights[i]);
        }
    }
    return sums;
}

SharedEstimator::Chance SharedEstimator::pooled_chance(const Totals& totals) const {
    // Dividing by their own sum makes the share of a category that is used alone exactly 1.
    const double all = std::reduce(totals.margins.begin(), totals.margins.end());
    std::vector<double> shares = totals.margins;
    for (double& share : shares) {
        share /= all;
    }
    Chance chance{undefined, 0, chance_by_category(method().coefficient, method().distance, shares)};
    if (is(Coefficient::brennan) || is(Coefficient::percent)) {
        chance.disagreement = chance.by_margin.empty() ? undefined : chance.by_margin.front();
        return chance;
    }
    chance.disagreement = std::transform_reduce(shares.begin(), shares.end(), chance.by_margin.begin(), 0.0);
    return chance;
}

SharedEstimator::Chance SharedEstimator::conger_chance(const Totals& totals) const {
    const std::size_t q = sample().categories();
    const auto margin = [&](std::size_t rater) { return std::span(totals.margins).subspan(rater * q, q); };
    Chance chance{0, 0, std::vector<double>(totals.margins.size())};
    std::vector<double> rated(sample().raters());
    std::vector<double> from_everyone(q);
    double raters = 0;
    for (std::size_t g = 0; g < rated.size(); ++g) {
        rated[g] = std::reduce(margin(g).begin(), margin(g).end());
        if (rated[g] > 0) {
            ++raters;
            const std::vector<double> from_rater = method().distance.expected(margin(g));
            for (std::size_t k = 0; k < q; ++k) {
                from_everyone[k] += chance.by_margin[g * q + k] = from_rater[k] / rated[g];
            }
        }
    }
    const double pairs = raters * (raters - 1);
    for (std::size_t g = 0; g < rated.size(); ++g) {
        if (rated[g] > 0) {
            const std::span<double> from_others = std::span(chance.by_margin).subspan(g * q, q);
            std::ranges::transform(from_everyone, from_others, from_others.begin(), std::minus<>());
            const double mean =
                std::transform_reduce(from_others.begin(), from_others.end(), margin(g).begin(), 0.0) / rated[g];
            chance.base += mean / pairs;
            for (double& term : from_others) {
                term = totals.counted / rated[g] * (term - mean) / pairs;
            }
        }
    }
    chance.disagreement = chance.base;
    return chance;
}

SharedEstimator::Chance SharedEstimator::chance(const Totals& totals) const {
    return is(Coefficient::conger) ? conger_chance(totals) : pooled_chance(totals);
}

Estimate SharedEstimator::estimate(const Totals& totals, const Chance& chance) const {
    if (!(totals.paired > 0)) {
        return {};
    }
    const double observed = totals.disagreement / totals.paired;
    // Alpha pairs a rating with the other ratings only, not with itself.
    const double expected = chance.disagreement * (is(Coefficient::alpha) ? totals.counted / (totals.counted - 1) : 1);
    return {chance_corrected(observed, expected), 1 - observed, 1 - expected};
}

Estimate SharedEstimator::estimate() const {
    return estimate(totals_, chance_);
}

double SharedEstimator::value(Weights weights) const {
    const Totals sums = totals(weights);
    return estimate(sums, chance(sums)).value;
}

std::vector<double> SharedEstimator::influence(const Totals& totals, const Chance& chance) const {
    const double observed = totals.disagreement / totals.paired;
    const double expected = chance.disagreement;
    const double kappa = chance_corrected(observed, expected);
    const double per_paired = sample().subjects() / totals.paired;
    const double per_counted = sample().subjects() / totals.counted;
    std::vector<double> terms(sample().rows());
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const double size = sample().size_of(i);
        double sum = 0;
        for (const Rating& rating : sample().row(i)) {
            sum += rating.count * chance.by_margin[rating.rater * rater_stride_ + rating.category];
        }
        const double own_chance = chance.base + (is(Coefficient::conger) ? sum : sum / size);
        const double counted = is(Coefficient::alpha) ? size : 1;
        const double paired = size >= 2 ? counted * per_paired : 0;
        terms[i] = (paired * (observed - disagreements_[i]) +
                    counted * per_counted * 2 * (1 - kappa) * (own_chance - expected)) /
                   expected;
    }
    return terms;
}

std::vector<double> SharedEstimator::influence() const {
    return influence(totals_, chance_);
}

std::vector<double> SharedEstimator::published_influence() const {
    std::vector<double> terms = influence();
    const double kappa = estimate().value;
    const double per_paired = sample().subjects() / totals_.paired;
    for (std::size_t i = 0; !is(Coefficient::alpha) && i < terms.size(); ++i) {
        terms[i] += kappa * ((sample().size_of(i) >= 2 ? per_paired : 0) - 1);
    }
    return terms;
}

Linearised SharedEstimator::padded(const Padding& padding) const {
    Totals sums = totals_;
    sums.disagreement += padding.per_paired * sums.paired * padding.disagreement;
    sums.paired *= 1 + padding.per_paired;
    sums.counted *= 1 + padding.per_subject;
    for (std::size_t start = 0; start < sums.margins.size(); start += sample().categories()) {
        pad_margin(std::span(sums.margins).subspan(start, sample().categories()), padding);
    }
    const Chance by_chance = chance(sums);
    return {estimate(sums, by_chance), influence(sums, by_chance)};
}

std::vector<double> SharedEstimator::without_each_rater() const {
    const RowsWith rows_with(sample(), &Rating::rater);
    std::vector<double> values;
    for (std::uint32_t rater = 0; rater < sample().raters(); ++rater) {
        const Sample rated = select_rows(sample(), rows_with(rater));
        Sample reduced(sample().categories(), sample().raters());
        Totals sums = totals_;
        for (std::size_t j = 0; j < rated.rows(); ++j) {
            add(sums, rated.row(j), rated.size_of(j), disagreements_[rows_with(rater)[j]], -rated.weight(j));
            for (const Rating& rating : rated.row(j)) {
                if (rating.rater != rater) {
                    reduced.add(rating);
                }
            }
            reduced.end_row(rated.weight(j));
        }
        const std::vector<double> disagreements = method().distance.within_rows(reduced);
        for (std::size_t j = 0; j < reduced.rows(); ++j) {
            add(sums, reduced.row(j), reduced.size_of(j), disagreements[j], reduced.weight(j));
        }
        // What subtraction leaves of a category that is no longer used is rounding noise.
        std::ranges::replace_if(
            sums.margins, [](double margin) { return std::abs(margin) < 1e-6; }, 0.0);
        sums.disagreement = std::max(sums.disagreement, 0.0);
        values.push_back(estimate(sums, chance(sums)).value);
    }
    return values;
}

std::vector<double> SharedEstimator::shares() const {
    const double all = std::reduce(totals_.margins.begin(), totals_.margins.end());
    std::vector<double> shares(sample().categories());
    for (std::size_t m = 0; m < totals_.margins.size(); ++m) {
        shares[m % shares.size()] += totals_.margins[m] / all;
    }
    return shares;
}

} // namespace agreement::inline core
