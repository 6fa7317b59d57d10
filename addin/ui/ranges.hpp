#pragma once

#include "addin/uno/sheets.hpp"
#include "addin/uno/used_range.hpp"

#include <map>
#include <optional>
#include <string>

namespace agreement::inline ui {

Reference<css::sheet::XSpreadsheet> sheet_at(const Document& document, sal_Int16 index);
RangeAddress whole_sheet(const Document& document, sal_Int16 sheet);
/// Without the rows and columns past the last filled cell of its sheet.
RangeAddress within_used_area(const Document& document, RangeAddress place);
sal_Int16 count_of_sheets(const Document& document);

/// The first sheet, if the document has no window.
Reference<css::sheet::XSpreadsheet> active_sheet(const Document& document);

/// Absolute and with its sheet, as a formula writes it.
std::string address_of(const Document& document, const RangeAddress& place);

/// The selected range or, if that is one cell, the block around it. Empty for a selection of another kind.
std::string selected_address(const Document& document);

/// Reads the ranges that a user names, each once.
class RangeReader {
public:
    /// A name without a sheet is on the sheet that is active now.
    explicit RangeReader(const Document& document);

    [[nodiscard]] std::optional<RangeAddress> place_named(std::string_view name) const;
    /// Whole columns are read, and referred to, only as far as they are filled. Throws CommandError for a range
    /// that is too large to read.
    Source source_at(const RangeAddress& place);
    /// Borrows this reader.
    SourceFinder finder();

private:
    Document document_;
    Reference<css::sheet::XSpreadsheet> active_sheet_;
    std::map<std::string, FilledRange> contents_;
};

} // namespace agreement::inline ui
