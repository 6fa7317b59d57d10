#include "addin/results/stored/cutting.hpp"

#include "addin/text/unicode.hpp"

#include <algorithm>
#include <numeric>

namespace agreement::inline results {

Indices indices(std::size_t first, std::size_t end) {
    Indices all(end - first);
    std::iota(all.begin(), all.end(), first);
    return all;
}

Answer picked(const Answer& table, const Indices& rows, const Indices& columns) {
    Answer part{columns.size(), {}, {}};
    for (const std::size_t row : rows) {
        for (const std::size_t column : columns) {
            const Cell cell = table.at(row, column);
            part.cells.push_back(cell.is_text() ? Cell::of_text(static_cast<std::uint32_t>(part.texts.size())) : cell);
            if (cell.is_text()) {
                part.texts.push_back(table.texts[cell.text()]);
            }
        }
    }
    return part;
}

NotedTable cut_to_size(const NotedTable& whole, const ReportBlock& block, unsigned halvings) {
    constexpr std::size_t longest_text = 320;
    // Tables of figures have at most this many columns, so only matrices lose any.
    constexpr std::size_t fewest_columns = 14;
    const auto kept = [&](std::size_t count, std::size_t most) {
        Indices lines = indices(0, std::min(count, most));
        lines.back() = block.ends_in_totals ? count - 1 : lines.back();
        return lines;
    };
    const Answer& table = whole.table;
    const Indices rows = kept(table.rows(), 1 + std::max<std::size_t>(block.most_rows >> halvings, 2));
    const Indices columns = kept(table.columns, std::max(block.most_columns >> halvings, fewest_columns));
    NotedTable part{picked(table, rows, columns)};
    for (std::string& text : part.table.texts) {
        text = shortened(text, longest_text >> halvings);
    }
    part.note = joined(
        {whole.note,
         rows.size() < table.rows() ? tr("{0} of {1} rows are shown.", rows.size() - 1, table.rows() - 1) : Text(),
         columns.size() < table.columns ? tr("{0} of {1} columns are shown.", columns.size() - 1, table.columns - 1)
                                        : Text()},
        " ");
    return part;
}

} // namespace agreement::inline results
