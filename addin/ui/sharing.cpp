#include "addin/ui/commands.hpp"
#include "addin/ui/messages.hpp"
#include "addin/ui/undo_step.hpp"
#include "addin/ui/values_copy.hpp"
#include "addin/ui/workbook_copy.hpp"
#include "addin/uno/names.hpp"
#include "addin/uno/sheets.hpp"

#include <com/sun/star/container/XNameContainer.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/sheet/XArrayFormulaRange.hpp>
#include <com/sun/star/sheet/XSheetCellRangeContainer.hpp>
#include <com/sun/star/util/XProtectable.hpp>
#include <com/sun/star/xml/AttributeData.hpp>

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <set>

namespace agreement {
namespace {

/// Why a cell loses its result without the add-in.
enum class Loss : std::uint8_t { array, error, locked, unformatted, recalculated };

struct LostCell {
    RangeAddress place;
    Loss cause;
    bool calls_addin; ///< itself, not through another cell or a name
    bool marked;
};

/// How saved files name our functions.
OUString function_prefix() {
    return to_uno(functions_service).toAsciiUpperCase() + ".";
}

/// On opening, Calc recalculates a number that has no formatting of its own, to find its format. A number format
/// would prevent that but change the look, so we mark the cell with an attribute that shows nowhere. The mark
/// differs by row because a column's most common formatting is saved as the column's, and then counts as none.
css::xml::AttributeData mark_for(const Object& cell) {
    return {"urn:rateragreement", "CDATA", OUString::number(place_of(cell).StartRow)};
}

constexpr std::string_view mark_name = "agreement:keep-result";
/// Each mark is a style in the file, and Calc's time to save grows with the square of their number.
constexpr std::size_t most_marks = 1000;

Reference<css::container::XNameContainer> attributes_of(const Object& cell) {
    return get_property<Reference<css::container::XNameContainer>>(cell, "UserDefinedAttributes");
}

bool is_marked(const Object& cell) {
    const auto attributes = attributes_of(cell);
    return attributes->hasByName(to_uno(mark_name)) &&
           attributes->getByName(to_uno(mark_name)).get<css::xml::AttributeData>().Value == mark_for(cell).Value;
}

void mark(const Object& cell) {
    const auto attributes = attributes_of(cell);
    if (attributes->hasByName(to_uno(mark_name))) {
        attributes->removeByName(to_uno(mark_name));
    }
    attributes->insertByName(to_uno(mark_name), Any(mark_for(cell)));
    set_property(cell, "UserDefinedAttributes", attributes);
}

Loss cause_of_loss(const Reference<css::table::XCell>& cell) {
    if (!as<css::sheet::XArrayFormulaRange>(cell)->getArrayFormula().isEmpty()) {
        return Loss::array;
    }
    if (cell->getError() != 0) {
        return Loss::error;
    }
    constexpr sal_Int32 formats_per_locale = 10000;
    const bool general_number =
        values_of(cell)[0][0].has<double>() && get_property<sal_Int32>(cell, "NumberFormat") % formats_per_locale == 0;
    // Where no two cells of a column are formatted alike, the first one's mark is saved as the column's.
    if (!general_number || (is_marked(cell) && place_of(cell).StartRow > 0)) {
        return Loss::recalculated;
    }
    const auto sheet = as<css::sheet::XSheetCellRange>(cell)->getSpreadsheet();
    return as<css::util::XProtectable>(sheet)->isProtected() ? Loss::locked : Loss::unformatted;
}

/// Calc's rules for what it recalculates on opening are many, and differ by release. So this opens a copy in
/// which our functions are unknown, and sees what a recipient would.
std::vector<LostCell> lost_without_addin(const Invocation& invocation) {
    constexpr sal_Int32 unknown_name = 525;
    const OUString prefix = function_prefix();
    const WorkbookCopy copy(invocation.context,
                            boost::replace_all_copy(flat_xml(invocation), to_utf8(prefix), "ABSENT."));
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
                const bool calls_addin = cell->getFormula().indexOf(prefix) >= 0;
                // IFERROR hides the missing function behind another result.
                if (broken || (calls_addin && shown_text(cell) != shown_text(their_cell))) {
                    lost.push_back({place_of(cell), cause_of_loss(cell), calls_addin, is_marked(cell)});
                }
            }
        }
    }
    return lost;
}

std::vector<RangeAddress> places_of(const std::vector<LostCell>& cells, const auto& is_wanted) {
    std::vector<RangeAddress> places;
    for (const LostCell& cell : cells) {
        if (is_wanted(cell)) {
            places.push_back(cell.place);
        }
    }
    return places;
}

/// "Sheet1.A1:A9, Sheet1.C4 and 2 more"
Text listed(const Invocation& invocation, const std::vector<RangeAddress>& places) {
    constexpr std::size_t most_shown = 8;
    const auto merged = as<css::sheet::XSheetCellRangeContainer>(
        as<css::lang::XMultiServiceFactory>(invocation.document)->createInstance("com.sun.star.sheet.SheetCellRanges"));
    merged->addRangeAddresses(to_sequence(places), true);
    const Sequence<OUString> names = as<css::container::XNameAccess>(merged)->getElementNames();
    const auto all = elements(names);
    std::vector<Text> shown;
    for (const OUString& name : all.first(std::min(all.size(), most_shown))) {
        shown.emplace_back(to_utf8(name));
    }
    const Text list = joined(shown, ", ");
    return all.size() > most_shown ? tr("{} and {} more", list, all.size() - most_shown) : list;
}

std::vector<RangeAddress> without(std::vector<RangeAddress> places, const std::vector<LostCell>& cells) {
    const auto key = [](const RangeAddress& place) {
        return std::tuple(place.Sheet, place.StartRow, place.StartColumn);
    };
    std::set<decltype(key(RangeAddress()))> unwanted;
    for (const LostCell& cell : cells) {
        unwanted.insert(key(cell.place));
    }
    std::erase_if(places, [&](const RangeAddress& place) { return unwanted.contains(key(place)); });
    return places;
}

Text sharing_summary(const Invocation& invocation, const std::vector<RangeAddress>& kept,
                     const std::vector<LostCell>& lost) {
    std::vector<Text> paragraphs;
    if (!kept.empty()) {
        paragraphs.push_back(tr("These cells now keep their results for someone without Rater Agreement: {}. They look "
                                "and compute as before. Save the workbook as .ods or .xlsx to share it.",
                                listed(invocation, kept)));
    } else if (lost.empty()) {
        paragraphs.push_back(tr("Nothing had to change. Saved as .ods or .xlsx, this workbook shows its results to "
                                "someone without Rater Agreement."));
    }
    if (!lost.empty()) {
        std::vector<Text> lines{tr("Without Rater Agreement, these results can't be preserved:")};
        for (const auto& [cause, line] :
             {std::pair{Loss::array, Phrase("Array formulas (use INDEX in each cell instead): {}")},
              std::pair{Loss::error, Phrase("Errors: {}")},
              std::pair{Loss::locked, Phrase("On a protected sheet (unprotect it and try again): {}")},
              std::pair{Loss::unformatted,
                        Phrase("Numbers in the General format (give them another format and try again): {}")},
              std::pair{Loss::recalculated,
                        Phrase("Recalculated on opening (they give empty text, or rely on an array formula or on a "
                               "function such as OFFSET or INDIRECT): {}")}}) {
            if (const auto places =
                    places_of(lost, [wanted = cause](const LostCell& cell) { return cell.cause == wanted; });
                !places.empty()) {
                lines.push_back("• " + tr(line, listed(invocation, places)));
            }
        }
        paragraphs.push_back(joined(lines, "\n"));
    }
    return joined(paragraphs, "\n\n");
}

Text keep_results(const Invocation& invocation) {
    const UndoStep step(invocation, tr("Prepare for Sharing"));
    std::vector<LostCell> lost = lost_without_addin(invocation);
    std::vector<RangeAddress> marked;
    // Most other cells are lost only through a cell that calls us, and are kept with it.
    for (const bool callers : {true, false}) {
        const std::vector<RangeAddress> places = places_of(lost, [&](const LostCell& cell) {
            return cell.cause == Loss::unformatted && !cell.marked && cell.calls_addin == callers;
        });
        if (!places.empty() && places.size() <= most_marks) {
            for (const RangeAddress& place : places) {
                mark(range_at(invocation.document, place));
            }
            marked.insert(marked.end(), places.begin(), places.end());
            lost = lost_without_addin(invocation);
        }
    }
    return sharing_summary(invocation, without(marked, lost), lost);
}

} // namespace

Text prepare_for_sharing(const Invocation& invocation) {
    Text summary = keep_results(invocation);

    if (!invocation.interactive()) {
        const auto url = invocation.setting<OUString>("ValuesCopy");
        return url ? summary + "\n\n" + save_values_copy(invocation, *url) : summary;
    }
    if (confirm(invocation, summary + "\n\n" + tr("Also save a copy with values only, which keeps every result?"))) {
        if (const auto url = choose_values_copy(invocation)) {
            show_information(invocation, save_values_copy(invocation, *url));
        }
    }
    return summary;
}

} // namespace agreement
