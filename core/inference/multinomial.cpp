#include "core/inference/multinomial.hpp"

#include <boost/random/discrete_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

namespace agreement::inline core {
namespace {

using Poisson = boost::random::poisson_distribution<std::int64_t>;

/// Independent Poisson counts are multinomial given their sum. These aim a little short of `wanted`, so that they
/// seldom overshoot, and leave only about its square root to draw.
std::vector<Poisson> poisson_layer(Weights weights, double subjects, double wanted) {
    const double aim = wanted - 1.5 * std::sqrt(wanted);
    std::vector<Poisson> layer;
    layer.reserve(weights.size());
    for (const double weight : weights) {
        layer.emplace_back(aim * weight / subjects);
    }
    return layer;
}

/// Up to this many draws it is cheaper to pick subjects one by one.
double most_single_draws(Weights weights) {
    return 4 * static_cast<double>(weights.size()) + 32;
}

} // namespace

struct Multinomial::Distributions {
    boost::random::discrete_distribution<std::uint32_t> row;
    std::vector<Poisson> first_layer;
};

Multinomial::Multinomial(Weights weights)
    : weights_(weights), subjects_(std::reduce(weights.begin(), weights.end())),
      distributions_(std::make_shared<const Distributions>(
          Distributions{{weights.begin(), weights.end()},
                        subjects_ > most_single_draws(weights) ? poisson_layer(weights, subjects_, subjects_)
                                                               : std::vector<Poisson>()})) {}

void Multinomial::draw(RandomEngine& engine, std::span<double> counts) const {
    std::ranges::fill(counts, 0);
    double wanted = subjects_;
    std::vector<double> drawn;
    std::vector<Poisson> later_layer;
    while (wanted > most_single_draws(weights_)) {
        if (wanted < subjects_) {
            later_layer = poisson_layer(weights_, subjects_, wanted);
        }
        drawn.clear();
        for (const Poisson& poisson : wanted < subjects_ ? later_layer : distributions_->first_layer) {
            drawn.push_back(static_cast<double>(poisson(engine)));
        }
        const double total = std::reduce(drawn.begin(), drawn.end());
        if (total <= wanted) {
            std::ranges::transform(counts, drawn, counts.begin(), std::plus<>());
            wanted -= total;
        }
    }
    const bool equally_likely = subjects_ == static_cast<double>(weights_.size());
    const boost::random::uniform_int_distribution<std::size_t> any_row(0, weights_.size() - 1);
    for (auto left = static_cast<std::size_t>(wanted); left > 0; --left) {
        ++counts[equally_likely ? any_row(engine) : distributions_->row(engine)];
    }
}

} // namespace agreement::inline core
