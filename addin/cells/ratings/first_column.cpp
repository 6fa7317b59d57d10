#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>

namespace agreement {
namespace {

/// The probed first column beside the probed other columns.
struct Comparison {
    std::vector<Cell> first;
    std::size_t foreign = 0; ///< of `first`, labels that no other column holds
    std::size_t other_labels = 0;
    bool others_are_words = false;
    bool far_apart = false; ///< farther from the others' numbers than those are from each other
};

Comparison compare_first_column(const Block& block, std::vector<Cell> first) {
    std::vector<Cell> others;
    for (const std::uint32_t column : std::span(block.columns).subspan(1)) {
        std::ranges::copy(block.probe(column), std::back_inserter(others));
    }
    std::ranges::sort(others, {}, &Cell::bits);
    others.erase(std::unique(others.begin(), others.end()), others.end());
    Comparison comparison{std::move(first), 0, others.size(), std::ranges::none_of(others, &Cell::is_number)};
    for (const Cell label : comparison.first) {
        comparison.foreign += std::ranges::binary_search(others, label.bits(), {}, &Cell::bits) ? 0U : 1U;
    }
    std::erase_if(others, [](Cell label) { return !label.is_number(); });
    if (!others.empty() && are_whole(comparison.first)) {
        const auto [low, high] = std::ranges::minmax(others, {}, &Cell::number);
        const double reach = 2 * (high.number() - low.number()) + 1;
        const auto outside = [&](Cell label) {
            return label.number() > high.number() + reach || label.number() < low.number() - reach;
        };
        comparison.far_apart = std::ranges::all_of(comparison.first, outside);
    }
    return comparison;
}

bool is_headed_like_the_others(const Block& block) {
    if (!block.header || block.sheet.is_blank(*block.header, block.columns.front())) {
        return false;
    }
    return reads_as_rater_names(block, {block.sheet.label(*block.header, block.columns[0]),
                                        block.sheet.label(*block.header, block.columns[1])});
}

FirstColumn judge_numbers(const Block& block, const Comparison& column) {
    const std::size_t n = column.first.size();
    const bool rising = are_strictly_rising(column.first);
    const bool mostly_foreign = 2 * column.foreign > n;
    const bool categorical = !block.options.measurements;
    if (column.others_are_words || (categorical && column.far_apart && column.other_labels <= n)) {
        return n >= 3 ? FirstColumn::names : FirstColumn::rater;
    }
    // A rater may by chance give a few subjects a label each that nobody else uses, but not ten, and not rising.
    const bool others_repeat = 2 * column.other_labels <= n;
    if (mostly_foreign && others_repeat && (rising ? n >= 5 : n >= 10 && categorical)) {
        return FirstColumn::names;
    }
    const bool suspect = rising || column.far_apart || (mostly_foreign && others_repeat);
    return suspect && n >= 5 ? FirstColumn::doubtful : FirstColumn::rater;
}

} // namespace

FirstColumn judge_first_column(const Block& block, const WordCensus& census) {
    const std::uint32_t column = block.columns.front();
    const std::vector<Cell> first = block.probe(column);
    const std::size_t different = count_different(first);
    const bool headed_as_names = vocabulary::heads_subjects(block.heading(column));
    const bool seldom_repeats = 10 * different >= 9 * first.size();
    if (first.empty() || block.columns.size() < 2) {
        return FirstColumn::rater;
    }
    const auto foreign_words = static_cast<std::size_t>(
        std::ranges::count_if(first, [&](Cell label) { return census.is_only_in_column(label, column); }));
    if (headed_as_names) {
        // "Patient" beside "Doctor" is a rater.
        const bool may_be_ratings = foreign_words == 0 && (!seldom_repeats || !are_whole(first));
        if (!may_be_ratings) {
            return FirstColumn::names;
        }
        return block.columns.size() > 2 ? FirstColumn::doubtful : FirstColumn::rater;
    }
    if (!seldom_repeats || is_headed_like_the_others(block)) {
        return FirstColumn::rater;
    }
    if (foreign_words == first.size()) {
        return first.size() >= 2 || block.rows.size() == 1 ? FirstColumn::names : FirstColumn::rater;
    }
    if (block.columns.size() < 3 || (foreign_words == 0 && !are_whole(first))) {
        return FirstColumn::rater;
    }
    const Comparison comparison = compare_first_column(block, first);
    if (foreign_words > 0) {
        if (2 * comparison.foreign <= first.size() || first.size() < 5) {
            return FirstColumn::rater;
        }
        const bool others_repeat = 2 * comparison.other_labels <= first.size();
        const bool others_are_numbers = census.labels_below(block.header.value_or(0)).empty();
        if ((others_repeat && first.size() >= 10) || others_are_numbers) {
            return FirstColumn::names;
        }
        return 10 * comparison.foreign >= 8 * first.size() ? FirstColumn::doubtful : FirstColumn::rater;
    }
    if (block.header && block.sheet.is_blank(*block.header, column) && different == first.size() &&
        block.filled_in(*block.header) + 1 == block.columns.size()) {
        return FirstColumn::names;
    }
    const FirstColumn judged = judge_numbers(block, comparison);
    return judged == FirstColumn::names && different < first.size() ? FirstColumn::doubtful : judged;
}

} // namespace agreement
