#pragma once

#include "addin/analysis/source.hpp"
#include "addin/uno/api.hpp"

#include <com/sun/star/table/XCellRange.hpp>

namespace agreement::inline binding {

/// The values of a range without its trailing blank rows and columns, or the error of a cell in it.
/// A range that is all blank gives empty text, and one that would stall Calc gives #NUM!.
/// One that spans several sheets gives Err:502.
Any used_values(const Reference<css::table::XCellRange>& range);

/// The filled part of a range. Refuses one that spans several sheets, or has too many cells.
class FilledRange {
public:
    explicit FilledRange(const Reference<css::table::XCellRange>& range);
    FilledRange(const FilledRange&) = delete;
    FilledRange& operator=(const FilledRange&) = delete;
    ~FilledRange() = default;

    /// Whole columns or rows are written with AGREEMENT.USED.
    [[nodiscard]] const Source& source() const { return source_; }

private:
    Rows values_;
    Grid cells_;
    Source source_;
};

} // namespace agreement::inline binding
