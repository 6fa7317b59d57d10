#pragma once

#include "addin/ui/insert_report.hpp"

#include <cstdint>

namespace agreement::inline ui {

enum class Outcome : std::uint8_t { cancel, insert, pick_range, show_examples };

/// Shows the dialog once, and keeps in `order` what the user chose. What they left alone stays open to the proposal.
Outcome ask_for_order(const Invocation& invocation, ReportOrder& order);

} // namespace agreement::inline ui
