#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

// What some common words suggest. They only support what the data shows, since no list holds every language.
// All functions take text in comparable, case-folded form.
namespace agreement::inline cells {

enum class Hint : std::uint8_t {
    // In a heading, or as the name of a row:
    identifier, ///< ID or Nr, which unlike Patient can't be a rater
    subject,
    rater,
    rating,
    variable,  ///< the column that tells which question a row answers
    verdict,   ///< what the raters settled on
    standard,  ///< what is known to be true
    statistic, ///< a figure computed from ratings
    extreme,   ///< Min and Max, which are names too
    total,
    doubtful_total, ///< "n" and "all", which are labels too
    frequency,
    comparison,
    notes,
    context, ///< a fact about the subject or the occasion
    time,
    section,
    scale, ///< above a list of the categories
    // As a whole cell:
    gap,       ///< not rated among numbers, ambiguous among words
    not_rated, ///< ambiguous wherever it stands
    yes,
    pivot_blank,
    pivot, ///< only a pivot table writes this
};

class Hints {
public:
    constexpr Hints() = default;
    constexpr Hints(Hint hint) : bits_(1U << static_cast<unsigned>(hint)) {} // NOLINT(google-explicit-constructor)
    constexpr Hints(std::initializer_list<Hint> hints) {
        for (const Hint hint : hints) {
            *this |= hint;
        }
    }
    constexpr void operator|=(Hints more) { bits_ |= more.bits_; }
    /// Any of them.
    [[nodiscard]] constexpr bool has(Hints wanted) const { return (bits_ & wanted.bits_) != 0; }

private:
    std::uint32_t bits_ = 0;
};

/// Of the whole text.
Hints hints_of(std::string_view text);

/// Where a word such as "low" or "often" stands on its familiar scale; lower is less.
std::optional<int> familiar_rank(std::string_view text);

/// Such as "iv" or "grade ii".
bool ends_in_roman_numeral(std::string_view text);

/// "rater" for "rater 2" and "rater b", "" for "b", and nothing if the text doesn't end in a number or letter.
std::optional<std::string> numbered_stem(std::string_view text);

/// The 2 of "2 - fair", "2=fair", "(2) fair" or "fair (2)", but not of "2b" or "2-3".
std::optional<double> code_in_label(std::string_view text);

} // namespace agreement::inline cells
