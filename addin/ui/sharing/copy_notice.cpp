#include "addin/ui/sharing/copy_notice.hpp"

#include "addin/results/stored/format.hpp"
#include "addin/text/unicode.hpp"
#include "addin/ui/ranges.hpp"
#include "addin/ui/report_sheet/report_sheet.hpp"
#include "addin/ui/set_properties.hpp"

#include <com/sun/star/awt/FontWeight.hpp>
#include <com/sun/star/document/XDocumentPropertiesSupplier.hpp>
#include <com/sun/star/sheet/XSheetOperation.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>

namespace agreement::inline ui {
namespace {

constexpr auto copy_title = Phrase("Values-only copy");

/// The status line chooses between messages. The first says that all is well, and the others are warnings.
void rewrite_status(const Spreadsheet& report, const Spreadsheet& copy, Language language) {
    const auto status = find_status_cell(report);
    if (!status) {
        return;
    }
    const auto cell = report->getCellByPosition(status->StartColumn, status->StartRow);
    const OUString formula = cell->getFormula();
    const std::string shown = shown_text(cell);
    const bool is_well = formula.match(to_uno(shown), formula.indexOf('"') + 1);
    const Text line = is_well ? tr("This is a values-only copy. Its figures are fixed, and don't change with the data.")
                              : tr("Values-only copy of a report that said: {}", shown);
    as<css::text::XTextRange>(copy->getCellByPosition(status->StartColumn, status->StartRow))
        ->setString(to_uno(line.in(language)));
}

} // namespace

void freeze_reports(const Invocation& invocation, const Document& copy) {
    const Document& original = invocation.document;
    for (sal_Int16 sheet = 0; sheet < count_of_sheets(original); ++sheet) {
        if (const auto stored = find_stored_cell(sheet_at(original, sheet))) {
            const std::u16string analysis = to_utf16(shown_text(range_at(original, *stored)->getCellByPosition(0, 0)));
            const std::string tag = StoredTable(analysis, "language").text_at();
            rewrite_status(sheet_at(original, sheet), sheet_at(copy, sheet),
                           tag.empty() ? invocation.language : language_of(to_uno(tag)));
            as<css::sheet::XSheetOperation>(range_at(copy, *stored))->clearContents(css::sheet::CellFlags::STRING);
        }
    }
}

void add_copy_notice(const Invocation& invocation, const Document& copy, const std::vector<Text>& remarks) {
    constexpr sal_Int32 column_width = 16000;
    constexpr float title_points = 14;
    const OUString title = invocation.localised(tr(copy_title));
    as<css::document::XDocumentPropertiesSupplier>(copy)->getDocumentProperties()->setTitle(title);
    const sal_Int16 index = count_of_sheets(copy);
    copy->getSheets()->insertNewByName(free_sheet_name(copy, title), index);
    const Spreadsheet sheet = sheet_at(copy, index);
    set_property(as<css::table::XColumnRowRange>(sheet)->getColumns()->getByIndex(0).get<Object>(), "Width",
                 column_width);

    std::vector<Text> lines{tr(copy_title), tr("This workbook is a copy in which every formula was replaced by its "
                                               "result. Changing a cell changes no other.")};
    lines.insert(lines.end(), remarks.begin(), remarks.end());
    sal_Int32 row = 0;
    for (const Text& line : lines) {
        const auto cell = sheet->getCellByPosition(0, row++);
        as<css::text::XTextRange>(cell)->setString(invocation.localised(line));
        set_property(cell, "IsTextWrapped", true);
    }
    set_properties(sheet->getCellByPosition(0, 0),
                   {{"CharWeight", css::awt::FontWeight::BOLD}, {"CharHeight", title_points}});
}

} // namespace agreement::inline ui
