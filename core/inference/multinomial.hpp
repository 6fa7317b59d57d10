#pragma once

#include "core/ratings/sample.hpp"

#include <cstdint>
#include <memory>
#include <random>
#include <span>

namespace agreement {

/// The standard fixes this engine's output, but not its distributions', so those come from Boost.
using RandomEngine = std::mt19937_64;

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

} // namespace agreement
