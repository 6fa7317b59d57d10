#pragma once

#include "addin/cells/cell.hpp"
#include "core/ratings/key_index.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace agreement::inline cells {

/// One argument of a formula: a range, an array or, as one cell, a scalar. An omitted argument has no cells.
/// The texts are borrowed from the caller.
struct Grid {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::vector<Cell> cells; ///< row by row
    std::vector<std::u16string_view> texts;

    [[nodiscard]] Cell at(std::size_t row, std::size_t column) const { return cells[row * columns + column]; }
};

/// Fills a Grid row by row.
class GridBuilder {
public:
    GridBuilder(std::size_t rows, std::size_t columns) : grid_{rows, columns, {}, {}} {
        grid_.cells.reserve(rows * columns);
    }

    void add(Cell cell) { grid_.cells.push_back(cell); }
    void add(double number) {
        add(std::isfinite(number) ? Cell::of_number(number) : Cell::of_error(Error::unreadable));
    }

    /// The text must outlive the grid. Calc pools its strings, so the address finds repeats unread.
    void add(std::u16string_view text) {
        if (text.empty()) {
            add(Cell());
            return;
        }
        const std::uint32_t index =
            by_address_.find_or_add(std::bit_cast<std::uintptr_t>(text.data()), [&](std::uint32_t other) {
                return grid_.texts[other].data() == text.data() && grid_.texts[other].size() == text.size();
            });
        if (index == grid_.texts.size()) {
            grid_.texts.push_back(text);
        }
        add(Cell::of_text(index));
    }

    Grid finish() && { return std::move(grid_); }

private:
    Grid grid_;
    KeyIndex by_address_;
};

} // namespace agreement::inline cells
