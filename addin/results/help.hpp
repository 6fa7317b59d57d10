#pragma once

#include "addin/analysis/settings.hpp"
#include "addin/cells/answer.hpp"

#include <string_view>
#include <vector>

namespace agreement::inline results {

struct HelpLine {
    std::string_view word;
    Text meaning;
};

/// The table of a function's weights, these results, and its options.
Answer help_table(const Settings& settings, const std::vector<HelpLine>& results, Language language);

} // namespace agreement::inline results
