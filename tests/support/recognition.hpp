#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace agreement::testing {

struct RecognitionTally {
    std::size_t ranges = 0;
    /// The formula, the range and what `check` says.
    std::vector<std::string> refused;
    std::vector<std::string> misread;
};

/// Reads clean synthetic ranges without any option, and compares the coefficient and the number of subjects with
/// those of the same ratings as long data, where nothing is left to recognise. The tallies are by kind of range.
/// "unmarked" sums those with subject numbers or a numeric header that no word marks as such, and "clean" all others.
std::map<std::string, RecognitionTally> measure_recognition(std::size_t ranges, std::uint64_t seed);

} // namespace agreement::testing
