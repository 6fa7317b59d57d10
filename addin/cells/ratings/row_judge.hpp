#pragma once

#include "addin/cells/block.hpp"
#include "addin/cells/ratings/word_census.hpp"

#include <cstdint>
#include <vector>

namespace agreement {

enum class RowKind : std::uint8_t { ratings, text, doubtful };

/// Tells rows of text from rows of ratings, by how their words compare with those below. Rows are the sheet's.
class RowJudge {
public:
    RowJudge(const Block& block, const WordCensus& census)
        : block_(block), census_(census), lexicon_(block.sheet.lexicon()) {}

    /// Without blanks and other ways to say "not rated".
    [[nodiscard]] std::vector<Cell> labels_in(std::uint32_t row, std::size_t from_column = 0) const;
    /// Whether the row holds labels, all of them words that occur nowhere else.
    [[nodiscard]] bool is_foreign(std::uint32_t row) const;
    [[nodiscard]] bool is_lone_word(std::uint32_t row) const { return labels_in(row).size() == 1 && is_foreign(row); }
    [[nodiscard]] bool same_row(std::uint32_t a, std::uint32_t b) const;
    /// Blocks pasted under each other bring their header along.
    [[nodiscard]] bool is_repeated_header(std::uint32_t row) const;

    /// Whether the row is a header by its own words or numbers, and not just by the odds.
    [[nodiscard]] bool is_sure_header(std::uint32_t row) const;
    [[nodiscard]] RowKind judge_header(std::uint32_t row) const;
    /// For a lone word right above the ratings: a title, or a subject's only rating?
    [[nodiscard]] RowKind judge_title(std::uint32_t row) const;

private:
    [[nodiscard]] std::size_t count_foreign(std::uint32_t row) const;
    [[nodiscard]] bool has_names_below(std::uint32_t row) const;
    [[nodiscard]] bool has_worded_names_below(std::uint32_t row) const;
    [[nodiscard]] bool heads_names_column(std::uint32_t row) const;
    [[nodiscard]] bool numbers_head_words(std::uint32_t row) const;
    [[nodiscard]] bool names_raters(std::uint32_t row) const;
    [[nodiscard]] bool has_foreign_row_below(std::uint32_t row, std::size_t from_column) const;
    [[nodiscard]] bool is_spelled_apart(std::uint32_t row) const;
    [[nodiscard]] double chance_of_a_new_label(std::uint32_t row) const;
    [[nodiscard]] RowKind judge_foreign_words(std::uint32_t row) const;

    const Block& block_;
    const WordCensus& census_;
    const Lexicon& lexicon_;
};

} // namespace agreement
