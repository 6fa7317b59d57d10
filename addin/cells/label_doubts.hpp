#pragma once

#include "addin/cells/block.hpp"

#include <optional>
#include <vector>

namespace agreement {

/// A label that is likely no category of its own, with the cause and the cure.
struct LabelDoubt {
    Cell label;
    Text reason;
};

/// For a number that may mean "not rated".
Text cure_for_code(const Block& block, double code);
Text may_be_one_label(const Lexicon& lexicon, Cell first, Cell second);

/// Whether the first of the declared categories reads as their heading.
bool heads_the_scale(const Lexicon& lexicon, const std::vector<Cell>& declared);

/// A word such as "missing", or an error that was pasted as text. Also for the labels of counts and tables.
std::optional<LabelDoubt> doubt_about_words(const Block& block, const std::vector<Cell>& labels);

/// A code such as 99 that lies far from the other labels.
std::optional<LabelDoubt> doubt_about_codes(const Block& block, const std::vector<Cell>& labels);

/// Among the labels found in ratings: that, another code for "not rated", or one label written in two ways.
std::optional<LabelDoubt> doubt_about_ratings(const Block& block, const std::vector<Cell>& labels);

} // namespace agreement
