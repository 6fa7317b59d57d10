#pragma once

#include "addin/reading/range.hpp"
#include "core/ratings/sample.hpp"

// What shows that a label is no category of its own.
namespace agreement::inline reading {

/// The labels that a variable was found to have, in the order of the sample's categories.
struct FoundLabels {
    const Range& range;
    const std::vector<Cell>& labels;
    const Sample& sample;
};

struct LabelDoubt {
    Cell label;
    Text reason;
    Cure cure;
};

/// A code for "not rated" or, among ratings, a label that is written in two ways. The option `categories` settles all.
std::optional<LabelDoubt> doubt_about(const FoundLabels& found);

/// Refuses the zeros that formulas give where they run past the ratings that they copy.
void refuse_linked_blanks(const Range& range, const Lines& subject, const Lines& raters);

/// 99, 999, -9 and the like, and also 0 and -1.
bool is_customary_missing_code(Cell label);
/// "y" for "yes", "mod" for "moderate", or 2 for "2 - fair".
bool is_short_form(const Lexicon& lexicon, Cell part, Cell whole);

Text may_be_one_label(const Lexicon& lexicon, Cell first, Cell second);
/// The cure that reads the first label as the second.
Setting recoding(const Lexicon& lexicon, Cell from, Cell to);

/// A typing error. Codes and Roman numerals are meant to be that close.
bool is_slip_of(std::string_view word, std::string_view meant);

} // namespace agreement::inline reading
