#include "addin/analysis/source.hpp"

namespace agreement::inline analysis {

std::string column_letters(std::size_t column) {
    constexpr std::size_t letters = 26;
    const auto last = static_cast<char>('A' + column % letters);
    return (column < letters ? "" : column_letters(column / letters - 1)) + last;
}

Text with_address(const Refusal& refusal, const Source& data) {
    const auto& [row, column] = refusal.place();
    const std::string number = row ? std::to_string(data.first_row + *row + 1) : "";
    const std::string letters = column ? column_letters(data.first_column + *column) : "";
    if (row && column) {
        return tr("Cell {0}: {1}", letters + number, refusal.reason());
    }
    if (row) {
        return tr("Row {0}: {1}", number, refusal.reason());
    }
    return column ? tr("Column {0}: {1}", letters, refusal.reason()) : refusal.reason();
}

} // namespace agreement::inline analysis
