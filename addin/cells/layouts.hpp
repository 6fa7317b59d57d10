#pragma once

#include "addin/cells/block.hpp"
#include "addin/cells/reading.hpp"

// Each peels the block and fills the reading's sample, scale, rater names and sheet rows.
namespace agreement {

void read_ratings(Block& block, Reading& reading);
void read_counts(Block& block, Reading& reading);
void read_table(Block& block, Reading& reading);
/// `group_of_row`, by row of the sheet, is empty without groups. A subject's name is its own only within a group.
void read_long(Block& block, Reading& reading, const Lines& group_of_row);

} // namespace agreement
