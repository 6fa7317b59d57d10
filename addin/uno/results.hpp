#pragma once

#include "addin/cells/answer.hpp"
#include "addin/cells/grid.hpp"
#include "addin/uno/api.hpp"

#include <initializer_list>
#include <span>

// What a function hands back to Calc.
namespace agreement::inline binding {

/// `arguments` are those of the call, as `to_grid` made them.
Any to_result(const Answer& answer, std::initializer_list<std::span<const Grid>> arguments);

/// #NUM! for an array that would stall Calc.
Any to_result(const Rows& rows);

Any to_result(Error error);

} // namespace agreement::inline binding
