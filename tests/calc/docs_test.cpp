#include "tests/calc/harness/office.hpp"
#include "tests/support/cases.hpp"

#include <boost/algorithm/string.hpp>
#include <boost/test/unit_test.hpp>
#include <com/sun/star/beans/XPropertySet.hpp>
#include <com/sun/star/sheet/XArrayFormulaRange.hpp>
#include <com/sun/star/sheet/XNamedRanges.hpp>
#include <com/sun/star/sheet/XSheetOperation.hpp>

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
    const Sheet sheet =
        workbook.add_sheet(name + std::to_string(workbook.document()->getSheets()->getElementNames().getLength()));
    sheet.put("A1", table);
    const std::size_t width = std::ranges::max_element(table, {}, &std::vector<Value>::size)->size();
    const auto cells = sheet.object()->getCellRangeByPosition(0, 0, static_cast<sal_Int32>(width) - 1,
                                                              static_cast<sal_Int32>(table.size()) - 1);
    const auto ranges = get_property<Reference<css::sheet::XNamedRanges>>(workbook.document(), "NamedRanges");
    if (ranges->hasByName(to_uno(name))) {
        ranges->removeByName(to_uno(name));
    }
    ranges->addNewByName(to_uno(name), get_property<OUString>(cells, "AbsoluteName"), {}, 0);
}

calc::Table table_of(const testing::Rows& range) {
    calc::Table table;
    for (const auto& values : range) {
        auto& row = table.emplace_back();
        for (const testing::Value& value : values) {
            const auto* text = std::get_if<std::string>(&value);
            const auto* number = std::get_if<double>(&value);
            row.push_back(text != nullptr ? Value(*text) : number != nullptr ? Value(*number) : Value());
        }
    }
    return table;
}

/// Enters an array formula of the size that Calc finds for it.
testing::Rows array_result(const Workbook& workbook, const std::string& formula) {
    const Sheet sheet = workbook.sheet();
    as<css::sheet::XSheetOperation>(sheet.object())->clearContents(css::sheet::CellFlags::FORMULA);
    const auto count = [&](const std::string& function) {
        sheet.set_array_formula("A1", "=IFERROR(" + function + "(" + formula + ");1)");
        return static_cast<sal_Int32>(sheet.number("A1"));
    };
    const auto cells = sheet.object()->getCellRangeByPosition(0, 1, count("COLUMNS") - 1, count("ROWS"));
    as<css::sheet::XArrayFormulaRange>(cells)->setArrayFormula(to_uno("=" + formula));
    const agreement::Rows values = values_of(cells);
    testing::Rows table(elements(values).size());
    for (sal_Int32 r = 0; r < values.getLength(); ++r) {
        for (sal_Int32 c = 0; c < values[r].getLength(); ++c) {
            auto& row = table[static_cast<std::size_t>(r)];
            double number = 0;
            (values[r][c] >>= number) ? row.emplace_back(number)
                                      : row.emplace_back(shown_text(cells->getCellByPosition(c, r)));
        }
    }
    return table;
}

void check_example(const Sheet& sheet, const std::string& formula, const std::string& printed) {
    sheet.set_formula("A1", formula);
    sheet.set_array_formula("B1", formula);
    BOOST_TEST(sheet.text("B1") == sheet.text("A1"), formula << " gives " << sheet.text("B1") << " as an array");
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

BOOST_AUTO_TEST_CASE(the_cases_in_the_pages_hold_as_array_formulas) {
    const Workbook workbook = english_office().create();
    const testing::CaseHost host{
        [&](const std::string& name, const testing::Rows& range) { add_named_range(workbook, name, table_of(range)); },
        [&](const std::string& formula) { return array_result(workbook, formula); }};
    std::map<std::string, std::string> pages = testing::documented_cases();
    BOOST_TEST(pages.contains("tables.md"));
    pages["arguments.cases"] = testing::data_file("arguments.cases");
    for (const auto& [page, cases] : pages) {
        for (const std::string& failure : testing::run_cases(cases, host).failures) {
            BOOST_ERROR(page << failure);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
