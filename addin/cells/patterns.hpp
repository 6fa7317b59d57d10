#pragma once

#include "addin/cells/block.hpp"

#include <cstdint>
#include <vector>

// The ways in which people number subjects, raters and categories.
namespace agreement {

/// Such as 1, 2, 3 or 101, 102.
bool are_consecutive(const std::vector<Cell>& labels);
/// 1, 2, 3... or 0, 1, 2...
bool count_from_the_start(const std::vector<Cell>& labels);
/// Nearly each is one more than the one before, as subject numbers are that restart or hold a slip.
bool mostly_count_up(const std::vector<Cell>& labels);
/// Consecutive in some order.
bool are_shuffled_numbering(std::vector<Cell> labels);
/// A, B, C...
bool are_alphabet(const Lexicon& lexicon, const std::vector<Cell>& labels);

/// Such as "Coder A", "Coder B", or "R1", "R2".
bool read_as_rater_names(const Lexicon& lexicon, const std::vector<Cell>& headings);

/// Whether the headings of the first column and of this one read as rater names.
bool is_headed_like_the_first(const Block& block, std::uint32_t column);

/// Whether these cells may name the subject and the rater of each row, in either order: both repeat, their pairs
/// hardly do, and they are not on one scale.
bool cross_like_long_data(const Sheet& sheet, const Lines& rows, std::uint32_t first, std::uint32_t second);

/// Whether the row starts with Total, Mean or the like, and goes on with figures.
bool labels_summary_row(const Block& block, std::uint32_t row);
/// The filled labels of the first column in the probed rows after this one, without notes and summary rows.
std::vector<Cell> first_column_below(const Block& block, std::uint32_t row);
/// Whether the corner is a word in any language above names that are all numbered, as 1, 2, 3 or a7.png, b2.png are.
bool heads_numbered_names(const Lexicon& lexicon, Cell corner, const std::vector<Cell>& names);

} // namespace agreement
