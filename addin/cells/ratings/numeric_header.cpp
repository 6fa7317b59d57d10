#include "addin/cells/patterns.hpp"
#include "addin/cells/ratings/edges.hpp"

#include <algorithm>

namespace agreement {

void refuse_numeric_header(Block& block) {
    const std::uint32_t row = block.rows.front();
    const std::vector<Cell> first = block.labels_in_row(row);
    if (block.header || block.options.header.has_value() || block.rows.size() < 4 ||
        first.size() < std::max<std::size_t>(2, block.columns.size()) || !are_whole(first) || !never_repeats(first)) {
        return;
    }
    const auto is_declared = [&](Cell label) {
        return block.codebook.place_of(label) || block.codebook.is_no_rating(label);
    };
    if (std::ranges::any_of(first, is_declared) && !are_evenly_spaced(first)) {
        return;
    }
    std::vector<Cell> below;
    for (const std::uint32_t other : block.probe_rows()) {
        for (const Cell label : other == row ? std::vector<Cell>() : block.labels_in_row(other)) {
            if (label.is_number() && !block.codebook.is_no_rating(label)) {
                below.push_back(label);
            }
        }
    }
    if (below.empty()) {
        return;
    }
    const auto [low, high] = std::ranges::minmax(below, {}, &Cell::number);
    const auto all_beyond = [&, low = low.number(), high = high.number()](double reach) {
        return std::ranges::all_of(
            first, [&](Cell label) { return label.number() > high + reach || label.number() < low - reach; });
    };
    const bool counts_up = count_from_the_start(first);
    const bool passes_the_codes =
        first.back().number() > high.number() || first.front().number() < low.number() || !are_whole(below);
    const bool is_clear_of_the_codes = all_beyond(are_whole(below) ? 2 : 0);
    const bool numbers_the_raters =
        counts_up && (first.size() >= 4 || (first.size() == 3 ? passes_the_codes : is_clear_of_the_codes));
    // One extreme subject among a few measured ones is no rarity, so those must lie much farther off.
    const bool repeats_below = 2 * count_different(below) <= below.size();
    const double span = high.number() - low.number() + 1;
    const bool far_outside = all_beyond(repeats_below || are_consecutive(first) ? span : 5 * span);
    if (numbers_the_raters || far_outside) {
        refuse_data(block.sheet.row_place(row),
                    tr("These numbers may be ratings, or name the raters. Add \"header\";TRUE or \"header\";FALSE."));
    }
    if (counts_up && first.front().number() == 1) {
        block.note(block.sheet.row_place(row), tr("read as data. If these numbers are a header, add \"header\";TRUE."));
    }
}

} // namespace agreement
