#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace agreement::inline text {

std::string to_utf8(std::u16string_view text);
std::u16string to_utf16(std::string_view text);

/// Without white space and invisible characters at either end.
std::u16string_view trimmed(std::u16string_view text);

/// The form in which texts are compared: trimmed, NFKC, single spaces, and case-folded unless `keep_case`.
/// Beside a numeral, a fraction or a raised or lowered character stays as it is.
std::string comparable(std::u16string_view text, bool keep_case = false);

/// For sorting a comparable text as a dictionary does.
std::string without_accents(std::string_view text);

bool starts_with_capital(std::string_view text);
bool has_digit(std::string_view text);

/// At most `characters` characters, ending in an ellipsis if any were cut.
std::string shortened(std::string_view text, std::size_t characters);

/// The number that a comparable text spells, with a decimal point or comma.
std::optional<double> spelled_number(std::string text);

/// Whether one inserted, deleted or replaced character, or two swapped ones, turn one text into the other.
bool one_letter_apart(std::string_view first, std::string_view second);

} // namespace agreement::inline text
