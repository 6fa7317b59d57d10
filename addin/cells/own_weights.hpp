#pragma once

#include "addin/cells/grid.hpp"
#include "addin/cells/lexicon.hpp"
#include "addin/cells/scale.hpp"
#include "core/ratings/distance.hpp"

namespace agreement::inline cells {

/// A square range of agreement weights (1 on the diagonal) or distances (0 there). One triangle may be left empty.
/// With labels on both sides it is matched by label, and otherwise follows the order of the scale.
Distance read_own_weights(const Grid& grid, const Scale& scale, Lexicon& lexicon);

} // namespace agreement::inline cells
