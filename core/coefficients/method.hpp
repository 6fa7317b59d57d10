#pragma once

#include "core/ratings/distance.hpp"
#include "core/ratings/sample.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace agreement {

enum class Coefficient : std::uint8_t {
    cohen,
    fleiss,
    scott,
    conger,
    light,
    gwet,
    brennan,
    percent,
    alpha,
    icc,
    kendall,
    lin,
};

enum class IccModel : std::uint8_t { one_way, agreement, consistency };

struct IccForm {
    IccModel model = IccModel::agreement;
    bool averaged = false; ///< of the mean of the raters, not of one rating

    friend bool operator==(const IccForm&, const IccForm&) = default;
};

/// What to estimate.
struct Method {
    Coefficient coefficient = Coefficient::fleiss;
    Distance distance;
    IccForm form;
    /// The number that each category stands for, if the coefficient takes measurements. Borrowed.
    std::span<const double> scores;
};

constexpr bool takes_measurements(Coefficient c) {
    return c == Coefficient::icc || c == Coefficient::kendall || c == Coefficient::lin;
}
constexpr bool takes_two_raters(Coefficient c) {
    return c == Coefficient::cohen || c == Coefficient::scott || c == Coefficient::lin;
}
constexpr bool needs_known_raters(Coefficient c) {
    return c == Coefficient::cohen || c == Coefficient::conger || c == Coefficient::light || takes_measurements(c);
}

/// Chance agreement hardly varies between samples, so the coefficient is a share of agreements on another scale.
constexpr bool has_steady_chance(Coefficient c) {
    return c == Coefficient::gwet || c == Coefficient::brennan || c == Coefficient::percent;
}

enum class Incomplete : std::uint8_t { use, drop, modal };

/// The rows that the method can take and the rule keeps. Estimators expect no others.
std::vector<std::uint32_t> usable_rows(const Sample& sample, const Method& method, Incomplete rule = Incomplete::use);

/// The smallest sample that gives the same estimate: equal rows merged, and raters forgotten if they don't matter.
Sample condensed(const Sample& sample, Coefficient coefficient);

} // namespace agreement
