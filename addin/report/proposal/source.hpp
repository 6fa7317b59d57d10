#pragma once

#include "addin/cells/grid.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace agreement {

/// A range of the workbook.
struct Source {
    std::string reference; ///< as a formula writes it
    const Grid* cells = nullptr;
    std::size_t first_row = 0;
    std::size_t first_column = 0;
};

/// The range that a text such as `H1:H5` names, if any. Its cells must last as long as the finder.
using SourceFinder = std::function<std::optional<Source>(std::string_view)>;

} // namespace agreement
