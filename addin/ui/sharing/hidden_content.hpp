#pragma once

#include "addin/uno/sheets.hpp"

namespace agreement::inline ui {

/// Of one sheet.
struct HiddenPart {
    bool is_whole_sheet = false;
    std::vector<RangeAddress> cells;
};

/// What a reader of the workbook doesn't see: hidden sheets, hidden or filtered rows, hidden columns, and cells that a
/// protected sheet hides. A report's hidden working columns don't count, since its charts and colours draw on them.
class HiddenContent {
public:
    explicit HiddenContent(const Document& document);

    /// Hidden cells that are empty don't count.
    [[nodiscard]] bool exists() const { return exists_; }
    /// Whether a chart's ranges, listed as in a file, may hold any of it.
    [[nodiscard]] bool is_in(std::string_view ranges) const;
    /// Removes the hidden sheets and empties the other hidden cells, in an unprotected copy with the same sheets.
    void remove_from(const Document& copy) const;

private:
    [[nodiscard]] bool is_in_range(std::string_view range) const;

    Document document_;
    std::vector<HiddenPart> parts_;
    bool exists_ = false;
};

} // namespace agreement::inline ui
