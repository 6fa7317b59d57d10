#pragma once

#include "addin/analysis/analysis.hpp"
#include "addin/cells/answer.hpp"

#include <string>
#include <string_view>

namespace agreement::inline results {

/// What was read and dropped, and what looks wrong. Refuses an analysis that has no value, or not the interval asked
/// for.
Text remarks_on(const Analysis& analysis);

/// Every figure, sentence and table of a report, as one text that fits a cell.
std::string stored_analysis(const Analysis& analysis);

/// A cell of a stored analysis, counted from 0. `word` names a figure, a text or a table, or is a table's word with
/// ".note", ".rows" or ".columns".
Answer stored_result(std::u16string_view stored, std::string_view word, std::size_t row, std::size_t column);

} // namespace agreement::inline results
