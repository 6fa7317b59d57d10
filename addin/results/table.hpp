#pragma once

#include "addin/analysis/analysis.hpp"
#include "addin/cells/answer.hpp"
#include "addin/text/text.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace agreement::inline results {

/// A number, or #DIV/0! for one that is undefined.
Cell figure_cell(double figure);

/// Builds a table result row by row. Calc repeats a single row or column down an oversized array range, so a table
/// has at least two of each.
class Table {
public:
    /// Refuses a table of `rows` rows that would be past the limit.
    Table(Language language, std::size_t columns, std::size_t rows = 0);
    /// With these column headings.
    Table(Language language, const std::vector<Text>& headings, std::size_t rows = 0);

    /// A cell that can be added many times for the price of one text.
    Cell text(const Text& text) { return verbatim(text.in(language_)); }
    Cell verbatim(std::string text);
    /// A category's label: a number stays a number.
    Cell label(const Analysis& analysis, Cell label);
    /// The name of the subject in a row of the sample, or else its row number within the range.
    Cell subject(const Analysis& analysis, std::size_t row);

    /// Adds cells, texts and figures. An empty optional is a blank: the figure doesn't apply.
    template <class... Entries>
    Table& add(const Entries&... entries) {
        (add_one(entries), ...);
        return *this;
    }
    /// Fills the row up with blanks.
    void end_row();
    template <class... Entries>
    void row(const Entries&... entries) {
        add(entries...).end_row();
    }

    [[nodiscard]] Language language() const { return language_; }
    Answer finish() &&;

private:
    void add_one(Cell cell) { answer_.cells.push_back(cell); }
    void add_one(double figure) { add_one(figure_cell(figure)); }
    void add_one(const std::optional<double>& figure) { add_one(figure ? figure_cell(*figure) : Cell()); }
    void add_one(const Text& entry) { add_one(text(entry)); }

    Language language_;
    Answer answer_;
};

/// The heading of a column of `Table::subject` cells.
Text subject_heading(const Analysis& analysis);

} // namespace agreement::inline results
