#pragma once

#include "addin/report/page/page_plan.hpp"
#include "addin/ui/invocation.hpp"

#include <optional>

namespace agreement::inline ui {

using Spreadsheet = Reference<css::sheet::XSpreadsheet>;

/// Throws CommandError if the workbook is read-only or its structure is protected.
void require_new_sheets_allowed(const Document& document);

/// `name` or, if a sheet has that, with a number added.
OUString free_sheet_name(const Document& document, const OUString& name);

/// Makes a report on a new sheet after sheet `before`, under a free name like `name`.
/// An undo step must be open.
Spreadsheet add_report_sheet(const Invocation& invocation, const ReportSource& source, const OUString& name,
                             sal_Int16 before);

/// The cell with the stored analysis, if the sheet is a report. The watch on the data stands under it.
std::optional<RangeAddress> find_stored_cell(const Spreadsheet& sheet);

/// The line that tells whether the report follows its data, unless the user removed it.
std::optional<RangeAddress> find_status_cell(const Spreadsheet& report);

/// Whether the user wrote or drew on the report, or uses its cells on another sheet.
bool has_users_work(const Document& document, const Spreadsheet& report);

void remove_sheet_and_charts(const Document& document, const Spreadsheet& sheet);

OUString name_of_sheet(const Spreadsheet& sheet);
void show_sheet(const Document& document, const Spreadsheet& sheet);

} // namespace agreement::inline ui
