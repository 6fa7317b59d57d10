#pragma once

#include "addin/report/page/page.hpp"

#include <string>

namespace agreement::inline report {

/// What a report is made from.
struct ReportSource {
    std::string formula; ///< of the stored analysis
    std::string stored;  ///< what it gives now
    /// Counts the filled cells just outside the data.
    std::string watch_formula;
};

/// The first two cells of the first working column get `formula` and `watch_formula`.
Page plan_page(const ReportSource& source);

} // namespace agreement::inline report
