#include "addin/ui/sharing/marks.hpp"

#include "addin/ui/ranges.hpp"
#include "addin/ui/sharing/at_exit.hpp"
#include "addin/ui/sharing/callers.hpp"

#include <com/sun/star/container/XNameContainer.hpp>
#include <com/sun/star/document/XUndoManagerSupplier.hpp>
#include <com/sun/star/sheet/XUniqueCellFormatRangesSupplier.hpp>
#include <com/sun/star/util/XProtectable.hpp>
#include <com/sun/star/xml/AttributeData.hpp>

#include <algorithm>
#include <map>

namespace agreement::inline ui {
namespace {

using CellAttributes = Reference<css::container::XNameContainer>;

constexpr std::string_view mark_name = "agreement:keep-result";
constexpr std::string_view attributes_property = "UserDefinedAttributes";

CellAttributes attributes_of(const Object& cells) {
    return get_property<CellAttributes>(cells, attributes_property);
}

OUString value_of(const CellAttributes& attributes, const OUString& name) {
    return attributes->hasByName(name) ? attributes->getByName(name).get<css::xml::AttributeData>().Value : OUString();
}

/// Empty for none.
OUString mark_on(const Object& cells) {
    return value_of(attributes_of(cells), to_uno(mark_name));
}

/// The marks that one sheet lacks. Each change to a sheet is slow, so cells that get the same attributes go together.
class MissingMarks {
public:
    /// `alike` has the present attributes of all these places. Those of other programs stay.
    void add(const Object& alike, const std::vector<RangeAddress>& places, const OUString& mark) {
        const CellAttributes attributes = attributes_of(alike);
        if (attributes->hasByName(to_uno(mark_name))) {
            attributes->removeByName(to_uno(mark_name));
        }
        attributes->insertByName(to_uno(mark_name), Any(css::xml::AttributeData("urn:rateragreement", "CDATA", mark)));
        std::map<OUString, OUString> content;
        for (const Sequence<OUString> names = attributes->getElementNames(); const OUString& name : elements(names)) {
            content[name] = value_of(attributes, name);
        }
        Batch& batch = batches_[content];
        batch.attributes = attributes;
        batch.places.insert(batch.places.end(), places.begin(), places.end());
    }

    [[nodiscard]] bool empty() const { return batches_.empty(); }

    void write(const Document& document) const {
        for (const auto& [content, batch] : batches_) {
            set_property(ranges_at(document, batch.places), attributes_property, batch.attributes);
        }
    }

private:
    struct Batch {
        CellAttributes attributes;
        std::vector<RangeAddress> places;
    };

    std::map<std::map<OUString, OUString>, Batch> batches_;
};

/// Cells of one column that are formatted alike.
struct FormatGroup {
    Reference<css::sheet::XSheetCellRanges> cells;
    RowSet rows;
    OUString mark;
};

std::vector<FormatGroup> format_groups(const Object& column) {
    std::vector<FormatGroup> groups;
    for (const auto& cells : members<css::sheet::XSheetCellRanges>(
             as<css::sheet::XUniqueCellFormatRangesSupplier>(column)->getUniqueCellFormatRanges())) {
        groups.push_back({cells, rows_of(cells), mark_on(cells)});
    }
    return groups;
}

/// The commonest formatting in a column's saved rows is saved as the column's own, and then counts as none. Tells
/// whether that may be a mark, if the rows are saved only as far as they are used.
bool plan_column(const Document& document, const RangeAddress& column, const RowSet& callers, sal_Int32 last_used_row,
                 MissingMarks& missing) {
    const std::vector<FormatGroup> groups = format_groups(range_at(document, column));
    // A mark spreads over a whole column when a marked cell's formatting is pasted there.
    const OUString column_mark =
        std::ranges::max_element(groups, {}, [](const FormatGroup& group) { return group.rows.size(); })->mark;
    bool relies_on_marks = false;
    std::size_t marked = 0;
    std::size_t commonest_unmarked = 0;
    for (const FormatGroup& group : groups) {
        RowSet at_risk = group.rows & callers;
        if (!at_risk.empty() && !has_general_format(group.cells)) {
            at_risk.clear();
        }
        relies_on_marks = relies_on_marks || !at_risk.empty();
        if (!at_risk.empty() && (group.mark.isEmpty() || group.mark == column_mark)) {
            missing.add(group.cells, places_in(column, at_risk), OUString::number(column_mark == "1" ? 2 : 1));
        }
        if (group.mark.isEmpty()) {
            marked += at_risk.size();
            commonest_unmarked =
                std::max<std::size_t>(commonest_unmarked, ((group.rows - at_risk) & row_run(0, last_used_row)).size());
        } else {
            marked += group.rows.size();
        }
    }
    return relies_on_marks && marked >= commonest_unmarked;
}

MissingMarks plan_sheet(const Document& document, const std::vector<ColumnRows>& callers, sal_Int16 sheet) {
    const RangeAddress whole = whole_sheet(document, sheet);
    const RangeAddress used = within_used_area(document, whole);
    MissingMarks missing;
    bool marks_may_prevail = false;
    for (const auto& [column, rows] : callers) {
        marks_may_prevail = plan_column(document, column, rows, used.EndRow, missing) || marks_may_prevail;
    }
    // With a mark in the very last row, all the empty rows are saved, as one element, and those prevail.
    const RangeAddress last(sheet, 0, whole.EndRow, 0, whole.EndRow);
    if (marks_may_prevail && !is_marked(range_at(document, last))) {
        missing.add(range_at(document, last), {last}, "1");
    }
    return missing;
}

void write_unnoticed(const Document& document, sal_Int16 sheet, const MissingMarks& missing) {
    // Switching undo off would clear its list, but a lock keeps it.
    const auto undo = as<css::document::XUndoManagerSupplier>(document)->getUndoManager();
    undo->lock();
    const AtExit unlock([&] { undo->unlock(); });
    const AtExit same_heights = with_property(document, "IsAdjustHeightEnabled", false);
    // A read-only workbook can be saved under another name.
    const AtExit writable = with_property(document, "IsChangeReadOnlyEnabled", true);

    const auto protection = as<css::util::XProtectable>(sheet_at(document, sheet));
    const bool was_protected = protection->isProtected();
    if (was_protected) {
        try {
            protection->unprotect("");
        } catch (const css::lang::IllegalArgumentException&) {
            return; // It has a password.
        }
    }
    const AtExit protect([&] {
        if (was_protected) {
            protection->protect("");
        }
    });
    missing.write(document);
}

} // namespace

void mark_results(const Document& document) {
    std::map<sal_Int16, std::vector<ColumnRows>> sheets;
    for (ColumnRows& found : CallerFinder(document).possible_callers()) {
        sheets[found.column.Sheet].push_back(std::move(found));
    }
    for (const auto& [sheet, callers] : sheets) {
        if (const MissingMarks missing = plan_sheet(document, callers, sheet); !missing.empty()) {
            write_unnoticed(document, sheet, missing);
        }
    }
}

bool has_general_format(const Object& cells) {
    constexpr sal_Int32 formats_per_locale = 10000;
    return get_property<sal_Int32>(cells, "NumberFormat") % formats_per_locale == 0;
}

bool is_marked(const Object& cell) {
    return !mark_on(cell).isEmpty();
}

} // namespace agreement::inline ui
