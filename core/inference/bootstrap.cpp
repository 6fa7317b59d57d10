#include "core/inference/bootstrap.hpp"

#include "core/coefficients/estimator.hpp"
#include "core/inference/distributions.hpp"
#include "core/inference/multinomial.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <system_error>
#include <thread>

namespace agreement::inline core {
namespace {

/// Resamples are dealt to a fixed number of random streams, so the number of threads can't change them.
constexpr unsigned random_streams = 16;

double steps_of_one_estimate(const Sample& sample, const Method& method) {
    const auto ratings = static_cast<double>(sample.ratings().size());
    const auto raters = static_cast<double>(sample.raters());
    const Traits& traits = traits_of(method.coefficient);
    if (takes_measurements(method.coefficient)) {
        return ratings;
    }
    if (traits.takes_two_raters || !traits.needs_known_raters) {
        return ratings + method.distance.cost();
    }
    return traits.family == Family::pairwise
               ? ratings * ratings_per_subject(sample).most / 2 + raters * raters / 2 * method.distance.cost()
               : ratings + raters * method.distance.cost();
}

} // namespace

Bootstrap::Bootstrap(const Sample& sample, const Method& method, const Resampling& resampling) {
    Sample rows = condensed(sample, method.coefficient);
    const double steps = steps_of_one_estimate(rows, method) * static_cast<double>(resampling.resamples);
    if (steps > most_resampling_steps) {
        throw TooMuchResampling();
    }
    rows = sorted(rows);
    const auto estimator = make_estimator(rows, method);
    estimate_ = estimator->estimate().value;
    const Multinomial subjects(rows.weights());
    rising_.resize(resampling.resamples);

    std::atomic<unsigned> next_stream = 0;
    const auto work = [&] {
        std::vector<double> weights(rows.rows());
        for (unsigned stream = next_stream++; stream < random_streams; stream = next_stream++) {
            RandomEngine engine(std::uint64_t{resampling.seed} * random_streams + stream);
            for (std::size_t b = stream; b < rising_.size(); b += random_streams) {
                subjects.draw(engine, weights);
                rising_[b] = estimator->value(weights);
            }
        }
    };
    constexpr double steps_worth_a_thread = 1e5;
    const unsigned worthwhile = steps < steps_worth_a_thread ? 1 : std::thread::hardware_concurrency();
    const unsigned threads = std::min(resampling.threads > 0 ? resampling.threads : worthwhile, random_streams);
    std::vector<std::future<void>> others;
    for (unsigned thread = 1; thread < threads; ++thread) {
        try {
            others.push_back(std::async(std::launch::async, work));
        } catch (const std::system_error&) {
            // The threads that did start take over its streams.
            break;
        }
    }
    work();
    for (std::future<void>& other : others) {
        other.get();
    }
    std::erase_if(rising_, [](double value) { return std::isnan(value); });
    std::ranges::sort(rising_);
}

double Bootstrap::quantile(double probability) const {
    if (rising_.empty() || std::isnan(probability)) {
        return undefined;
    }
    const double place = probability * static_cast<double>(rising_.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(rising_[below], rising_[std::min(below + 1, rising_.size() - 1)], place - std::floor(place));
}

Interval Bootstrap::percentile(double confidence) const {
    return {quantile((1 - confidence) / 2), quantile((1 + confidence) / 2)};
}

Interval Bootstrap::bca(double confidence, std::span<const double> influence, Weights weights) const {
    // Resamples that tie with the estimate, as many do on counts, count half.
    constexpr double tie = 1e-12;
    const auto below = std::ranges::lower_bound(rising_, estimate_ - tie) - rising_.begin();
    const auto not_above = std::ranges::upper_bound(rising_, estimate_ + tie) - rising_.begin();
    const double halves = 2 * static_cast<double>(rising_.size());
    const double bias =
        normal_quantile(std::min(std::max(static_cast<double>(below + not_above), 1.0), halves - 1) / halves);

    double squares = 0;
    double cubes = 0;
    for (std::size_t i = 0; i < influence.size(); ++i) {
        squares += weights[i] * influence[i] * influence[i];
        cubes += weights[i] * influence[i] * influence[i] * influence[i];
    }
    const double acceleration = squares < tie * tie ? 0 : cubes / (6 * std::pow(squares, 1.5));
    const auto limit = [&](double z) {
        const double stretch = 1 - acceleration * (bias + z);
        return quantile(stretch <= 0 ? (z > 0 ? 1 : 0) : normal_below(bias + (bias + z) / stretch));
    };
    const double critical = normal_critical(confidence);
    return {limit(-critical), limit(critical)};
}

} // namespace agreement::inline core
