#pragma once

#include "addin/ui/invocation.hpp"

namespace agreement::inline ui {

/// Makes `copy`, whose sheets are still those of the invocation's workbook, say that its reports are frozen. Each
/// report's stored analysis goes too: nothing reads it any more.
void freeze_reports(const Invocation& invocation, const Document& copy);

/// Adds a last sheet that tells the reader what this file is, with these further lines.
void add_copy_notice(const Invocation& invocation, const Document& copy, const std::vector<Text>& remarks);

} // namespace agreement::inline ui
