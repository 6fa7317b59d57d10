#pragma once

#include "addin/cells/answer.hpp"

#include <cstddef>
#include <string>
#include <string_view>

// Named tables as one text. Without the add-in a cell keeps a text, but not an array, and one text lets a whole
// report share one analysis. A workbook saved as .xlsx keeps this text, so later releases must go on reading it.
namespace agreement::inline results {

/// The most UTF-16 units that a cell holds in .xlsx.
inline constexpr std::size_t longest_stored_text = 32'767;

/// The part of a stored text that holds one table. An undefined figure becomes a dash.
std::string stored_part(std::string_view word, const Answer& table);

/// One table of a stored text, which it borrows. A table that the text lacks has no rows.
class StoredTable {
public:
    /// Any other text is taken for the explanation that "check" gives, and is the only cell of the table "reading".
    StoredTable(std::u16string_view stored, std::string_view word);

    [[nodiscard]] std::size_t rows() const;
    [[nodiscard]] std::size_t columns() const;
    /// Counts from 0. Blank past the end.
    [[nodiscard]] Answer at(std::size_t row, std::size_t column) const;
    /// Empty unless the cell holds text.
    [[nodiscard]] std::string text_at(std::size_t row = 0, std::size_t column = 0) const;

private:
    std::u16string_view rows_;
    std::u16string_view explanation_;
};

} // namespace agreement::inline results
