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

Text may_be_one_label(const Lexicon& lexicon, Cell first, Cell second);

/// A word such as "missing", or an error that was pasted as text. Also for the labels of counts and tables.
std::optional<LabelDoubt> doubt_about_words(const Block& block, const std::vector<Cell>& labels);

/// Among the labels found in ratings: a code for "not rated", or one label written in two ways.
std::optional<LabelDoubt> doubt_about_ratings(const Block& block, const std::vector<Cell>& labels);

} // namespace agreement
