#pragma once

#include "addin/cells/block.hpp"

#include <cstdint>

namespace agreement {

/// The columns of long data.
struct Roles {
    std::uint32_t subject = 0;
    std::uint32_t rater = 0;
    std::uint32_t rating = 0;
};

/// Peels titles and the header, whose headings may put the columns in another order.
Roles find_roles(Block& block);

} // namespace agreement
