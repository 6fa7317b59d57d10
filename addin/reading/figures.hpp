#pragma once

#include "addin/cells/cell.hpp"

#include <cmath>

namespace agreement::inline reading {

/// Whether a cell holds this figure: exactly or, if the cell has decimals, rounded to them.
inline bool shows_figure(Cell cell, double figure) {
    constexpr double precision = 1e-9;
    constexpr int most_decimals = 9;
    const double off = std::abs(cell.number() - figure);
    if (!std::isfinite(figure)) {
        return false;
    }
    if (off <= precision * std::abs(figure) || !(off < 0.1) || cell.is_whole()) {
        return off <= precision * std::abs(figure);
    }
    double unit = 0.1;
    for (int decimals = 1; decimals < most_decimals && std::abs(std::remainder(cell.number(), unit)) > precision;
         ++decimals) {
        unit /= 10;
    }
    return off <= unit / 2 + precision;
}

} // namespace agreement::inline reading
