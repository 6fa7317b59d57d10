#pragma once

#include "addin/cells/read_options.hpp"
#include "addin/report/proposal/choices.hpp"

namespace agreement {

struct Proposal {
    Choices choices; ///< layout, coefficient and weights
    Text reason;
};

/// What suits the data. A layout that the options give is kept.
Proposal propose(const Grid& data, const ReadOptions& options);

} // namespace agreement
