#pragma once

#include "addin/report/page/composer.hpp"
#include "addin/report/page/sections.hpp"

namespace agreement::inline report {

/// A bar for each row of the section's table, if there are enough.
void plan_bar_chart(Composer& composer, const Section& section);

/// The Bland–Altman plot, if the stored analysis has one.
void plan_difference_plot(Composer& composer);

} // namespace agreement::inline report
