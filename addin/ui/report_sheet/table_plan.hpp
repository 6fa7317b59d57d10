#pragma once

#include "addin/ui/report_sheet/composer.hpp"
#include "addin/ui/report_sheet/sections.hpp"

namespace agreement {

/// Adds the section's heading, table and note, and tells whether the stored analysis has anything for it.
bool plan_table(Composer& composer, const Section& section);

} // namespace agreement
