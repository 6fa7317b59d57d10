#pragma once

#include "addin/cells/grid.hpp"
#include "addin/cells/refusal.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace agreement::inline analysis {

/// A range of the workbook.
struct Source {
    std::string reference; ///< as a formula writes it
    const Grid* cells = nullptr;
    std::size_t first_row = 0;
    std::size_t first_column = 0;
};

/// The range that a text such as `H1:H5` names, if any. Its cells must last as long as the finder.
using SourceFinder = std::function<std::optional<Source>(std::string_view)>;

/// "A" for 0, "AA" for 26.
std::string column_letters(std::size_t column);

/// A refusal of the range, with the address of its place in the sheet.
Text with_address(const Refusal& refusal, const Source& data);

} // namespace agreement::inline analysis
