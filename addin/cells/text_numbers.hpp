#pragma once

#include "addin/cells/block.hpp"

#include <string_view>

namespace agreement {

/// Such as 1,234 or 12.500, where the mark may be a decimal mark or separate thousands.
bool may_group_thousands(std::string_view text);

/// Refuses ratings stored as text whose number is in doubt: one number spelled in two ways in a column, or a mark
/// that may separate thousands. Notes that the others were read as numbers.
void check_text_numbers(Block& block, const Lines& columns);

} // namespace agreement
