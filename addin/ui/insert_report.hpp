#pragma once

#include "addin/report/proposal/draft.hpp"
#include "addin/ui/invocation.hpp"
#include "addin/ui/ranges.hpp"

namespace agreement::inline ui {

/// What the dialog asks, or a macro tells.
struct ReportOrder {
    std::string range;
    Choices choices;
};

/// Not sound if there is no such range.
Draft draft_of(const ReportOrder& order, RangeReader& reader, Stage stage);

/// Adds the report after the sheet of its data, as one undo step, and shows it. Returns the name of its sheet.
std::string insert_report(const Invocation& invocation, const ReportOrder& order);

} // namespace agreement::inline ui
