#include "addin/ui/sharing/trial.hpp"

#include "addin/ui/sharing/callers.hpp"
#include "addin/ui/sharing/marks.hpp"
#include "addin/ui/sharing/workbook_copy.hpp"

#include <com/sun/star/sheet/XArrayFormulaRange.hpp>
#include <com/sun/star/util/XProtectable.hpp>

#include <boost/algorithm/string/replace.hpp>

namespace agreement::inline ui {
namespace {

Loss cause_of_loss(const Reference<css::table::XCell>& cell, bool calls_addin) {
    if (!as<css::sheet::XArrayFormulaRange>(cell)->getArrayFormula().isEmpty()) {
        return Loss::array;
    }
    if (cell->getError() != 0) {
        return Loss::error;
    }
    const bool needs_mark = calls_addin && values_of(cell)[0][0].has<double>() && has_general_format(cell);
    const auto sheet = as<css::sheet::XSheetCellRange>(cell)->getSpreadsheet();
    return needs_mark && !is_marked(cell) && as<css::util::XProtectable>(sheet)->isProtected() ? Loss::locked
                                                                                               : Loss::recalculated;
}

} // namespace

std::vector<LostCell> lost_without_addin(const Invocation& invocation) {
    constexpr sal_Int32 unknown_name = 525;
    const CallerFinder finder(invocation.document);
    const WorkbookCopy copy(invocation.context,
                            boost::replace_all_copy(flat_xml(invocation), to_utf8(function_prefix()), "ABSENT."));
    std::vector<LostCell> lost;
    for (const RangeAddress& block : formula_blocks(invocation.document)) {
        const auto ours = range_at(invocation.document, block);
        const auto theirs = range_at(copy.document(), block);
        const Rows our_values = values_of(ours);
        const Rows their_values = values_of(theirs);
        for (sal_Int32 r = 0; r < our_values.getLength(); ++r) {
            for (sal_Int32 c = 0; c < our_values[r].getLength(); ++c) {
                if (their_values[r][c].hasValue() && our_values[r][c] == their_values[r][c]) {
                    continue;
                }
                const auto cell = ours->getCellByPosition(c, r);
                const auto their_cell = theirs->getCellByPosition(c, r);
                const bool broken = their_cell->getError() == unknown_name && cell->getError() != unknown_name;
                const bool calls_addin = finder.is_caller(cell->getFormula());
                // IFERROR hides the missing function behind another result.
                if (broken || (calls_addin && shown_text(cell) != shown_text(their_cell))) {
                    lost.push_back({place_of(cell), cause_of_loss(cell, calls_addin)});
                }
            }
        }
    }
    return lost;
}

} // namespace agreement::inline ui
