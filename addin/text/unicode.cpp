#include "addin/text/unicode.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <new>

namespace agreement::inline text {
namespace {

using boost::locale::conv::utf_to_utf;

template <class To, class From>
std::basic_string<To> converted(std::basic_string_view<From> text) {
    return utf_to_utf<To>(text.data(), text.data() + text.size());
}

bool is_invisible(char16_t unit) {
    if (unit > u' ' && unit <= u'~') {
        return false;
    }
    const utf8proc_category_t category = utf8proc_category(unit);
    return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF);
}

std::string mapped_text(std::string_view text, int options) {
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                 std::ssize(text), &mapped, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    if (length < 0) {
        throw std::bad_alloc();
    }
    return {mapped, mapped + length};
}

/// Whether the character at this place would run together with a numeral beside it, as in 10² or 1½, once it is plain.
bool must_keep_its_form(std::u16string_view text, std::size_t place) {
    const auto is_numeral = [&](std::size_t at) {
        const utf8proc_category_t category = at < text.size() ? utf8proc_category(text[at]) : UTF8PROC_CATEGORY_CN;
        return category == UTF8PROC_CATEGORY_ND || category == UTF8PROC_CATEGORY_NO;
    };
    const utf8proc_property_t& character = *utf8proc_get_property(text[place]);
    const bool is_set_apart = character.category == UTF8PROC_CATEGORY_NO ||
                              character.decomp_type == UTF8PROC_DECOMP_TYPE_SUPER ||
                              character.decomp_type == UTF8PROC_DECOMP_TYPE_SUB;
    return is_set_apart && (is_numeral(place - 1) || is_numeral(place + 1));
}

} // namespace

std::string to_utf8(std::u16string_view text) {
    return converted<char>(text);
}

std::u16string to_utf16(std::string_view text) {
    return converted<char16_t>(text);
}

std::u16string_view trimmed(std::u16string_view text) {
    while (!text.empty() && is_invisible(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_invisible(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string comparable(std::u16string_view text, bool keep_case) {
    const int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_STRIPCC |
                        UTF8PROC_LUMP | (keep_case ? 0 : UTF8PROC_CASEFOLD);
    text = trimmed(text);
    std::string result;
    std::size_t start = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (text[place] > u'~' && must_keep_its_form(text, place)) {
            result += mapped_text(to_utf8(text.substr(start, place - start)), options) + to_utf8(text.substr(place, 1));
            start = place + 1;
        }
    }
    result += mapped_text(to_utf8(text.substr(start)), options);
    result.erase(std::unique(result.begin(), result.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
                 result.end());
    return result;
}

std::string without_accents(std::string_view text) {
    return mapped_text(text, UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
}

bool has_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

bool starts_with_capital(std::string_view text) {
    const std::u32string characters = converted<char32_t>(text.substr(0, 4));
    return !characters.empty() && utf8proc_isupper(static_cast<utf8proc_int32_t>(characters.front())) != 0;
}

std::string shortened(std::string_view text, std::size_t characters) {
    if (text.size() <= characters) {
        return std::string(text);
    }
    const std::u32string whole = converted<char32_t>(text);
    return whole.size() <= characters ? std::string(text)
                                      : converted<char>(std::u32string_view(whole).substr(0, characters - 1)) + "…";
}

std::optional<double> spelled_number(std::string text) {
    std::ranges::replace(text, ',', '.');
    // 2e1 is more often a code than twenty; programs write an exponent with its sign.
    const bool scientific = text.find("e-") != std::string::npos || text.find("e+") != std::string::npos;
    const char* const end = text.data() + text.size();
    double number = 0;
    const auto [stop, error] = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, number,
                                               scientific ? std::chars_format::general : std::chars_format::fixed);
    // Past 15 digits, different codes would become the same number.
    const bool exact = std::abs(number) < 1e15 || scientific;
    return error == std::errc() && stop == end && std::isfinite(number) && exact ? std::optional(number) : std::nullopt;
}

bool one_letter_apart(std::string_view first, std::string_view second) {
    std::u32string a = converted<char32_t>(first);
    std::u32string b = converted<char32_t>(second);
    const auto same_start = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.erase(0, same_start);
    b.erase(0, same_start);
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.pop_back();
        b.pop_back();
    }
    const bool swapped = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
    return swapped || std::max(a.size(), b.size()) == 1;
}

} // namespace agreement::inline text
