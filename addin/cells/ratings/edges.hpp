#pragma once

#include "addin/cells/block.hpp"
#include "addin/cells/ratings/word_census.hpp"

#include <cstdint>
#include <vector>

// The rules that tell raw ratings from what people keep around them. docs/reading.md states them.
namespace agreement {

/// Peels titles, the header, repeats of the header and notes below the data.
void peel_rating_header(Block& block, const WordCensus& census);

/// Such as "Coder A", "Coder B", or "R1", "R2".
bool reads_as_rater_names(const Block& block, const std::vector<Cell>& headings);

enum class FirstColumn : std::uint8_t { rater, names, doubtful };
FirstColumn judge_first_column(const Block& block, const WordCensus& census);

/// Peels totals, and refuses columns and rows that may be neither rater nor subject.
void peel_other_columns(Block& block);
void peel_summary_rows(Block& block);

/// Refuses what looks like counts or a table, and a numeric first row that looks like a header.
void refuse_other_layouts(const Block& block);
void refuse_numeric_header(const Block& block);

} // namespace agreement
