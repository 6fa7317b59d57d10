#pragma once

#include "addin/report/page/page.hpp"
#include "addin/text/text.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace agreement::inline report {

/// A report is this many slots wide.
inline constexpr int report_slots = 7;

enum class Trait : std::uint8_t {
    none,
    optional, ///< left out if it is blank
    mixed,    ///< counts, p-values and other figures, which move between rows
};

struct SectionColumn {
    int stored; ///< its column in the stored table, from 0
    Look look;
    int slots = 1;
    Trait trait = Trait::none;
};

/// How a matrix is coloured.
enum class Heat : std::uint8_t {
    none,
    inside_totals, ///< by its share of the largest count
    under_totals,
    by_range,       ///< from the lowest value to the highest
    by_coefficient, ///< from 0 to 1
};

/// Columns of a stored table, from 0, to draw.
struct SectionChart {
    Phrase title;
    int value;
    std::optional<int> lower_limit = std::nullopt; ///< the upper limit follows it
    int fewest_bars = 2;
};

/// A table on the sheet.
struct Section {
    std::string_view word; ///< of the stored table
    Phrase heading;
    /// Of a matrix, the first column and one that stands for all others.
    std::vector<SectionColumn> columns;
    int spare_rows = 0;
    Heat heat = Heat::none;
    std::optional<SectionChart> chart = std::nullopt;
};

const Section& headline_section();
/// Those that follow what was read, in order.
std::span<const Section> report_sections();

} // namespace agreement::inline report
