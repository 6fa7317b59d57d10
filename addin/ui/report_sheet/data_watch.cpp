#include "addin/ui/report_sheet/data_watch.hpp"

#include "addin/ui/ranges.hpp"

#include <com/sun/star/sheet/ComplexReference.hpp>
#include <com/sun/star/sheet/ReferenceFlags.hpp>
#include <com/sun/star/sheet/XFormulaTokens.hpp>

#include <fmt/format.h>

namespace agreement::inline ui {
namespace {

bool is_filled(const Document& document, const RangeAddress& place) {
    namespace flags = css::sheet::CellFlags;
    return as<css::sheet::XCellRangesQuery>(range_at(document, place))
        ->queryContentCells(flags::VALUE | flags::DATETIME | flags::STRING | flags::FORMULA)
        ->hasElements();
}

std::optional<RangeAddress> row_below(const Document& document, const RangeAddress& data) {
    if (data.EndRow == whole_sheet(document, data.Sheet).EndRow) {
        return std::nullopt;
    }
    return RangeAddress(data.Sheet, data.StartColumn, data.EndRow + 1, data.EndColumn, data.EndRow + 1);
}

std::optional<RangeAddress> column_beside(const Document& document, const RangeAddress& data) {
    if (data.EndColumn == whole_sheet(document, data.Sheet).EndColumn) {
        return std::nullopt;
    }
    return RangeAddress(data.Sheet, data.EndColumn + 1, data.StartRow, data.EndColumn + 1, data.EndRow);
}

/// The absolute ranges in a formula that still exist.
std::vector<RangeAddress> ranges_in(const Reference<css::table::XCell>& cell) {
    namespace flags = css::sheet::ReferenceFlags;
    std::vector<RangeAddress> ranges;
    const auto tokens = as<css::sheet::XFormulaTokens>(cell)->getTokens();
    for (const auto& token : elements(tokens)) {
        if (css::sheet::ComplexReference range; token.Data >>= range) {
            const auto& [first, last] = range;
            if (((first.Flags | last.Flags) & (flags::COLUMN_DELETED | flags::ROW_DELETED | flags::SHEET_DELETED)) ==
                0) {
                ranges.emplace_back(static_cast<sal_Int16>(first.Sheet), first.Column, first.Row, last.Column,
                                    last.Row);
            }
        }
    }
    return ranges;
}

} // namespace

std::string watch_formula(const Document& document, const RangeAddress& data) {
    const auto is_free = [&](const std::optional<RangeAddress>& side) { return side && !is_filled(document, *side); };
    RangeAddress wider = data;
    wider.EndRow += is_free(row_below(document, data)) ? 1 : 0;
    wider.EndColumn += is_free(column_beside(document, data)) ? 1 : 0;
    const RangeAddress corner(data.Sheet, wider.EndColumn, wider.EndRow, wider.EndColumn, wider.EndRow);
    if (wider.EndRow > data.EndRow && wider.EndColumn > data.EndColumn && is_filled(document, corner)) {
        wider.EndColumn = data.EndColumn;
    }
    return fmt::format("=COUNTA({})-COUNTA({})", address_of(document, wider), address_of(document, data));
}

std::optional<DataGrowth> growth_seen_by(const Document& document, const Reference<css::table::XCell>& watch) {
    const std::vector<RangeAddress> ranges = ranges_in(watch);
    if (ranges.size() != 2) {
        return std::nullopt;
    }
    const RangeAddress& wider = ranges[0];
    DataGrowth growth{ranges[1], ranges[1]};
    const auto is_taken = [&](const std::optional<RangeAddress>& side) { return side && is_filled(document, *side); };
    while (wider.EndRow > growth.before.EndRow && is_taken(row_below(document, growth.after))) {
        ++growth.after.EndRow;
    }
    while (wider.EndColumn > growth.before.EndColumn && is_taken(column_beside(document, growth.after))) {
        ++growth.after.EndColumn;
    }
    return growth;
}

} // namespace agreement::inline ui
