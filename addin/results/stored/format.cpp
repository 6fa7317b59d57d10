#include "addin/results/stored/format.hpp"

#include "addin/text/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace agreement::inline results {
namespace {

// The pictures of the separator characters: XML allows these, and no label needs them.
constexpr char16_t starts_table = u'␝';
constexpr char16_t starts_row = u'␞';
constexpr char16_t starts_cell = u'␟';
constexpr char16_t marks_text = u'\'';

std::u16string stored_cell(const Answer& table, Cell cell) {
    if (cell.is_blank()) {
        return {};
    }
    if (cell.is_number()) {
        return to_utf16(fmt::format("{}", cell.number()));
    }
    std::u16string text = cell.is_text() ? to_utf16(table.texts[cell.text()]) : u"–";
    std::ranges::replace_if(
        text, [](char16_t c) { return c < u' ' || c == starts_table || c == starts_row || c == starts_cell; }, u' ');
    return marks_text + text;
}

/// What stands between the separator with this index and the next.
std::u16string_view piece(std::u16string_view text, char16_t separator, std::size_t index) {
    for (std::size_t i = 0; i <= index; ++i) {
        const std::size_t found = text.find(separator);
        if (found == std::u16string_view::npos) {
            return {};
        }
        text.remove_prefix(found + 1);
    }
    return text.substr(0, text.find(separator));
}

} // namespace

std::string stored_part(std::string_view word, const Answer& table) {
    std::u16string part = starts_table + to_utf16(word);
    for (std::size_t i = 0; i < table.cells.size(); ++i) {
        if (i % table.columns == 0) {
            part += starts_row;
        }
        part += starts_cell + stored_cell(table, table.cells[i]);
    }
    return to_utf8(part);
}

StoredTable::StoredTable(std::u16string_view stored, std::string_view word) {
    if (!stored.starts_with(starts_table)) {
        explanation_ = word == "reading" ? stored : u"";
        return;
    }
    const std::u16string heading = starts_table + to_utf16(word) + starts_row;
    if (const std::size_t found = stored.find(heading); found != std::u16string_view::npos) {
        rows_ = stored.substr(found + heading.size() - 1);
        rows_ = rows_.substr(0, rows_.find(starts_table));
    }
}

std::size_t StoredTable::rows() const {
    return explanation_.empty() ? static_cast<std::size_t>(std::ranges::count(rows_, starts_row)) : 1;
}

std::size_t StoredTable::columns() const {
    return explanation_.empty() ? static_cast<std::size_t>(std::ranges::count(piece(rows_, starts_row, 0), starts_cell))
                                : 1;
}

Answer StoredTable::at(std::size_t row, std::size_t column) const {
    if (!explanation_.empty() && row == 0 && column == 0) {
        return Answer::of(to_utf8(explanation_));
    }
    const std::u16string_view cell = piece(piece(rows_, starts_row, row), starts_cell, column);
    if (cell.empty()) {
        return Answer::of(Cell());
    }
    if (cell.front() == marks_text) {
        return Answer::of(to_utf8(cell.substr(1)));
    }
    const std::string digits = to_utf8(cell);
    double number = NAN;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return Answer::of(std::isfinite(number) ? Cell::of_number(number) : Cell::of_error(Error::unreadable));
}

std::string StoredTable::text_at(std::size_t row, std::size_t column) const {
    const Answer cell = at(row, column);
    return cell.texts.empty() ? "" : cell.texts.front();
}

} // namespace agreement::inline results
