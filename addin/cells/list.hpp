#pragma once

#include "addin/cells/grid.hpp"

#include <string>
#include <vector>

namespace agreement::inline cells {

/// The items of an option that takes a list. One text is split at its semicolons, unless `data` holds that whole text.
/// The items borrow from the option.
Grid items_of(const Grid& option, const Grid& data = {});

/// The items as one text with semicolons.
std::string list_text(const std::vector<std::string>& items);

} // namespace agreement::inline cells
