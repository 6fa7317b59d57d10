#include "addin/results/stored/format.hpp"
#include "addin/text/unicode.hpp"
#include "addin/ui/commands.hpp"
#include "addin/ui/messages.hpp"
#include "addin/ui/ranges.hpp"
#include "addin/ui/report_sheet/data_watch.hpp"
#include "addin/ui/report_sheet/report_sheet.hpp"
#include "addin/ui/undo_step.hpp"

#include <com/sun/star/container/XNamed.hpp>
#include <com/sun/star/sheet/XCalculatable.hpp>

#include <boost/algorithm/string/replace.hpp>

namespace agreement::inline ui {
namespace {

/// The report on the active sheet, or else all reports.
std::vector<Spreadsheet> reports_to_rebuild(const Document& document) {
    if (Spreadsheet active = active_sheet(document); find_stored_cell(active)) {
        return {active};
    }
    std::vector<Spreadsheet> sheets = members<css::sheet::XSpreadsheet>(document->getSheets());
    std::erase_if(sheets, [](const Spreadsheet& sheet) { return !find_stored_cell(sheet); });
    return sheets;
}

/// Widens the report's own formula to the data as it has grown. Writing it also replaces a stale result.
ReportSource renewed_source(const Document& document, const Spreadsheet& report) {
    const RangeAddress place = *find_stored_cell(report);
    const auto stored = report->getCellByPosition(place.StartColumn, place.StartRow);
    const auto watch = report->getCellByPosition(place.StartColumn, place.StartRow + 1);
    const Text name(to_utf8(name_of_sheet(report)));
    const std::optional<DataGrowth> growth = growth_seen_by(document, watch);
    if (!growth) {
        throw CommandError{tr("The data of “{0}” is gone. Make a new report.", name)};
    }
    ReportSource source{to_utf8(stored->getFormula()), "", watch_formula(document, growth->after)};
    for (const char* end : {";", ")"}) {
        boost::replace_all(source.formula, "(" + address_of(document, growth->before) + end,
                           "(" + address_of(document, growth->after) + end);
    }
    stored->setFormula(to_uno(source.formula));
    watch->setFormula(to_uno(source.watch_formula));
    // AutoCalculate may be off.
    as<css::sheet::XCalculatable>(document)->calculate();
    source.stored = shown_text(stored);
    if (const std::u16string text = to_utf16(source.stored); StoredTable(text, "blocks").rows() == 0) {
        throw CommandError{tr("“{0}” can't be rebuilt until its data is mended. {1}", name, source.stored)};
    }
    return source;
}

/// Returns what the user must be told.
Text rebuild_one(const Invocation& invocation, const Spreadsheet& old) {
    const Document& document = invocation.document;
    // Keeps the outer step short, however many reports there are; see add_report_sheet.
    const UndoStep step(invocation, {});
    const OUString name = name_of_sheet(old);
    const Spreadsheet fresh = add_report_sheet(invocation, renewed_source(document, old), name, place_of(old).Sheet);
    if (has_users_work(document, old)) {
        show_sheet(document, fresh);
        return tr("The new report is “{0}”. “{1}” was kept, because you added to it or refer to it.",
                  to_utf8(name_of_sheet(fresh)), to_utf8(name));
    }
    remove_sheet_and_charts(document, old);
    as<css::container::XNamed>(fresh)->setName(name);
    show_sheet(document, fresh);
    return {};
}

} // namespace

Text rebuild_reports(const Invocation& invocation) {
    const std::vector<Spreadsheet> reports = reports_to_rebuild(invocation.document);
    if (reports.empty()) {
        throw CommandError{tr("This workbook has no report yet. Choose Data > Rater Agreement.")};
    }
    require_new_sheets_allowed(invocation.document);
    std::vector<Text> remarks;
    {
        const UndoStep step(invocation, tr("Rebuild Agreement Report"));
        for (const Spreadsheet& report : reports) {
            remarks.push_back(rebuild_one(invocation, report));
        }
    }
    Text told = joined(remarks, "\n");
    if (invocation.interactive() && !told.empty()) {
        show_information(invocation, told);
    }
    return told;
}

} // namespace agreement::inline ui
