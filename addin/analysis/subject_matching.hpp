#pragma once

#include "addin/analysis/analysis.hpp"
#include "addin/cells/name_index.hpp"

#include <cstdint>
#include <vector>

namespace agreement::inline analysis {

/// For each row of the sample, the number that `names` gives its subject. Refuses a subject without a name, and a
/// name that stands twice. The reading must have a column of names.
std::vector<std::uint32_t> named_subjects(const Analysis& analysis, NameIndex& names);

} // namespace agreement::inline analysis
