#pragma once

#include "addin/cells/grid.hpp"
#include "addin/cells/lexicon.hpp"
#include "addin/cells/refusal.hpp"
#include "addin/cells/text_memo.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace agreement::inline cells {

/// Rows or columns, by their number from 0.
using Lines = std::vector<std::uint32_t>;

/// A grid seen as labels, transposed if asked. A text is only normalised once something looks at it, which spares
/// the column of subject names.
class LabelView {
public:
    /// The grid, the lexicon and the separator must outlive the sheet.
    LabelView(const Grid& grid, Lexicon& lexicon, bool transposed = false, std::u16string_view separator = {});

    [[nodiscard]] std::size_t rows() const { return transposed_ ? grid_.columns : grid_.rows; }
    [[nodiscard]] std::size_t columns() const { return transposed_ ? grid_.rows : grid_.columns; }
    [[nodiscard]] Lexicon& lexicon() const { return lexicon_; }
    [[nodiscard]] const Grid& grid() const { return grid_; }

    struct RawRow {
        const Cell* cells;
        std::size_t step;
        Cell operator[](std::size_t column) const { return cells[column * step]; }
    };
    /// As handed over: a text is an index into the grid's texts.
    [[nodiscard]] RawRow raw_row(std::size_t row) const { return {cells_ + row * row_step_, column_step_}; }
    [[nodiscard]] Cell raw(std::size_t row, std::size_t column) const { return raw_row(row)[column]; }
    [[nodiscard]] Cell label(std::size_t row, std::size_t column) const {
        const Cell cell = raw(row, column);
        if (!cell.is_text()) {
            return cell;
        }
        const Cell known = labels_[cell.text()];
        return known.is_error() ? resolve(cell.text()) : known;
    }
    [[nodiscard]] bool is_blank(std::size_t row, std::size_t column) const {
        const Cell cell = raw(row, column);
        return cell.is_blank() || (cell.is_text() && labels_[cell.text()].is_blank());
    }
    /// The characters of a text cell, without a look at what they mean.
    [[nodiscard]] std::u16string_view characters(Cell raw) const { return grid_.texts[raw.text()]; }
    /// Whether two raw cells were written alike.
    [[nodiscard]] bool are_same(Cell one, Cell other) const {
        return one == other || (one.is_text() && other.is_text() && characters(one) == characters(other));
    }
    /// For the vocabulary. Empty unless the cell holds a word.
    [[nodiscard]] std::string_view folded(std::size_t row, std::size_t column) const {
        return lexicon_.folded(label(row, column));
    }
    /// The cell as it was written, trimmed.
    [[nodiscard]] std::string written(std::size_t row, std::size_t column) const;
    /// Whether any text that was looked at so far spells a number.
    [[nodiscard]] bool has_text_numbers() const;
    /// The labels of all filled cells, row by row.
    [[nodiscard]] std::vector<Cell> labels() const;

    /// Places as the user sees them, whether or not the sheet is transposed.
    [[nodiscard]] Place place(std::optional<std::size_t> row, std::optional<std::size_t> column) const {
        return transposed_ ? Place{column, row} : Place{row, column};
    }
    [[nodiscard]] Place row_place(std::size_t row) const { return place(row, std::nullopt); }
    [[nodiscard]] Place column_place(std::size_t column) const { return place(std::nullopt, column); }

private:
    Cell resolve(std::uint32_t text) const;

    const Grid& grid_;
    const Cell* cells_;
    Lexicon& lexicon_;
    bool transposed_;
    std::size_t row_step_;
    std::size_t column_step_;
    std::u16string_view separator_;
    mutable std::vector<Cell> labels_; ///< by text of the grid; an error until resolved
    mutable TextMemo<Cell> memo_;
};

} // namespace agreement::inline cells
