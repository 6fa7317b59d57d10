#pragma once

#include "addin/cells/codebook.hpp"
#include "addin/cells/read_options.hpp"
#include "addin/cells/sheet.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace agreement {

using Lines = std::vector<std::uint32_t>;

/// A header is looked for among the first rows that hold something.
inline constexpr std::size_t most_title_rows = 12;

/// The rows and columns of a sheet that are still taken for data, while a reader peels off what is not.
struct Block {
    const Sheet& sheet;
    const ReadOptions& options;
    const Codebook& codebook;
    std::vector<Text>& notes; ///< what was skipped, merged or dropped

    Lines rows = {};
    Lines columns = {};
    std::optional<std::uint32_t> header = {};
    std::optional<std::uint32_t> names = {}; ///< the column that names the subjects, or the rows of a table

    /// Starts from all rows and columns that hold something.
    void take_filled();
    void drop_empty_columns();
    /// Refuses if no rows or columns are left.
    void require_data() const;

    void skip_titles(std::size_t count);
    void take_header();
    void take_names(std::uint32_t column);
    void note(const Place& place, const Text& text) { notes.push_back(at(place, text)); }

    [[nodiscard]] std::size_t filled_in(std::uint32_t row) const;
    /// Empty without a header.
    [[nodiscard]] std::string_view heading(std::uint32_t column) const {
        return header ? sheet.folded(*header, column) : std::string_view();
    }
    /// A word that isn't a way to say "not rated".
    [[nodiscard]] bool is_word(Cell label) const { return label.is_text() && !codebook.is_no_rating(label); }
    /// All rows of a small block; of a large one both ends and an even spread, enough to tell what a column is.
    [[nodiscard]] Lines probe_rows() const;
    /// The filled labels of a column in the probed rows.
    [[nodiscard]] std::vector<Cell> probe(std::uint32_t column) const;
    [[nodiscard]] std::vector<Cell> labels_in_row(std::uint32_t row, std::size_t from_column = 0) const;
};

/// For a line that adds up the others, but has no heading to say so.
[[noreturn]] void refuse_doubtful_totals(const Place& place);
/// For a row whose label, in this column, is that of a figure such as the mean.
[[noreturn]] void refuse_as_no_subject(const Sheet& sheet, std::uint32_t row, std::uint32_t column);

std::size_t count_different(std::vector<Cell> labels);
bool never_repeats(const std::vector<Cell>& labels);
bool is_whole(Cell label);
bool are_whole(const std::vector<Cell>& labels);
bool are_strictly_rising(const std::vector<Cell>& labels);
/// Such as 1, 2, 3 or 10, 5, 0.
bool are_evenly_spaced(const std::vector<Cell>& labels);

} // namespace agreement
