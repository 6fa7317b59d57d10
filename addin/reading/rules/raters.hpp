#pragma once

#include "addin/reading/roles/heading_pattern.hpp"

// Why a column that shares the raters' scale is no rater.
namespace agreement::inline reading {

struct Objection {
    enum class Kind : std::uint8_t {
        doubt,    ///< the formula is refused until it says what the column is
        standard, ///< the same, and the column is best taken as the reference
        figure,   ///< the same, unless the option `totals` says what to do
        certain,  ///< its heading and its cells tell the same, so it is left out
    };
    std::uint32_t column;
    Text reason;
    Kind kind = Kind::doubt;
};

/// Takes the columns that are no raters out of the variable, and says why. Two raters always stay.
std::vector<Objection> dismiss_non_raters(const Range& range, Variable& variable, const HeadingPattern& pattern);

/// Whether a column is the sum, the mean or another function of these raters. Fewer rows tell if it is headed apart
/// from them.
std::optional<Objection> as_computed_from(const Range& range, std::uint32_t column, const Lines& raters,
                                          bool is_apart = false);

} // namespace agreement::inline reading
