#pragma once

#include "addin/cells/reading.hpp"

#include <optional>

namespace agreement {

/// The range in this layout, or nothing if that is refused.
std::optional<Reading> tried_reading(const Grid& data, ReadOptions options, Layout layout);

struct LayoutProposal {
    Layout layout = Layout::ratings;
    /// The same cells could also be ratings.
    bool is_doubtful = false;
};

/// The layout that the range most likely has. The functions never guess one; a dialog may, since it shows its guess.
LayoutProposal propose_layout(const Grid& data, const ReadOptions& options);

} // namespace agreement
