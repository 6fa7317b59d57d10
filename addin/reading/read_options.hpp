#pragma once

#include "addin/cells/grid.hpp"
#include "addin/cells/keywords.hpp"
#include "core/coefficients/method.hpp"

#include <array>
#include <optional>

namespace agreement::inline reading {

enum class Layout : std::uint8_t { table, counts, ratings, long_form };

inline constexpr std::array<Keyword<Layout>, 4> layout_words{
    {{"table", Layout::table}, {"counts", Layout::counts}, {"ratings", Layout::ratings}, {"long", Layout::long_form}}};

/// Which rating counts if, in long data, a rater gave a subject different ones.
enum class Repeats : std::uint8_t { refuse, first, last };

/// How to read a range. What the user left unsaid is empty or null; the grids are borrowed.
struct ReadOptions {
    Layout layout = Layout::ratings;
    bool layout_is_given = false;
    std::optional<bool> header;
    std::optional<bool> ids;
    std::optional<bool> totals;
    std::optional<Incomplete> incomplete;
    std::optional<bool> transpose;
    bool keep_case = false;
    Repeats repeats = Repeats::refuse;
    std::u16string_view separator;

    // Labels
    const Grid* categories = nullptr;
    const Grid* missing = nullptr;
    const Grid* recode = nullptr;

    // Roles
    const Grid* subject = nullptr;
    const Grid* rater = nullptr;
    const Grid* variable = nullptr;
    const Grid* count = nullptr;
    const Grid* raters = nullptr;
    const Grid* reference = nullptr;
    const Grid* candidates = nullptr;
    const Grid* by = nullptr;
    std::optional<std::uint32_t> nraters;

    /// The ratings are measurements, which may all differ, and not categories.
    bool measurements = false;
    /// Only their order matters, so they may just as well be categories.
    bool ordinal = false;
    /// The coefficient could also have been meant for counts or a table.
    bool takes_counts = true;
    /// The two columns were given as two arguments.
    bool is_pair = false;

    /// The cells hold numbers of ratings, and not the ratings themselves.
    [[nodiscard]] bool is_tallied() const { return layout == Layout::table || layout == Layout::counts; }
};

/// The options that take a list.
inline constexpr std::array list_options{&ReadOptions::categories, &ReadOptions::missing,   &ReadOptions::recode,
                                         &ReadOptions::subject,    &ReadOptions::variable,  &ReadOptions::count,
                                         &ReadOptions::raters,     &ReadOptions::candidates};

} // namespace agreement::inline reading
