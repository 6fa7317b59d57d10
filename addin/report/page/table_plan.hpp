#pragma once

#include "addin/report/page/composer.hpp"
#include "addin/report/page/sections.hpp"

namespace agreement::inline report {

/// Adds the section's heading, table and note, and tells whether the stored analysis has anything for it.
bool plan_table(Composer& composer, const Section& section);

} // namespace agreement::inline report
