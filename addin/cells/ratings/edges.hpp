#pragma once

#include "addin/cells/block.hpp"
#include "addin/cells/ratings/word_census.hpp"

#include <cstdint>
#include <optional>

// The rules that tell raw ratings from what people keep around them. docs/reading.md states them.
namespace agreement {

/// Peels titles, the header, repeats of the header and notes below the data. `named_header` is the place among the
/// block's rows of a header that an option has named.
void peel_rating_header(Block& block, const WordCensus& census, std::optional<std::size_t> named_header);

/// Skips lines such as "Round 2" between the ratings of a block without names.
void skip_section_titles(Block& block, const WordCensus& census);

enum class FirstColumn : std::uint8_t { rater, names, doubtful };
FirstColumn judge_first_column(const Block& block, const WordCensus& census);

/// These return whether there were totals. Rows of other figures, such as means, are refused.
bool peel_summary_rows(Block& block);
bool peel_total_columns(Block& block);

/// Refuses a column that its heading or its labels show to be no rater.
void refuse_other_columns(const Block& block);
/// Refuses a last column that is the sum or the mean of the others.
void refuse_unheaded_totals(const Block& block);
/// Refuses a last column that compares two raters, or tells whether all agree.
void refuse_computed_column(const Block& block);
/// Refuses means, counts and shares under the ratings.
void refuse_computed_rows(const Block& block);
/// Refuses the zeros that formulas give where they run past the ratings that they copy.
void refuse_linked_blanks(const Block& block);

/// Refuses counts with the same labels along both sides, before those are taken for ratings.
void refuse_labelled_table(const Block& block);

/// Refuses a header such as subject, rater, rating, or three columns in that shape.
void refuse_long_data(const Block& block);
Text long_data_cure();

/// Refuses combinations of ratings beside their frequencies.
void refuse_frequency_list(const Block& block);
/// Refuses a first column of raters beside more columns than there are rows.
void refuse_raters_in_rows(const Block& block);

/// Refuses what looks like counts or a table.
void refuse_other_layouts(const Block& block);

/// Refuses a numeric first row that looks like a header.
void refuse_numeric_header(Block& block);

} // namespace agreement
