#pragma once

#include <string_view>
#include <vector>

namespace agreement::testing {

/// The words for results, options, weights, forms, intervals, layouts, benchmarks, languages and coefficients.
std::vector<std::string_view> formula_words();

} // namespace agreement::testing
