#include "tests/support/workbook.hpp"

#include "addin/text/unicode.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace agreement::testing {
namespace {

/// At separators outside quotes and braces.
std::vector<std::string_view> split_outside(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    bool quoted = false;
    bool braced = false;
    std::size_t start = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        quoted ^= text[i] == '"';
        braced ^= !quoted && (text[i] == '{' || text[i] == '}');
        if (!quoted && !braced && separators.find(text[i]) != std::string_view::npos) {
            parts.push_back(text.substr(start, i - start));
            start = i + 1;
        }
    }
    parts.push_back(text.substr(start));
    return parts;
}

Value value_of(std::string_view text) {
    if (text.empty()) {
        return {};
    }
    if (text.front() == '"') {
        // Long texts come in parts, joined by &.
        return boost::replace_all_copy(
            boost::replace_all_copy(std::string(text.substr(1, text.size() - 2)), "\"&\"", ""), "\"\"", "\"");
    }
    double number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_number = error == std::errc() && stop == text.data() + text.size() && std::isfinite(number);
    return is_number ? Value(number) : Value(std::string(text));
}

std::string text_of(const Value& value) {
    if (const auto* error = std::get_if<Error>(&value)) {
        const std::map<Error, std::string> names{{Error::bad_argument, "Err:502"},
                                                 {Error::past_limit, "#NUM!"},
                                                 {Error::unreadable, "#VALUE!"},
                                                 {Error::undefined, "#DIV/0!"},
                                                 {Error::no_such_result, "#N/A"}};
        return names.at(*error);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    return std::holds_alternative<double>(value) ? number_text(std::get<double>(value)) : "";
}

/// Equal texts share their characters, as they do in Calc.
Grid grid_of(const Rows& range, std::set<std::u16string>& pool) {
    std::size_t columns = 0;
    for (const auto& row : range) {
        columns = std::max(columns, row.size());
    }
    GridBuilder builder(range.size(), columns);
    for (const auto& row : range) {
        for (std::size_t column = 0; column < columns; ++column) {
            const Value* value = column < row.size() ? &row[column] : nullptr;
            if (const auto* text = std::get_if<std::string>(value)) {
                builder.add(std::u16string_view(*pool.insert(to_utf16(*text)).first));
            } else if (const auto* number = std::get_if<double>(value)) {
                builder.add(*number);
            } else {
                const auto* error = std::get_if<Error>(value);
                builder.add(error != nullptr ? Cell::of_error(*error) : Cell());
            }
        }
    }
    return std::move(builder).finish();
}

Rows rows_of(const Answer& answer) {
    Rows table(answer.rows());
    for (std::size_t i = 0; i < answer.cells.size(); ++i) {
        const Cell cell = answer.cells[i];
        Value& value = table.at(i / answer.columns).emplace_back();
        if (cell.is_number()) {
            value = cell.number();
        } else if (cell.is_text()) {
            value = answer.texts.at(cell.text());
        } else if (cell.is_error()) {
            value = cell.error();
        }
    }
    return table;
}

std::size_t count_fixed_arguments(const Function& function) {
    return function.parameters.size() - (function.parameters.back().takes == Takes::options ? 1 : 0);
}

} // namespace

Rows rows(std::string_view text) {
    Rows table;
    for (const std::string_view line : split_outside(text, "|\n")) {
        std::ranges::transform(split_outside(line, ";"), std::back_inserter(table.emplace_back()), value_of);
    }
    return table;
}

Rows transposed(const Rows& table) {
    Rows turned;
    for (std::size_t row = 0; row < table.size(); ++row) {
        while (turned.size() < table[row].size()) {
            turned.emplace_back(table.size());
        }
        for (std::size_t column = 0; column < table[row].size(); ++column) {
            turned[column][row] = table[row][column];
        }
    }
    return turned;
}

std::string to_string(const Rows& table) {
    std::string text;
    for (const auto& row : table) {
        text += &row == table.data() ? "" : "|";
        for (const Value& value : row) {
            text += (&value == row.data() ? "" : ";") + text_of(value);
        }
    }
    return text;
}

Workbook& Workbook::set(const std::string& name, const Rows& range) {
    ranges_[name] = range;
    return *this;
}

Workbook& Workbook::set_interface_language(Language language) {
    interface_language_ = language;
    return *this;
}

Answer PreparedCall::run(Language interface_language) const {
    const std::size_t fixed = count_fixed_arguments(*function);
    const Source reference{"data", grids.data()};
    return evaluate(*function,
                    {std::span(grids).first(fixed), std::span(grids).subspan(fixed), interface_language, &reference});
}

Rows Workbook::table(std::string_view formula) const {
    return rows_of(prepare(formula).run(interface_language_));
}

PreparedCall Workbook::prepare(std::string_view formula) const {
    const std::size_t open = formula.find('(');
    const auto function = std::ranges::find(catalogue(), formula.substr(0, open), &Function::name);
    if (function == catalogue().end() || !formula.ends_with(')')) {
        throw std::invalid_argument("not a formula: " + std::string(formula));
    }
    std::set<std::u16string> pool;
    std::vector<Grid> grids;
    for (const std::string_view text : split_outside(formula.substr(open + 1, formula.size() - open - 2), ";")) {
        if (const auto range = ranges_.find(text); range != ranges_.end()) {
            grids.push_back(grid_of(range->second, pool));
        } else if (text == "TRUE" || text == "FALSE") {
            grids.push_back(grid_of({{text == "TRUE" ? 1.0 : 0.0}}, pool));
        } else {
            grids.push_back(text.empty()
                                ? Grid()
                                : grid_of(rows(text.front() == '{' ? text.substr(1, text.size() - 2) : text), pool));
        }
    }
    grids.resize(std::max(grids.size(), count_fixed_arguments(*function)));
    return {&*function, std::move(pool), std::move(grids)};
}

double Workbook::number(std::string_view formula) const {
    return number_of(table(formula).front().front());
}

std::string Workbook::shown(std::string_view formula) const {
    return text_of(table(formula).front().front());
}

double number_of(const Value& value) {
    return std::holds_alternative<double>(value) ? std::get<double>(value) : std::nan("");
}

std::string data_file(const std::string& name) {
    const std::ifstream file(AGREEMENT_SOURCE_DIR "/tests/data/" + name);
    if (!file) {
        throw std::invalid_argument("no such data file: " + name);
    }
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

} // namespace agreement::testing
