#pragma once

#include "core/coefficients/method.hpp"
#include "core/inference/results.hpp"

#include <cstddef>
#include <cstdint>
#include <exception>
#include <span>
#include <vector>

namespace agreement::inline core {

struct Resampling {
    std::size_t resamples = 2000;
    std::uint32_t seed = 1;
    unsigned threads = 0; ///< 0: as many as pay off. The result never depends on it.
};

/// Resamples times the steps of one estimate, which are about the ratings in the distinct rows.
inline constexpr double most_resampling_steps = 3e10;
struct TooMuchResampling : std::exception {};

/// The coefficient in resamples of whole subjects. Those in which it is undefined are left out.
class Bootstrap {
public:
    Bootstrap(const Sample& sample, const Method& method, const Resampling& resampling);

    [[nodiscard]] Interval percentile(double confidence) const;
    /// Efron's bias-corrected and accelerated limits. The acceleration comes from the rows' influence.
    [[nodiscard]] Interval bca(double confidence, std::span<const double> influence, Weights weights) const;

private:
    [[nodiscard]] double quantile(double probability) const;

    double estimate_;
    std::vector<double> rising_;
};

} // namespace agreement::inline core
