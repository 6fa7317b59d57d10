#pragma once

#include "addin/ui/invocation.hpp"

#include <cstdint>

namespace agreement::inline ui {

/// Why a cell loses its result without the add-in.
enum class Loss : std::uint8_t { array, error, locked, recalculated };

struct LostCell {
    RangeAddress place;
    Loss cause;
};

/// Calc's rules for what it recalculates on opening are many, and differ by release. So this opens a copy in
/// which our functions are unknown, and sees what a recipient would.
std::vector<LostCell> lost_without_addin(const Invocation& invocation);

} // namespace agreement::inline ui
