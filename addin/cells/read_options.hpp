#pragma once

#include "addin/cells/grid.hpp"
#include "addin/cells/keywords.hpp"
#include "core/coefficients/method.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace agreement {

enum class Layout : std::uint8_t { table, counts, ratings, long_form };

inline constexpr std::array<Keyword<Layout>, 4> layout_words{
    {{"table", Layout::table}, {"counts", Layout::counts}, {"ratings", Layout::ratings}, {"long", Layout::long_form}}};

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
    const Grid* categories = nullptr;
    const Grid* missing = nullptr;
    const Grid* raters = nullptr;
    const Grid* reference = nullptr;
    const Grid* by = nullptr;
    std::u16string_view separator;

    /// The ratings are measurements, which may all differ, and not categories.
    bool measurements = false;
    /// Only their order matters, so they may just as well be categories.
    bool ordinal = false;
    /// The coefficient could also have been meant for counts or a table.
    bool takes_counts = true;
    /// The two columns were given as two arguments.
    bool is_pair = false;
};

} // namespace agreement
