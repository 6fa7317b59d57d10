#pragma once

#include "tests/support/workbook.hpp"
#include <cstddef>

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace agreement::testing {

struct CaseReport {
    std::size_t checks = 0;
    std::vector<std::string> failures;
};

/// Where the cases are computed.
struct CaseHost {
    std::function<void(const std::string& name, const Rows& range)> set;
    std::function<Rows(const std::string& formula)> table;
};

/// Runs a file of ranges, formulas and right outcomes. tests/data/README.md gives the format.
CaseReport run_cases(const std::string& text, const CaseHost& host);
/// Without Calc.
CaseReport run_cases(const std::string& text);

/// The `cases` blocks of each page under docs/, by its name.
std::map<std::string, std::string> documented_cases();

} // namespace agreement::testing
