#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace agreement::testing {

struct CaseReport {
    std::size_t checks = 0;
    std::vector<std::string> failures;
};

/// Runs a file of ranges, formulas and right outcomes. tests/data/README.md gives the format.
CaseReport run_cases(const std::string& text);

} // namespace agreement::testing
