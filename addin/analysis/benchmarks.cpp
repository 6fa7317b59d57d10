#include "addin/analysis/benchmarks.hpp"

#include "addin/analysis/names.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace agreement::inline analysis {

double in_last_decimals(double value, int decimals) {
    return std::round((value + std::copysign(1e-12, value)) * std::pow(10, decimals));
}

Text Benchmark::label(double value) const {
    const auto above = std::ranges::upper_bound(bands, in_last_decimals(value, decimals), {}, &Band::from);
    return tr(std::prev(above)->label);
}

std::span<const Benchmark> benchmarks() {
    constexpr double lowest = -std::numeric_limits<double>::infinity();
    constexpr Phrase poor = Phrase("poor");
    constexpr Phrase fair = Phrase("fair");
    constexpr Phrase moderate = Phrase("moderate");
    constexpr Phrase good = Phrase("good");
    constexpr Phrase excellent = Phrase("excellent");
    static const std::vector<Benchmark> scales{
        {"landis-koch",
         Phrase("Landis and Koch"),
         2,
         {{lowest, poor},
          {0, Phrase("slight")},
          {21, fair},
          {41, moderate},
          {61, Phrase("substantial")},
          {81, Phrase("almost perfect")}}},
        {"altman",
         Phrase("Altman"),
         2,
         {{lowest, poor}, {21, fair}, {41, moderate}, {61, good}, {81, Phrase("very good")}}},
        {"fleiss", Phrase("Fleiss"), 2, {{lowest, poor}, {40, Phrase("fair to good")}, {76, excellent}}},
        {"cicchetti", Phrase("Cicchetti"), 2, {{lowest, poor}, {40, fair}, {60, good}, {75, excellent}}},
        {"koo-li", Phrase("Koo and Li"), 2, {{lowest, poor}, {50, moderate}, {76, good}, {91, excellent}}},
        {"krippendorff",
         Phrase("Krippendorff"),
         3,
         {{lowest, Phrase("unreliable")}, {667, Phrase("tentative")}, {800, Phrase("reliable")}}},
    };
    return scales;
}

const Benchmark* default_benchmark(Coefficient coefficient) {
    const auto found = std::ranges::find(benchmarks(), name_of(coefficient).benchmark, &Benchmark::word);
    return found == benchmarks().end() ? nullptr : &*found;
}

} // namespace agreement::inline analysis
