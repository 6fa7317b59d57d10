#pragma once

#include "addin/uno/sheets.hpp"

#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/sheet/XSheetCellRangeContainer.hpp>

#include <boost/icl/interval_set.hpp>

namespace agreement::inline ui {

/// Rows of one column. Calc's own lists of ranges take quadratic time to combine.
using RowSet = boost::icl::interval_set<sal_Int32, std::less, boost::icl::closed_interval<sal_Int32>>;

inline RowSet::interval_type row_run(sal_Int32 first, sal_Int32 last) {
    return RowSet::interval_type(first, last);
}

inline RowSet rows_of(const Reference<css::sheet::XSheetCellRanges>& ranges) {
    RowSet rows;
    for (const auto places = ranges->getRangeAddresses(); const RangeAddress& place : elements(places)) {
        rows.add(rows.end(), row_run(place.StartRow, place.EndRow));
    }
    return rows;
}

/// These rows of `columns`.
inline std::vector<RangeAddress> places_in(const RangeAddress& columns, const RowSet& rows) {
    std::vector<RangeAddress> places;
    for (const auto& run : rows) {
        places.emplace_back(columns.Sheet, columns.StartColumn, run.lower(), columns.EndColumn, run.upper());
    }
    return places;
}

/// One object for all these places, so that a change to them is one action.
inline Reference<css::sheet::XSheetCellRangeContainer>
ranges_at(const Document& document, const std::vector<RangeAddress>& places, bool merged = false) {
    auto ranges = as<css::sheet::XSheetCellRangeContainer>(
        as<css::lang::XMultiServiceFactory>(document)->createInstance("com.sun.star.sheet.SheetCellRanges"));
    ranges->addRangeAddresses(to_sequence(places), merged);
    return ranges;
}

} // namespace agreement::inline ui
