#pragma once

#include "addin/ui/sharing/values_copy.hpp"

#include <optional>

namespace agreement::inline ui {

/// Asks the user for the file, and about hidden content and a password if those matter. Nothing on Cancel.
std::optional<CopyRequest> ask_for_copy(const Invocation& invocation);

/// From a macro's settings `ValuesCopy`, `IncludeHidden` and `Password`. Nothing if it wants no copy.
std::optional<CopyRequest> copy_in_settings(const Invocation& invocation);

} // namespace agreement::inline ui
