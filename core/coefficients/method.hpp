#pragma once

#include "core/ratings/distance.hpp"
#include "core/ratings/sample.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace agreement::inline core {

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

enum class Family : std::uint8_t {
    pairwise, ///< from a table for each pair of raters
    shared,   ///< from the shares of the categories within each subject
    icc,
    kendall,
    lin,
};

struct Traits {
    Coefficient coefficient;
    Family family;
    bool takes_two_raters = false;
    bool needs_known_raters = false;
    /// A subject that was rated once doesn't count, even towards chance agreement.
    bool needs_pairs = false;
    /// Chance agreement hardly varies between samples, so the coefficient is a share of agreements on another scale.
    bool has_steady_chance = false;
};

inline constexpr auto coefficient_traits = std::to_array<Traits>({
    {.coefficient = Coefficient::cohen,
     .family = Family::pairwise,
     .takes_two_raters = true,
     .needs_known_raters = true,
     .needs_pairs = true},
    {.coefficient = Coefficient::fleiss, .family = Family::shared},
    {.coefficient = Coefficient::scott, .family = Family::shared, .takes_two_raters = true, .needs_pairs = true},
    {.coefficient = Coefficient::conger, .family = Family::shared, .needs_known_raters = true},
    {.coefficient = Coefficient::light, .family = Family::pairwise, .needs_known_raters = true, .needs_pairs = true},
    {.coefficient = Coefficient::gwet, .family = Family::shared, .has_steady_chance = true},
    {.coefficient = Coefficient::brennan, .family = Family::shared, .has_steady_chance = true},
    {.coefficient = Coefficient::percent, .family = Family::shared, .has_steady_chance = true},
    {.coefficient = Coefficient::alpha, .family = Family::shared, .needs_pairs = true},
    {.coefficient = Coefficient::icc, .family = Family::icc, .needs_known_raters = true},
    {.coefficient = Coefficient::kendall, .family = Family::kendall, .needs_known_raters = true},
    {.coefficient = Coefficient::lin,
     .family = Family::lin,
     .takes_two_raters = true,
     .needs_known_raters = true,
     .needs_pairs = true},
});
static_assert(std::ranges::is_sorted(coefficient_traits, {}, &Traits::coefficient) &&
              coefficient_traits.size() == static_cast<std::size_t>(Coefficient::lin) + 1);

constexpr const Traits& traits_of(Coefficient c) {
    return coefficient_traits[static_cast<std::size_t>(c)];
}
constexpr bool takes_measurements(Coefficient c) {
    return traits_of(c).family != Family::pairwise && traits_of(c).family != Family::shared;
}

enum class Incomplete : std::uint8_t { use, drop, modal };

/// The rows that the method can take and the rule keeps. Estimators expect no others.
std::vector<std::uint32_t> usable_rows(const Sample& sample, const Method& method, Incomplete rule = Incomplete::use);

/// The smallest sample that gives the same estimate: equal rows merged, and raters forgotten if they don't matter.
Sample condensed(const Sample& sample, Coefficient coefficient);

} // namespace agreement::inline core
