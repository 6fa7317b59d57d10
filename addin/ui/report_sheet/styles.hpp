#pragma once

#include "addin/report/page/page.hpp"
#include "addin/uno/sheets.hpp"

namespace agreement::inline ui {

inline constexpr sal_Int32 dark_blue = 0x1F3F66;
inline constexpr sal_Int32 mid_blue = 0x6FA3D3;
inline constexpr sal_Int32 rule_grey = 0xD9DEE4;
inline constexpr sal_Int32 white = 0xFFFFFF;
inline constexpr sal_Int32 warning_red = 0xB3261E;

inline constexpr const char* report_page_style = "Agreement Report";

OUString style_name(Look look);

/// Adds the cell styles and the page style that the workbook lacks. Those that it has stay as the user left them.
void add_report_styles(const Document& document);

} // namespace agreement::inline ui
