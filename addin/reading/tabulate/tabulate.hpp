#pragma once

#include "addin/reading/reading.hpp"
#include "addin/reading/roles/roles.hpp"

// The last step of reading, and the only one that must be fast per cell. Each fills a reading's sample, scale, rater
// names and sheet rows.
namespace agreement::inline reading {

void tabulate_wide(const Range& range, const Roles& roles, const Variable& variable, Reading& reading);
/// `group_of_row`, by row of the sheet, is empty without groups. A subject's name is its own only within a group.
void tabulate_long(const Range& range, const Roles& roles, const Variable& variable, const Lines& group_of_row,
                   Reading& reading);
void tabulate_counts(const Range& range, const Variable& variable, Reading& reading);
void tabulate_table(const Range& range, const Roles& roles, Reading& reading);

} // namespace agreement::inline reading
