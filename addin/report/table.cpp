#include "addin/report/table.hpp"

#include "addin/cells/limits.hpp"
#include "addin/report/analysis.hpp"

#include <cmath>

namespace agreement {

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
    if (!reading.names_column) {
        return Cell::of_number(sheet_row + 1.0);
    }
    const Cell name = reading.sheet->raw(sheet_row, *reading.names_column);
    return name.is_text() ? verbatim(reading.sheet->written(sheet_row, *reading.names_column)) : name;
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
    if (analysis.reading().names_column) {
        return tr("Subject");
    }
    return analysis.settings().read.transpose == true ? tr("Column") : tr("Row");
}

} // namespace agreement
