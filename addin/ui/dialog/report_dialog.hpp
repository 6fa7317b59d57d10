#pragma once

#include "addin/ui/insert_report.hpp"

namespace agreement::inline ui {

/// Asks for the rest of the order, and inserts the report. Shows its own failures.
void run_report_dialog(const Invocation& invocation, ReportOrder order);

} // namespace agreement::inline ui
