#pragma once

#include "addin/cells/block.hpp"

#include <cstdint>
#include <optional>

namespace agreement {

/// The columns that the options `raters` and `reference` name, by number or by heading.
struct RaterChoice {
    Lines raters; ///< in the order given; empty without the option
    std::optional<std::uint32_t> reference;
    /// The place among the block's rows of the header, if a heading was named.
    std::optional<std::size_t> header;
};

RaterChoice choose_raters(const Block& block);

} // namespace agreement
