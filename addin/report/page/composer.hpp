#pragma once

#include "addin/report/page/page.hpp"
#include "addin/results/stored/format.hpp"
#include "addin/text/text.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace agreement::inline report {

/// "$B$2:$C$5", or "$B$2".
std::string absolute_name(const Area& area);
/// "B2", of the first cell.
std::string relative_name(const Area& area);

/// Without the add-in Calc recalculates a cell that holds empty text, which must then not show #NAME?.
std::string guarded(const std::string& expression, std::string_view otherwise = "\"\"");

/// Builds a page from the top down. Every cell is a formula, which tells it from what a user types later.
class Composer {
public:
    /// `stored` must outlive the composer. It has `matrix_columns` in its widest matrix, beside the labels.
    Composer(std::u16string_view stored, const std::string& formula, int matrix_columns);

    [[nodiscard]] StoredTable stored(std::string_view word) const { return {stored_, word}; }
    [[nodiscard]] std::string localised(const Text& text) const { return text.in(language_); }
    /// In quotes, for a formula.
    [[nodiscard]] std::string literal(const Text& text) const;
    /// The call of AGREEMENT.GET. `position` is empty, or the row and column as the formula has them.
    [[nodiscard]] std::string get(std::string_view word, const std::string& position = "") const;
    [[nodiscard]] std::string get(std::string_view word, int row, int column) const;

    /// The next free row.
    [[nodiscard]] int row() const { return static_cast<int>(page_.heights.size()); }
    /// The columns of these slots. Where a matrix needs narrow columns, a slot is two of them.
    [[nodiscard]] Area slots(int first, int count) const;
    [[nodiscard]] Area whole_width(int row) const;
    /// How many characters fit on a line.
    [[nodiscard]] int characters_in(const Area& area) const;

    /// Returns the first of the new rows.
    int add_rows(int count, int height);
    void add(Strip strip) { page_.strips.push_back(std::move(strip)); }
    /// One line across the page.
    Area add_line(Look look, const std::string& formula, int height);
    /// Several lines in one cell, with room for a stored text and for at least so many characters.
    void add_paragraph(Look look, std::string_view word, int least_characters);
    /// What follows stays together on a printed page.
    void start_part();
    void add_heading(const Text& heading);
    /// The line under a stored table, which gives its note, or says that one of the `overflows` holds.
    void add_note(std::string_view word, const std::vector<std::string>& overflows);
    /// Hidden cells, row by row. An empty formula leaves its cell empty.
    Area add_working(const std::vector<std::vector<std::string>>& formulas);

    /// Holds if anything no longer fits.
    [[nodiscard]] std::string any_overflow() const;
    Page& page() { return page_; }
    Page finish() &&;

private:
    std::string add_overflow_flag(const std::vector<std::string>& overflows);

    std::u16string_view stored_;
    Language language_;
    int columns_in_slot_;
    Page page_;
    int working_rows_ = 0;
    std::string stored_cell_;
    std::vector<std::string> overflow_flags_;
    std::vector<int> part_starts_;
};

/// The number of lines for a text of this length, with some room to grow.
int lines_for(std::size_t length, int characters_in_line);
int height_of_lines(int lines);

} // namespace agreement::inline report
