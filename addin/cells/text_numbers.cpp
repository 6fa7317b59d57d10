#include "addin/cells/text_numbers.hpp"

#include "addin/cells/unicode.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace agreement {
namespace {

std::string with_decimal_point(std::string text) {
    std::ranges::replace(text, ',', '.');
    return text.starts_with('+') ? text.substr(1) : text;
}

bool is_text_number(const Sheet& sheet, std::uint32_t row, std::uint32_t column) {
    return sheet.raw(row, column).is_text() && sheet.label(row, column).is_number();
}

void refuse_two_spellings(const Block& block, std::uint32_t column) {
    const Sheet& sheet = block.sheet;
    std::unordered_map<std::uint64_t, std::uint32_t> first_row;
    for (const std::uint32_t row : block.rows) {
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
                           quoted(sheet.written(earlier, column)), quoted(sheet.written(row, column))));
        }
    }
}

/// Beside whole numbers in the hundreds, and with no sure decimal anywhere, 1,234 may well be 1234.
void refuse_thousands(const Block& block, const Lines& columns) {
    const Sheet& sheet = block.sheet;
    std::optional<std::pair<std::uint32_t, std::uint32_t>> doubtful;
    bool has_hundreds = false;
    for (const std::uint32_t row : block.rows) {
        for (const std::uint32_t column : columns) {
            const Cell label = sheet.label(row, column);
            if (is_text_number(sheet, row, column) && may_group_thousands(sheet.written(row, column))) {
                doubtful = doubtful.value_or(std::pair(row, column));
            } else if (label.is_number() && !is_whole(label)) {
                return;
            } else {
                has_hundreds |= std::abs(label.number()) >= 100;
            }
        }
    }
    if (doubtful && has_hundreds) {
        refuse_data(sheet.place(doubtful->first, doubtful->second),
                    tr("In the text {0} the mark may be a decimal mark or separate thousands. Enter it as a number.",
                       quoted(sheet.written(doubtful->first, doubtful->second))));
    }
}

} // namespace

bool may_group_thousands(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const std::size_t mark = text.find_first_of(".,");
    return mark >= 1 && mark <= 3 && text.size() == mark + 4 && text.front() != '0';
}

void check_text_numbers(Block& block, const Lines& columns) {
    if (!block.sheet.has_text_numbers()) {
        return;
    }
    Lines with_text;
    std::ranges::copy_if(columns, std::back_inserter(with_text), [&](std::uint32_t column) {
        return std::ranges::any_of(block.rows,
                                   [&](std::uint32_t row) { return is_text_number(block.sheet, row, column); });
    });
    if (with_text.empty()) {
        return;
    }
    block.note({}, tr("Numbers stored as text were read as numbers."));
    refuse_thousands(block, columns);
    if (!block.options.measurements && block.options.categories == nullptr) {
        std::ranges::for_each(with_text, [&](std::uint32_t column) { refuse_two_spellings(block, column); });
    }
}

} // namespace agreement
