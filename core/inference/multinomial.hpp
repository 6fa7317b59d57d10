#pragma once

#include "core/ratings/sample.hpp"

#include <boost/random/mersenne_twister.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace agreement::inline core {

/// The standard doesn't fix the output of its distributions, so they come from Boost, whose engine is faster too.
using RandomEngine = boost::random::mt19937_64;

/// Draws as many subjects as the rows stand for, with replacement, in time that follows the number of rows.
class Multinomial {
public:
    /// The weights are whole and positive, and must outlive this.
    explicit Multinomial(Weights weights);
    void draw(RandomEngine& engine, std::span<double> counts) const;

private:
    struct Distributions;

    Weights weights_;
    double subjects_;
    std::shared_ptr<const Distributions> distributions_;
};

} // namespace agreement::inline core
