#include "tests/calc/harness/office.hpp"

#include <boost/algorithm/string.hpp>
#include <boost/test/unit_test.hpp>
#include <com/sun/star/beans/XPropertySet.hpp>
#include <com/sun/star/sheet/XNamedRanges.hpp>

#include <charconv>
#include <cmath>
#include <optional>
#include <sstream>

using namespace agreement;
using namespace agreement::calc;

namespace {

std::vector<std::string> cells_of_markdown(std::string line) {
    boost::replace_all(line, "\\|", "\t");
    std::vector<std::string> cells;
    boost::split(cells, line.substr(1, line.size() - 2), boost::is_any_of("|"));
    for (std::string& cell : cells) {
        boost::trim(cell);
        boost::replace_all(cell, "\t", "|");
    }
    return cells;
}

std::optional<double> printed_number(const std::string& text) {
    double number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && stop == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

void add_named_range(const Workbook& workbook, const std::string& name, const calc::Table& table) {
    workbook.add_sheet(name).put("A1", table);
    const auto last_column = static_cast<char>('A' + table.front().size() - 1);
    const std::string address = "$" + name + ".$A$1:$" + last_column + "$" + std::to_string(table.size());
    const Any ranges = as<css::beans::XPropertySet>(workbook.document())->getPropertyValue("NamedRanges");
    ranges.get<Reference<css::sheet::XNamedRanges>>()->addNewByName(to_uno(name), to_uno(address), {}, 0);
}

void check_example(const Sheet& sheet, const std::string& formula, const std::string& printed) {
    sheet.set_formula("A1", formula);
    const std::optional<double> number = printed_number(printed);
    const std::size_t decimals = printed.size() - std::min(printed.find('.'), printed.size() - 1) - 1;
    const bool holds =
        number ? std::abs(sheet.number("A1") - *number) <= 0.5 * std::pow(0.1, decimals) : sheet.text("A1") == printed;
    BOOST_TEST(holds, formula << " gives " << sheet.text("A1"));
}

} // namespace

BOOST_AUTO_TEST_SUITE(documentation)

// A table after "The range `name`" is that range, and a row that starts with a formula is an example.
BOOST_AUTO_TEST_CASE(the_examples_of_the_reference_hold_in_calc) {
    const Workbook workbook = english_office().create();
    std::istringstream lines(file_text(AGREEMENT_SOURCE_DIR "/docs/functions.md"));
    std::string name;
    calc::Table range;
    int examples = 0;
    for (std::string line; std::getline(lines, line);) {
        if (const std::string start = "The range `"; line.starts_with(start)) {
            name = line.substr(start.size(), line.find('`', start.size()) - start.size());
        } else if (line.starts_with("| `=")) {
            const std::vector<std::string> cells = cells_of_markdown(line);
            check_example(workbook.sheet(), boost::erase_all_copy(cells[0], "`"), cells[1]);
            ++examples;
        } else if (line.starts_with("| ") && !name.empty()) {
            auto& row = range.emplace_back();
            for (const std::string& cell : cells_of_markdown(line)) {
                row.push_back(printed_number(cell) ? Value(*printed_number(cell)) : Value(cell));
            }
        } else if (line.empty() && !range.empty()) {
            add_named_range(workbook, std::exchange(name, {}), std::exchange(range, {}));
        }
    }
    BOOST_TEST(examples >= 20);
}

BOOST_AUTO_TEST_SUITE_END()
