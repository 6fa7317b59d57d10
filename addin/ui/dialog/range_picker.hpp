#pragma once

#include "addin/ui/invocation.hpp"

#include <functional>
#include <string>

namespace agreement::inline ui {

/// Lets the user point at a range, and returns at once. `done` later gets its address, or `address` again if they
/// give up. It may not throw.
void pick_range(const Invocation& invocation, const std::string& address, std::function<void(std::string)> done);

} // namespace agreement::inline ui
