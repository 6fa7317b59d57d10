#pragma once

#include "addin/cells/grid.hpp"

namespace agreement {

/// The items of an option that takes a list. One text is split at its semicolons, unless `data` holds that whole text.
/// The items borrow from the option.
Grid items_of(const Grid& option, const Grid& data = {});

} // namespace agreement
