#include "addin/reading/roles/column_names.hpp"

#include "addin/cells/list.hpp"
#include "addin/text/unicode.hpp"

#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/split.hpp>

#include <algorithm>

namespace agreement::inline reading {
namespace {

std::string key_of(const Range& range, std::string_view written) {
    return comparable(to_utf16(written), range.options.keep_case);
}

Lines columns_headed(const Range& range, const std::string& key) {
    if (key.empty()) {
        return {};
    }
    const Lines found = those_of(range.columns, [&](auto column) { return range.heading(column).key() == key; });
    return found.empty() ? those_of(range.columns, [&](auto column) { return range.heading(column).full_key() == key; })
                         : found;
}

std::string name_for_option(const Range& range, std::uint32_t column) {
    constexpr std::size_t longest_name = 80;
    const Heading& heading = range.heading(column);
    for (const std::string& name : {heading.written(), heading.full()}) {
        const bool is_plain =
            !name.empty() && name.size() <= longest_name && name.find_first_of(";\n\r\t") == std::string::npos;
        if (is_plain && columns_headed(range, comparable(to_utf16(name))) == Lines{column}) {
            return name;
        }
    }
    // A sign keeps a number from being taken for a heading.
    const std::string number = std::to_string(column + 1);
    return columns_headed(range, number).empty() ? number : "+" + number;
}

} // namespace

Name name_written(const Range& range, const std::string& text) {
    return {text, key_of(range, text)};
}

std::vector<Name> names_in(const Range& range, const Grid& list, std::string_view option) {
    const LabelView items(list, range.sheet.lexicon());
    std::vector<Name> names;
    for (std::size_t i = 0; i < list.cells.size(); ++i) {
        if (const std::string written = items.written(i / list.columns, i % list.columns); !written.empty()) {
            names.push_back({written, key_of(range, written), list.cells[i].is_number()});
        }
    }
    if (names.empty()) {
        refuse_argument(tr("The option \"{0}\" is empty.", option));
    }
    return names;
}

bool goes_by(const Range& range, std::string_view written, const Name& name) {
    const std::string key = key_of(range, written);
    std::vector<std::string> alternatives;
    boost::split(alternatives, name.key, [](char c) { return c == '|'; });
    return key == name.key ||
           std::ranges::any_of(alternatives, [&](const auto& one) { return fits_pattern(key, one); });
}

Lines columns_named(const Range& range, const Name& name) {
    const Cell number = Cell::of_number(spelled_number(name.key).value_or(0));
    const bool is_position =
        number.is_whole() && number.number() >= 1 && number.number() <= static_cast<double>(range.sheet.columns());
    Lines numbered = is_position ? Lines{static_cast<std::uint32_t>(number.number()) - 1} : Lines();
    // A number is a column before it is a heading, and a text the other way round.
    if (name.is_number && is_position) {
        return numbered;
    }
    Lines found = columns_headed(range, comparable(to_utf16(name.written)));
    if (found.size() > 1 && range.options.keep_case) {
        std::erase_if(found,
                      [&](std::uint32_t column) { return !goes_by(range, range.heading(column).written(), name); });
    }
    if (found.size() > 1) {
        refuse_data(range.sheet.place(*range.header, found[1]),
                    tr("The heading {0} stands twice. Choose the columns by their number.", in_quotes(name.written)));
    }
    if (found.empty() && name.is_pattern()) {
        found = those_of(range.columns, [&](std::uint32_t column) {
            const Heading& heading = range.heading(column);
            return !heading.written().empty() &&
                   (goes_by(range, heading.written(), name) || goes_by(range, heading.full(), name));
        });
    }
    return found.empty() ? numbered : found;
}

Lines columns_of_option(const Range& range, const Grid& list, std::string_view option) {
    Lines columns;
    std::vector<bool> is_taken(range.sheet.columns());
    for (const Name& name : names_in(range, list, option)) {
        const Lines found = columns_named(range, name);
        if (found.empty()) {
            refuse_argument(tr("The option \"{0}\" names {1}, which is neither a heading nor a column number from 1 "
                               "to {2}.",
                               option, in_quotes(name.written), range.sheet.columns()));
        }
        for (const std::uint32_t column : found) {
            if (is_taken[column]) {
                refuse_argument(tr("The option \"{0}\" names {1} twice.", option, in_quotes(name.written)));
            }
            is_taken[column] = true;
            columns.push_back(column);
        }
    }
    return columns;
}

std::uint32_t column_of_option(const Range& range, const Grid& name, std::string_view option) {
    const Lines found = columns_of_option(range, name, option);
    if (found.size() != 1) {
        refuse_argument(tr("The option \"{0}\" takes one column.", option));
    }
    return found.front();
}

std::string option_text(const Range& range, const Lines& columns) {
    constexpr std::size_t most_listed = 12;
    if (columns.size() > most_listed && range.header) {
        if (std::string pattern = pattern_of(range, columns); pattern.find('|') == std::string::npos) {
            return pattern;
        }
    }
    std::vector<std::string> names;
    for (const std::uint32_t column : columns) {
        names.push_back(name_for_option(range, column));
    }
    return list_text(names);
}

std::string pattern_of(const Range& range, const Lines& columns) {
    const Heading& first = range.heading(columns.front());
    std::vector<std::string> patterns;
    for (std::size_t words = first.size(); words-- > 1;) {
        patterns.push_back(first.shown(0, words) + "*");
        patterns.push_back("*" + first.shown(first.size() - words, first.size()));
    }
    for (const std::string& pattern : patterns) {
        if (pattern.find(';') == std::string::npos && columns_named(range, name_written(range, pattern)) == columns) {
            return pattern;
        }
    }
    std::vector<std::string> headings;
    for (const std::uint32_t column : columns) {
        headings.push_back(range.heading(column).full());
        std::ranges::replace_if(
            headings.back(), [](char c) { return c == ';' || c == '|' || c == '\n'; }, '*');
    }
    return boost::join(headings, "|");
}

} // namespace agreement::inline reading
