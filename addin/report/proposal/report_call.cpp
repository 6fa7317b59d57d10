#include "addin/report/proposal/report_call.hpp"

#include "addin/analysis/names.hpp"
#include "addin/text/unicode.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace agreement::inline report {
namespace {

std::string without_spaces(std::string_view text) {
    return to_utf8(trimmed(to_utf16(text)));
}

/// Splits at separators outside quotes and braces, and leaves out empty parts.
std::vector<std::string> typed_parts(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    bool in_quotes = false;
    bool in_braces = false;
    for (const char c : text) {
        in_quotes ^= c == '"';
        in_braces = in_quotes ? in_braces : c == '{' || (in_braces && c != '}');
        c == separator && !in_quotes && !in_braces ? parts.emplace_back() : parts.back() += c;
    }
    std::ranges::transform(parts, parts.begin(), without_spaces);
    std::erase(parts, "");
    return parts;
}

bool is_between(std::string_view text, char open, char close) {
    return text.size() >= 2 && text.front() == open && text.back() == close;
}

std::string unquoted(const std::string& text) {
    return is_between(text, '"', '"') ? boost::replace_all_copy(text.substr(1, text.size() - 2), "\"\"", "\"") : text;
}

std::string text_literal(const std::string& text) {
    return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

/// Such as a column number. All else is text, which the functions read as a number where they need one.
bool is_counting_number(const std::string& item) {
    constexpr std::size_t most_digits = 15;
    return !item.empty() && item.size() <= most_digits && item.front() != '0' &&
           item.find_first_not_of("0123456789") == std::string::npos;
}

std::string item_literal(const std::string& item) {
    return is_counting_number(item) ? item : text_literal(unquoted(item));
}

/// Split at semicolons or, if there are none, at commas. But 2,5 is one number.
std::vector<std::string> typed_list(std::string_view text) {
    if (is_between(text, '{', '}')) {
        text = text.substr(1, text.size() - 2);
    }
    const bool by_comma = text.find(';') == std::string_view::npos && !spelled_number(std::string(text));
    return typed_parts(text, by_comma ? ',' : ';');
}

} // namespace

std::string as_typed(const std::string& text) {
    return text_literal(text);
}

ReportCall::ReportCall(const Choices& choices, const SourceFinder& find)
    : coefficient_(entry_for(choice_of(choices, "coefficient"), tr("the coefficient"), coefficient_names()).value),
      weights_word_(choice_of(choices, "weights")), weights_(grid_of({weights_word_})) {
    if (coefficient_ == Coefficient::lin) {
        refuse_argument(tr("A report gives Lin's CCC among the other coefficients. Choose the ICC."));
    }
    for (const auto& [word, typed] : choices) {
        const std::string value = without_spaces(typed);
        if (word != "coefficient" && word != "weights" && word != "options" && !value.empty()) {
            add_items({word});
            add_value(value, find);
        }
    }
    for (const std::string& part : typed_parts(choice_of(choices, "options"), ';')) {
        // The Dutch messages advise the Dutch names of TRUE and FALSE.
        const std::string word = comparable(to_utf16(part));
        add_value(word == "waar" ? "true" : word == "onwaar" ? "false" : part, find);
    }
}

Grid ReportCall::grid_of(const std::vector<std::string>& items) {
    GridBuilder grid(1, items.size());
    for (const std::string& item : items) {
        is_counting_number(item) ? grid.add(std::stod(item)) : grid.add(texts_.emplace_back(to_utf16(unquoted(item))));
    }
    return std::move(grid).finish();
}

void ReportCall::add_items(const std::vector<std::string>& items) {
    options_.push_back(grid_of(items));
    std::vector<std::string> literals;
    std::ranges::transform(items, std::back_inserter(literals), item_literal);
    const std::string list = fmt::format("{}", fmt::join(literals, ";"));
    written_options_ += ";" + (items.size() > 1 ? "{" + list + "}" : list);
}

void ReportCall::add_value(std::string_view typed, const SourceFinder& find) {
    // Without the colon, a label such as A1 would be taken for a cell.
    const bool may_be_range = typed.find(':') != std::string_view::npos;
    if (const std::optional<Source> range = may_be_range ? find(typed) : std::nullopt) {
        options_.push_back(*range->cells);
        written_options_ += ";" + range->reference;
    } else {
        add_items(typed_list(typed));
    }
}

Settings ReportCall::settings() const {
    Settings settings;
    settings.coefficient = coefficient_;
    configure(settings, &weights_, options_);
    return settings;
}

std::string ReportCall::formula(const std::string& data) const {
    const std::string weights =
        takes_measurements(coefficient_) && coefficient_ != Coefficient::icc ? "" : ";" + text_literal(weights_word_);
    return fmt::format(R"(=IFERROR({0}({1}{2};"stored"{3});{0}({1}{2};"check"{3})))", name_of(coefficient_).function,
                       data, weights, written_options_);
}

} // namespace agreement::inline report
