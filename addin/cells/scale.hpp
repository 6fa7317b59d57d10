#pragma once

#include "addin/cells/lexicon.hpp"
#include "addin/cells/refusal.hpp"
#include "addin/text/text.hpp"
#include "core/ratings/distance.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace agreement::inline cells {

/// The categories of a sample, in order.
struct Scale {
    std::vector<Cell> labels;
    /// By `categories`, or by the columns of counts or a table; unused categories then belong to it.
    bool is_declared = false;
    /// There are too many different measurements to be categories: `labels` is then unsorted and has repeats.
    bool is_continuous = false;
    /// Why the order can't carry weights. Empty if it can.
    Text lacks_order;
    /// The numbers that all labels carry, as "1=Never" does. Empty otherwise.
    std::vector<double> carried_numbers;
    /// With a separator: the codes, and for each category the codes that it combines.
    std::vector<Cell> codes;
    std::vector<CodeSet> sets;

    [[nodiscard]] std::size_t size() const { return labels.size(); }
    [[nodiscard]] bool has_sets() const { return !sets.empty(); }
    /// What a rater can apply: with a separator the codes, and otherwise the labels.
    [[nodiscard]] const std::vector<Cell>& codes_or_labels() const { return has_sets() ? codes : labels; }
    [[nodiscard]] bool is_numeric() const {
        return std::ranges::all_of(labels, [](Cell label) { return label.is_number(); });
    }
};

/// The option `categories` for labels that are a familiar scale; nothing for others.
Cure familiar_order(const Scale& scale, const Lexicon& lexicon);

/// Refuses a scale whose order is unknown. For two categories the order makes no difference.
void require_order(const Scale& scale, const Lexicon& lexicon);

/// What each category counts as: its own number, or its place from 1 if the labels are words or `by_rank`.
std::vector<double> scores_of(const Scale& scale, const Lexicon& lexicon, bool by_rank);

/// Puts labels that were only found in the data in order, and returns the new place of each. Repeats are merged.
std::vector<std::uint32_t> sort_found_labels(Scale& scale, const Lexicon& lexicon);

/// Why words in this order can't be taken for an ordered scale; empty if they can.
Text doubt_about_order(const Lexicon& lexicon, const std::vector<Cell>& labels, bool is_pivot_table);

/// Fills `codes` and `sets` from the labels. `declared` codes come first, in their own order.
void split_into_codes(Scale& scale, const Lexicon& lexicon, const std::vector<Cell>& declared);

/// The codes of a label; of most labels that is just the label.
std::span<const Cell> codes_of(const Cell& label, const Lexicon& lexicon);

} // namespace agreement::inline cells
