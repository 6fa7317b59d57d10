#pragma once

#include "addin/ui/report_sheet/composer.hpp"
#include "addin/ui/report_sheet/sections.hpp"

namespace agreement {

/// A bar for each row of the section's table, if there are enough.
void plan_bar_chart(Composer& composer, const Section& section);

/// The Bland–Altman plot, if the stored analysis has one.
void plan_difference_plot(Composer& composer);

} // namespace agreement
