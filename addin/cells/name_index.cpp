#include "addin/cells/name_index.hpp"

#include "addin/text/unicode.hpp"

#include <utility>

namespace agreement::inline cells {

std::uint32_t NameIndex::number_of(const LabelView& sheet, std::size_t row, std::size_t column) {
    const Cell cell = sheet.raw(row, column);
    if (!cell.is_text()) {
        return number_of({cell, {}});
    }
    constexpr std::uint32_t unseen = UINT32_MAX;
    if (std::exchange(latest_grid_, &sheet.grid()) != &sheet.grid()) {
        number_of_text_.assign(sheet.grid().texts.size(), unseen);
    }
    std::uint32_t& known = number_of_text_[cell.text()];
    if (known == unseen) {
        const std::u16string_view text = sheet.grid().texts[cell.text()];
        std::string name = comparable(text, keep_case_);
        const std::optional<double> number = spelled_number(name);
        // The text 7 looks just like the number 7.
        known = number_of(number && number_text(*number) == name ? Key{Cell::of_number(*number), {}}
                                                                 : Key{Cell(), std::move(name), trimmed(text)});
    }
    return known;
}

std::uint32_t NameIndex::number_of(const LabelView& sheet, std::size_t row, const Lines& columns) {
    if (columns.size() == 1) {
        return number_of(sheet, row, columns.front());
    }
    parts_ = parts_ ? std::move(parts_) : std::make_unique<NameIndex>(keep_case_);
    std::string numbers;
    for (const std::uint32_t column : columns) {
        numbers += (sheet.is_blank(row, column) ? "" : std::to_string(parts_->number_of(sheet, row, column))) + ' ';
    }
    return number_of({Cell(), std::move(numbers)});
}

std::string subject_name(const LabelView& sheet, std::size_t row, const Lines& columns) {
    std::string name;
    for (const std::uint32_t column : columns) {
        name += (name.empty() ? "" : " / ") + sheet.written(row, column);
    }
    return name;
}

std::uint32_t NameIndex::number_of(Key key) {
    const std::uint64_t hash = key.number.is_number() ? key.number.bits() : std::hash<std::string>()(key.text);
    const std::uint32_t number = index_.find_or_add(hash, [&](std::uint32_t other) { return keys_[other] == key; });
    if (number == keys_.size()) {
        keys_.push_back(std::move(key));
    } else if (key.first_written != keys_[number].first_written && merged_.size() < 5) {
        merged_.push_back(in_quotes(to_utf8(keys_[number].first_written)) + " = " +
                          in_quotes(to_utf8(key.first_written)));
    }
    return number;
}

Text NameIndex::merged_spellings() const {
    return joined(merged_, ", ");
}

bool same_name(std::string_view first, std::string_view second, bool keep_case) {
    return comparable(to_utf16(first), keep_case) == comparable(to_utf16(second), keep_case);
}

} // namespace agreement::inline cells
