#include "addin/ui/ranges.hpp"

#include "addin/ui/invocation.hpp"

#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/sheet/XSheetCellCursor.hpp>
#include <com/sun/star/sheet/XSpreadsheetView.hpp>
#include <com/sun/star/sheet/XUsedAreaCursor.hpp>

#include <algorithm>

namespace agreement::inline ui {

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
    try {
        return contents_.try_emplace(address_of(document_, place), range_at(document_, place)).first->second.source();
    } catch (const Refusal& refusal) {
        throw CommandError{refusal.reason()};
    }
}

SourceFinder RangeReader::finder() {
    return [this](std::string_view name) {
        const std::optional<RangeAddress> place = place_named(name);
        return place ? std::optional(source_at(*place)) : std::nullopt;
    };
}

} // namespace agreement::inline ui
