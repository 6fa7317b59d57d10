#include "addin/ui/ranges.hpp"

#include "addin/ui/invocation.hpp"
#include "addin/uno/values.hpp"

#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/sheet/XSheetCellCursor.hpp>
#include <com/sun/star/sheet/XSpreadsheetView.hpp>
#include <com/sun/star/sheet/XUsedAreaCursor.hpp>

#include <algorithm>

namespace agreement {
namespace {

/// Past this, the blanks at the end of a range are not worth reading.
constexpr std::int64_t many_cells = 1'000'000;
constexpr std::int64_t most_cells = 20'000'000;

std::int64_t cell_count(const RangeAddress& place) {
    return std::int64_t{place.EndRow - place.StartRow + 1} * (place.EndColumn - place.StartColumn + 1);
}

} // namespace

Reference<css::sheet::XSpreadsheet> sheet_at(const Document& document, sal_Int16 index) {
    return as<css::sheet::XSpreadsheet>(as<css::container::XIndexAccess>(document->getSheets())->getByIndex(index));
}

RangeAddress whole_sheet(const Document& document, sal_Int16 sheet) {
    return place_of(sheet_at(document, sheet));
}

RangeAddress within_used_area(const Document& document, RangeAddress place) {
    const auto cursor = as<css::sheet::XUsedAreaCursor>(sheet_at(document, place.Sheet)->createCursor());
    cursor->gotoEndOfUsedArea(false);
    const RangeAddress end = place_of(cursor);
    place.EndRow = std::clamp(end.EndRow, place.StartRow, place.EndRow);
    place.EndColumn = std::clamp(end.EndColumn, place.StartColumn, place.EndColumn);
    return place;
}

sal_Int16 count_of_sheets(const Document& document) {
    return static_cast<sal_Int16>(as<css::container::XIndexAccess>(document->getSheets())->getCount());
}

Reference<css::sheet::XSpreadsheet> active_sheet(const Document& document) {
    const Reference<css::sheet::XSpreadsheetView> view(as<css::frame::XModel>(document)->getCurrentController(),
                                                       css::uno::UNO_QUERY);
    return view.is() ? view->getActiveSheet() : sheet_at(document, 0);
}

std::string address_of(const Document& document, const RangeAddress& place) {
    return to_utf8(get_property<OUString>(range_at(document, place), "AbsoluteName"));
}

std::string selected_address(const Document& document) {
    const Reference<css::sheet::XSheetCellRange> selection(as<css::frame::XModel>(document)->getCurrentSelection(),
                                                           css::uno::UNO_QUERY);
    if (!selection.is()) {
        return "";
    }
    const auto cursor = selection->getSpreadsheet()->createCursorByRange(selection);
    if (const RangeAddress place = place_of(cursor);
        place.StartRow == place.EndRow && place.StartColumn == place.EndColumn) {
        cursor->collapseToCurrentRegion();
    }
    return address_of(document, place_of(cursor));
}

RangeReader::RangeReader(const Document& document) : document_(document), active_sheet_(active_sheet(document)) {}

std::optional<RangeAddress> RangeReader::place_named(std::string_view name) const {
    const OUString address = to_uno(name).trim();
    try {
        if (address.indexOf('.') < 0) {
            return place_of(active_sheet_->getCellRangeByName(address));
        }
        const auto ranges = as<css::sheet::XCellRangesAccess>(document_->getSheets())->getCellRangesByName(address);
        return ranges.getLength() == 1 ? std::optional(place_of(ranges[0])) : std::nullopt;
    } catch (const css::uno::Exception&) {
        return std::nullopt;
    }
}

Source RangeReader::source_at(const RangeAddress& place) {
    const RangeAddress sheet = whole_sheet(document_, place.Sheet);
    const bool is_open_ended = place.EndRow == sheet.EndRow || place.EndColumn == sheet.EndColumn;
    const std::string address = address_of(document_, place);
    if (!contents_.contains(address)) {
        const RangeAddress filled =
            is_open_ended || cell_count(place) > many_cells ? within_used_area(document_, place) : place;
        if (cell_count(filled) > most_cells) {
            throw CommandError{tr("This range has too many cells. Select just the data.")};
        }
        Contents& contents = contents_[address] = {values_of(range_at(document_, filled)), {}};
        contents.cells = to_grid(contents.values);
    }
    return {is_open_ended ? "AGREEMENT.USED(" + address + ")" : address, &contents_.at(address).cells,
            static_cast<std::size_t>(place.StartRow), static_cast<std::size_t>(place.StartColumn)};
}

SourceFinder RangeReader::finder() {
    return [this](std::string_view name) {
        const std::optional<RangeAddress> place = place_named(name);
        return place ? std::optional(source_at(*place)) : std::nullopt;
    };
}

} // namespace agreement
