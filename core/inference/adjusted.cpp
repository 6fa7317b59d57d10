#include "core/inference/adjusted.hpp"

#include "core/coefficients/estimator.hpp"
#include "core/inference/distributions.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace agreement {
namespace {

/// Of the subjects, how many have two or more ratings, and how many ratings they all have on average.
struct Shape {
    double paired = 0;
    double mean_size = 0;
    bool complete = false;
};

Shape shape_of(const Sample& sample) {
    const SizeRange sizes = ratings_per_subject(sample);
    Shape shape{0, 0, sizes.fewest == sizes.most};
    double ratings = 0;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        shape.paired += sample.size_of(i) >= 2 ? sample.weight(i) : 0;
        ratings += sample.weight(i) * sample.size_of(i);
    }
    shape.mean_size = ratings / sample.subjects();
    return shape;
}

/// With more raters or categories the plain recipe covers too little, and sooner if one category dominates.
bool takes_plain_recipe(Coefficient c, const Shape& shape, const Sample& sample) {
    const std::vector<double> totals = category_totals(sample, sample.weights());
    const bool is_dominated = std::ranges::max(totals) >= 0.7 * shape.mean_size * sample.subjects() - 1e-9;
    const bool small = shape.mean_size == 2 || (shape.mean_size <= 10 && totals.size() <= (is_dominated ? 3 : 5));
    return shape.complete && small && (c == Coefficient::cohen || c == Coefficient::scott || c == Coefficient::fleiss);
}

/// Their chance agreement hardly varies between samples, so they are a share of agreements on another scale.
bool has_steady_chance(Coefficient c) {
    return c == Coefficient::gwet || c == Coefficient::brennan;
}

/// The bounds of what tests/bench/coverage.cpp has tried and found to hold.
bool supports_padding(const Sample& sample, const Method& method, const Shape& shape) {
    const Coefficient c = method.coefficient;
    const Metric metric = method.distance.metric();
    if (takes_measurements(c) || c == Coefficient::light || c == Coefficient::percent || metric == Metric::own ||
        metric == Metric::jaccard || metric == Metric::masi || metric == Metric::hamming) {
        return false;
    }
    const std::size_t q = sample.categories();
    const bool weighted = metric != Metric::nominal;
    const bool by_steps = metric == Metric::linear || metric == Metric::quadratic || metric == Metric::ordinal ||
                          metric == Metric::midrank;
    const std::size_t most_weighted = by_steps && !has_steady_chance(c) ? 7 : 5;
    if (shape.paired < 10 || shape.mean_size > 50 || q > (weighted ? most_weighted : 20)) {
        return false;
    }
    if (const auto raters = static_cast<double>(sample.raters());
        c == Coefficient::conger && shape.mean_size < raters) {
        return !weighted && q <= 10 && 2 * shape.mean_size >= raters;
    }
    return true;
}

/// Adds `weight` imaginary subjects that are agreed on and as many that split the raters, spread over all categories.
void pad(Sample& sample, const Shape& shape, double weight) {
    const auto size = static_cast<std::uint32_t>(sample.anonymous() ? std::max(2.0, std::round(shape.mean_size))
                                                                    : static_cast<double>(sample.raters()));
    const std::uint32_t first_half = (size + 1) / 2;
    const auto q = static_cast<double>(sample.categories());
    for (std::uint32_t k = 0; k < sample.categories(); ++k) {
        for (std::uint32_t l = 0; l < sample.categories(); ++l) {
            if (sample.anonymous()) {
                sample.add({k, 0, first_half});
                sample.add({l, 0, size - first_half});
            }
            for (std::uint32_t rater = 0; rater < sample.raters(); ++rater) {
                sample.add({rater < first_half ? k : l, rater});
            }
            sample.end_row(k == l ? weight / q : weight / (q * (q - 1)));
        }
    }
}

Interval arcsine_interval(const Sample& sample, const Method& method, double critical) {
    const auto estimator = make_estimator(sample, method);
    const Estimate estimate = estimator->estimate();
    const std::vector<double> terms = estimator->influence();
    const double per_paired = sample.subjects() / shape_of(sample).paired;
    double squares = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        // Without the spurious part that Gwet's form has when some subjects are rated once.
        const double term = terms[i] - estimate.value * ((sample.size_of(i) >= 2 ? per_paired : 0) - 1);
        squares += sample.weight(i) * term * term;
    }
    // The coefficient runs from 1 down by twice the radius.
    const double radius = has_steady_chance(method.coefficient) ? 0.5 / (1 - estimate.chance_agreement) : 1;
    const double sine = 1 - (1 - estimate.value) / radius;
    if (!(std::abs(sine) < 1)) {
        return {estimate.value, estimate.value};
    }
    const double reach = critical * std::sqrt(squares) / sample.subjects() / radius / std::sqrt(1 - sine * sine);
    const auto limit = [&](double angle) {
        return 1 - radius * (1 - std::sin(std::clamp(angle, -std::numbers::pi / 2, std::numbers::pi / 2)));
    };
    return {limit(std::asin(sine) - reach), limit(std::asin(sine) + reach)};
}

} // namespace

std::optional<Interval> adjusted_interval(const Sample& sample, const Method& method, double value, double confidence) {
    const Shape shape = shape_of(sample);
    if (!supports_padding(sample, method, shape)) {
        return std::nullopt;
    }
    if (std::isnan(value) || sample.categories() < 2) {
        return Interval{};
    }
    const double critical = normal_critical(confidence);
    const bool plain = takes_plain_recipe(method.coefficient, shape, sample);
    Sample rows = condensed(sample, method.coefficient);
    // Where one category dominates, the imaginary subjects can pull a kappa far from what the real ones say.
    const Interval unpadded = plain || has_steady_chance(method.coefficient) ? Interval{value, value}
                                                                             : arcsine_interval(rows, method, critical);
    // Under weights, the rare disagreements that a sample has missed count for more.
    pad(rows, shape, plain || method.distance.metric() != Metric::nominal ? 1 : 0.75);
    const Interval padded = arcsine_interval(rows, method, critical);
    return Interval{std::min({padded.lower, unpadded.lower, value}), std::max({padded.upper, unpadded.upper, value})};
}

} // namespace agreement
