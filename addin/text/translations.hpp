#pragma once

#include <span>
#include <string_view>

namespace agreement::inline text {

struct Translation {
    std::string_view language;
    std::string_view english;
    std::string_view translated;
};

/// Defined by a source file that the build makes from addin/po.
std::span<const Translation> translations();

} // namespace agreement::inline text
