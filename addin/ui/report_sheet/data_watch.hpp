#pragma once

#include "addin/uno/sheets.hpp"

#include <optional>
#include <string>

// Calc widens a reference for rows inserted inside it, but not for rows typed under it. Those might just as well be
// totals or notes, so a report doesn't take them in unasked: it watches for them, and says so.
namespace agreement::inline ui {

/// A formula that counts the filled cells in the row below the data and in the column to its right. A side that
/// isn't empty now was left out on purpose, and is not watched.
std::string watch_formula(const Document& document, const RangeAddress& data);

struct DataGrowth {
    RangeAddress before;
    RangeAddress after;
};

/// The range that the watch in this cell is on, and that range with all that adjoins it on the watched sides.
/// Nothing if the range was deleted.
std::optional<DataGrowth> growth_seen_by(const Document& document, const Reference<css::table::XCell>& watch);

} // namespace agreement::inline ui
