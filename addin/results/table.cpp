#include "addin/results/table.hpp"

#include "addin/analysis/analysis.hpp"
#include "addin/cells/limits.hpp"
#include "addin/cells/name_index.hpp"

#include <cmath>

namespace agreement::inline results {

Cell figure_cell(double figure) {
    return std::isfinite(figure) ? Cell::of_number(figure) : Cell::of_error(Error::undefined);
}

Table::Table(Language language, std::size_t columns, std::size_t rows) : language_(language), answer_{columns, {}, {}} {
    if (static_cast<double>(columns) * static_cast<double>(rows) > limits::result_cells) {
        refuse_size(tr("This table would have more than {0} cells, which is the limit.", limits::result_cells));
    }
    answer_.cells.reserve(columns * (rows + 1));
}

Table::Table(Language language, const std::vector<Text>& headings, std::size_t rows)
    : Table(language, headings.size(), rows) {
    for (const Text& heading : headings) {
        add_one(heading);
    }
}

Cell Table::verbatim(std::string text) {
    if (text.empty()) {
        return {};
    }
    answer_.texts.push_back(std::move(text));
    return Cell::of_text(static_cast<std::uint32_t>(answer_.texts.size() - 1));
}

Cell Table::label(const Analysis& analysis, Cell label) {
    return label.is_number() ? label : text(analysis.label_text(label));
}

Cell Table::subject(const Analysis& analysis, std::size_t row) {
    const Reading& reading = analysis.reading();
    const std::uint32_t sheet_row = analysis.sheet_row(row);
    if (reading.subject_columns.empty()) {
        return Cell::of_number(sheet_row + 1.0);
    }
    const Cell name = reading.sheet->raw(sheet_row, reading.subject_columns.front());
    return name.is_text() || reading.subject_columns.size() > 1
               ? verbatim(subject_name(*reading.sheet, sheet_row, reading.subject_columns))
               : name;
}

void Table::end_row() {
    const std::size_t columns = answer_.columns;
    answer_.cells.resize((answer_.cells.size() + columns - 1) / columns * columns);
}

Answer Table::finish() && {
    answer_.cells.resize(std::max(answer_.cells.size(), 2 * answer_.columns));
    return std::move(answer_);
}

Text subject_heading(const Analysis& analysis) {
    if (!analysis.reading().subject_columns.empty()) {
        return tr("Subject");
    }
    return analysis.settings().read.transpose == true ? tr("Column") : tr("Row");
}

} // namespace agreement::inline results
