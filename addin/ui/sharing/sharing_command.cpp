#include "addin/ui/commands.hpp"
#include "addin/ui/messages.hpp"
#include "addin/ui/sharing/copy_request.hpp"
#include "addin/ui/sharing/marks.hpp"
#include "addin/ui/sharing/row_set.hpp"
#include "addin/ui/sharing/trial.hpp"

#include <algorithm>

namespace agreement::inline ui {
namespace {

/// "Sheet1.A1:A9, Sheet1.C4 and 2 more"
Text listed(const Invocation& invocation, const std::vector<RangeAddress>& places) {
    constexpr std::size_t most_shown = 8;
    const Sequence<OUString> names =
        as<css::container::XNameAccess>(ranges_at(invocation.document, places, true))->getElementNames();
    const auto all = elements(names);
    std::vector<Text> shown;
    for (const OUString& name : all.first(std::min(all.size(), most_shown))) {
        shown.emplace_back(to_utf8(name));
    }
    const Text list = joined(shown, ", ");
    return all.size() > most_shown ? tr("{} and {} more", list, all.size() - most_shown) : list;
}

Text sharing_summary(const Invocation& invocation, const std::vector<LostCell>& lost) {
    if (lost.empty()) {
        return tr(
            "Saved as .ods or .xlsx, this workbook shows all its results in Calc to someone without Rater Agreement.");
    }
    std::vector<Text> lines{
        tr("Saved as .ods or .xlsx, this workbook shows its results in Calc to someone without Rater "
           "Agreement, except these:")};
    for (const auto& [cause, line] :
         {std::pair{Loss::array, Phrase("Array formulas (use INDEX in each cell instead): {}")},
          std::pair{Loss::error, Phrase("Errors: {}")},
          std::pair{Loss::locked, Phrase("On a protected sheet (unprotect it and try again): {}")},
          std::pair{Loss::recalculated,
                    Phrase("Recalculated on opening (they give empty text, or rely on a cell listed here or on a "
                           "function such as OFFSET or INDIRECT): {}")}}) {
        std::vector<RangeAddress> places;
        for (const LostCell& cell : lost) {
            if (cell.cause == cause) {
                places.push_back(cell.place);
            }
        }
        if (!places.empty()) {
            lines.push_back("• " + tr(line, listed(invocation, places)));
        }
    }
    return joined(lines, "\n");
}

} // namespace

Text prepare_for_sharing(const Invocation& invocation) {
    mark_results(invocation.document);
    Text summary = sharing_summary(invocation, lost_without_addin(invocation));

    if (!invocation.interactive()) {
        const auto request = copy_in_settings(invocation);
        return request ? summary + "\n\n" + save_values_copy(invocation, *request) : summary;
    }
    if (confirm(invocation,
                summary + "\n\n" + tr("Save a copy with values only? It keeps every result, in Excel too."))) {
        if (const auto request = ask_for_copy(invocation)) {
            show_information(invocation, save_values_copy(invocation, *request));
        }
    }
    return summary;
}

} // namespace agreement::inline ui
