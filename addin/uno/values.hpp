#pragma once

#include "addin/cells/answer.hpp"
#include "addin/cells/grid.hpp"
#include "addin/uno/api.hpp"

namespace agreement {

/// The grid borrows its texts, so the argument must outlive it. A void element, which is how `getDataArray`
/// gives an error cell, becomes an error.
Grid to_grid(const Rows& rows);
/// A void value is an omitted argument.
Grid to_grid(const Any& value);
Grid to_grid(Rows&&) = delete;
Grid to_grid(Any&&) = delete;

Any to_result(const Answer& answer);
/// #NUM! for an array that would stall Calc.
Any to_result(const Rows& rows);
Any to_result(Error error);

} // namespace agreement
