#pragma once

#include "addin/ui/sharing/row_set.hpp"

namespace agreement::inline ui {

/// How saved files and the API start the names of our functions.
OUString function_prefix();

struct ColumnRows {
    RangeAddress column; ///< whole
    RowSet rows;
};

/// Finds the cells that call our functions, themselves or through a defined name. It runs on every save of every
/// workbook, so it reads as few formulas as it can.
class CallerFinder {
public:
    explicit CallerFinder(const Document& document);

    /// Empty if the workbook has no callers. Otherwise all of them, and perhaps other formulas too.
    [[nodiscard]] std::vector<ColumnRows> possible_callers() const;
    [[nodiscard]] bool is_caller(const OUString& formula) const;

private:
    struct Survey {
        RangeAddress column;
        RowSet callers;
        RowSet unread;
    };

    [[nodiscard]] Survey survey(const RangeAddress& column) const;
    void read_the_rest(Survey& survey) const;

    Document document_;
    OUString prefix_ = function_prefix();
    std::vector<OUString> calling_names_;
};

} // namespace agreement::inline ui
