#pragma once

#include "addin/cells/cell.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace agreement::inline cells {

/// What a formula returns: a scalar, as one cell, or a table. A blank cell stands for empty text.
struct Answer {
    std::size_t columns = 1;
    std::vector<Cell> cells;        ///< row by row
    std::vector<std::string> texts; ///< UTF-8

    static Answer of(Cell cell) { return {1, {cell}, {}}; }
    static Answer of(std::string text) { return {1, {Cell::of_text(0)}, {std::move(text)}}; }

    [[nodiscard]] std::size_t rows() const { return cells.size() / columns; }
    [[nodiscard]] Cell at(std::size_t row, std::size_t column) const { return cells[row * columns + column]; }
};

} // namespace agreement::inline cells
