#include "addin/ui/insert_report.hpp"

#include "addin/ui/report_sheet/data_watch.hpp"
#include "addin/ui/report_sheet/report_sheet.hpp"
#include "addin/ui/undo_step.hpp"

namespace agreement::inline ui {

Draft draft_of(const ReportOrder& order, RangeReader& reader, Stage stage) {
    const std::optional<RangeAddress> data = reader.place_named(order.range);
    if (!data) {
        return {order.choices, {}, tr("Give the range that holds the ratings, such as A1:D50.")};
    }
    try {
        return draft_report(reader.source_at(*data), order.choices, reader.finder(), stage);
    } catch (const CommandError& error) {
        return {order.choices, {}, error.message};
    }
}

std::string insert_report(const Invocation& invocation, const ReportOrder& order) {
    const Document& document = invocation.document;
    require_new_sheets_allowed(document);
    RangeReader reader(document);
    const Draft draft = draft_of(order, reader, Stage::finished);
    if (!draft.is_sound) {
        throw CommandError{draft.account};
    }
    const RangeAddress data = *reader.place_named(order.range);
    const UndoStep step(invocation, tr("Insert Agreement Report"));
    const Spreadsheet sheet = add_report_sheet(invocation, {draft.formula, draft.stored, watch_formula(document, data)},
                                               invocation.localised(tr("Agreement")), data.Sheet);
    show_sheet(document, sheet);
    return to_utf8(name_of_sheet(sheet));
}

} // namespace agreement::inline ui
