#pragma once

#include "addin/text/text.hpp"
#include "core/coefficients/method.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace agreement::inline analysis {

/// A scale of verbal labels.
struct Benchmark {
    struct Band {
        double from; ///< in units of the last decimal
        Phrase label;
    };

    std::string_view word;
    Phrase source;
    int decimals;
    std::vector<Band> bands;

    /// Looks up the value as it is printed, so that label and number never contradict each other.
    [[nodiscard]] Text label(double value) const;
};

std::span<const Benchmark> benchmarks();

/// Null for percent agreement, for which none of the scales was made.
const Benchmark* default_benchmark(Coefficient coefficient);

/// Half away from zero, in units of the last decimal, forgiving rounding noise just below a half.
double in_last_decimals(double value, int decimals);

} // namespace agreement::inline analysis
