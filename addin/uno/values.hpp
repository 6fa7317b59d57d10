#pragma once

#include "addin/cells/grid.hpp"
#include "addin/uno/api.hpp"

namespace agreement::inline binding {

/// The grid borrows its texts, so the argument must outlive it. A void element, which is how `getDataArray`
/// gives an error cell, becomes an error.
Grid to_grid(const Rows& rows);
/// A void value is an omitted argument.
Grid to_grid(const Any& value);
Grid to_grid(Rows&&) = delete;
Grid to_grid(Any&&) = delete;

} // namespace agreement::inline binding
