#include "addin/reading/rules/text_numbers.hpp"

#include "addin/text/unicode.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace agreement::inline reading {
namespace {

std::string with_decimal_point(std::string text) {
    std::ranges::replace(text, ',', '.');
    return text.starts_with('+') ? text.substr(1) : text;
}

bool is_text_number(const LabelView& sheet, std::uint32_t row, std::uint32_t column) {
    return sheet.raw(row, column).is_text() && sheet.label(row, column).is_number();
}

void refuse_two_spellings(const Range& range, const Lines& rows, std::uint32_t column) {
    const LabelView& sheet = range.sheet;
    std::unordered_map<std::uint64_t, std::uint32_t> first_row;
    for (const std::uint32_t row : rows) {
        if (!is_text_number(sheet, row, column)) {
            continue;
        }
        const std::uint32_t earlier = first_row.try_emplace(sheet.label(row, column).bits(), row).first->second;
        const auto text_in = [&](std::uint32_t r) { return sheet.grid().texts[sheet.raw(r, column).text()]; };
        if (trimmed(text_in(earlier)) != trimmed(text_in(row)) &&
            with_decimal_point(comparable(text_in(earlier))) != with_decimal_point(comparable(text_in(row)))) {
            refuse_data(sheet.place(row, column),
                        tr("{0} and {1} spell the same number, but may be different codes. Spell them alike, or list "
                           "the scale as text with \"categories\".",
                           in_quotes(sheet.written(earlier, column)), in_quotes(sheet.written(row, column))));
        }
    }
}

/// Beside whole numbers in the hundreds, and with no sure decimal anywhere, 1,234 may well be 1234.
void refuse_thousands(const Range& range, const Lines& rows, const Lines& columns) {
    const LabelView& sheet = range.sheet;
    std::optional<std::pair<std::uint32_t, std::uint32_t>> doubtful;
    bool has_hundreds = false;
    for (const std::uint32_t row : rows) {
        for (const std::uint32_t column : columns) {
            const Cell label = sheet.label(row, column);
            if (is_text_number(sheet, row, column) && may_group_thousands(sheet.written(row, column))) {
                doubtful = doubtful.value_or(std::pair(row, column));
            } else if (label.is_number() && !label.is_whole()) {
                return;
            } else {
                has_hundreds |= std::abs(label.number()) >= 100;
            }
        }
    }
    if (doubtful && has_hundreds) {
        refuse_data(sheet.place(doubtful->first, doubtful->second),
                    tr("In the text {0} the mark may be a decimal mark or separate thousands. Enter it as a number.",
                       in_quotes(sheet.written(doubtful->first, doubtful->second))));
    }
}

} // namespace

bool may_group_thousands(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const std::size_t mark = text.find_first_of(".,");
    return mark >= 1 && mark <= 3 && text.size() == mark + 4 && text.front() != '0';
}

bool check_text_numbers(const Range& range, const Lines& rows, const Lines& columns) {
    if (!range.sheet.has_text_numbers()) {
        return false;
    }
    Lines with_text;
    std::ranges::copy_if(columns, std::back_inserter(with_text), [&](std::uint32_t column) {
        return std::ranges::any_of(rows, [&](std::uint32_t row) { return is_text_number(range.sheet, row, column); });
    });
    if (with_text.empty()) {
        return false;
    }
    refuse_thousands(range, rows, columns);
    if (!range.options.measurements && range.options.categories == nullptr) {
        std::ranges::for_each(with_text, [&](std::uint32_t column) { refuse_two_spellings(range, rows, column); });
    }
    return true;
}

} // namespace agreement::inline reading
