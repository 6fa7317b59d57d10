#include "core/ratings/sample.hpp"

namespace agreement::inline core {

void Sample::recode(std::span<const std::uint32_t> to, std::size_t categories) {
    for (Rating& rating : ratings_) {
        rating.category = to[rating.category];
    }
    categories_ = categories;
}

void Sample::renumber_raters(std::span<const std::uint32_t> to, std::size_t raters) {
    for (Rating& rating : ratings_) {
        rating.rater = to[rating.rater];
    }
    raters_ = raters;
}

} // namespace agreement::inline core
