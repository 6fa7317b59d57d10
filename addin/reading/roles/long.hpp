#pragma once

#include "addin/reading/roles/long_keys.hpp"
#include "addin/reading/roles/roles.hpp"

namespace agreement::inline reading {

/// Says that these are the keys of long data, with every role as its cure.
Refusal refusal_as_long_data(const Range& range, const Keys& keys, const Lines& columns);

} // namespace agreement::inline reading
