#pragma once

#include "addin/reading/range.hpp"

#include <string_view>

namespace agreement::inline reading {

/// Such as 1,234 or 12.500, where the mark may be a decimal mark or separate thousands.
bool may_group_thousands(std::string_view text);

/// Refuses ratings stored as text whose number is in doubt: one number spelled in two ways in a column, or a mark
/// that may separate thousands. Returns whether there are such ratings.
bool check_text_numbers(const Range& range, const Lines& rows, const Lines& columns);

} // namespace agreement::inline reading
