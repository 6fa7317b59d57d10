#pragma once

#include "addin/cells/block.hpp"

#include <cstdint>
#include <vector>

// What counts and tables have in common. docs/reading.md states the rules.
namespace agreement {

/// Reads a cell that is not a plain count: blank and a dash are 0, anything else is refused.
double irregular_count(const Block& block, std::uint32_t row, std::uint32_t column);

inline double count_in(const Block& block, std::uint32_t row, std::uint32_t column) {
    constexpr double plainly_small = 1e9;
    const double number = block.sheet.raw(row, column).number();
    const bool plain = number >= 0 && number <= plainly_small && number == static_cast<std::int32_t>(number);
    return plain ? number : irregular_count(block, row, column);
}

/// What the cells above the counts gave away.
struct TopEdge {
    bool is_pivot_table = false;
    /// A field caption stood right above the first row, so that row is a header even if it holds numbers.
    bool is_captioned = false;
};

/// Peels titles and captions, and a header that its words give away.
TopEdge peel_top(Block& block);

/// Whether most filled cells of the first column are words, or its last one labels the totals.
bool first_column_is_words(const Block& block);

/// The sum that all rows with counts have, from a row and a column of the block on. A last row of totals is let pass.
std::optional<double> common_sum(const Block& block, std::size_t from_row, std::size_t from_column);

/// For counts: whether a first row of numbers labels the categories, and whether the first column names the subjects.
/// Both refuse what may be either.
bool has_numeric_count_header(Block& block);
bool has_count_names(const Block& block);

/// Refuses what the headings or a constant column show to be something else than counts of raters.
void refuse_other_than_counts(const Block& block);

/// Peels the totals that are headed as such. Returns whether there were any.
bool peel_headed_totals(Block& block);

/// Peels the last row and column if `totals` says so, and refuses them if it doesn't say and they add up.
void peel_bare_totals(Block& block, bool had_headed_totals);

/// Why words in this order can't be taken for an ordered scale; empty if they can.
Text doubt_about_order(const Lexicon& lexicon, const std::vector<Cell>& labels, bool is_pivot_table);

/// For a first row of numbers that may be counts or a header.
[[noreturn]] void refuse_doubtful_labels(const Block& block);

/// Refuses a label that stands twice along one side. `places` are those of the labels.
void refuse_repeated_label(const Block& block, const std::vector<Cell>& labels, const std::vector<Place>& places);

/// The labels of `count` columns that have no header: the declared categories, or 1, 2, 3...
std::vector<Cell> labels_by_position(const Block& block, std::size_t count);

} // namespace agreement
