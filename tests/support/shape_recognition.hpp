#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace agreement::testing {

/// The ranges on which something went wrong, each as its formula, its cells and what came of it.
struct ShapeTally {
    std::size_t ranges = 0;
    std::vector<std::string> misread;          ///< a formula without options gave another number
    std::vector<std::string> refused;          ///< although the range is plain
    std::vector<std::string> wrong_cure;       ///< `check` gave a formula with another number
    std::vector<std::string> no_cure;          ///< although the range has raters
    std::vector<std::string> wrong_suggestion; ///< or none
    std::vector<std::string> moved;            ///< the verdict changed with the order of the rows or columns
};

/// Reads synthetic twins of real files, and compares each outcome with that of the same ratings as bare long data.
std::map<std::string, ShapeTally> measure_shapes(std::size_t ranges, std::uint64_t seed);

} // namespace agreement::testing
