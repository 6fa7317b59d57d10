#pragma once

#include "addin/ui/invocation.hpp"

#include <optional>

namespace agreement {

/// Asks where the copy should go. Nothing if the user cancels.
std::optional<OUString> choose_values_copy(const Invocation& invocation);

/// Saves the workbook as .ods or .xlsx with every formula replaced by its result. Refuses the workbook's own file.
Text save_values_copy(const Invocation& invocation, const OUString& url);

} // namespace agreement
