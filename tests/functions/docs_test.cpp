#include "tests/support/cases.hpp"
#include "tests/support/formula_words.hpp"
#include "tests/support/workbook.hpp"

#include <boost/test/unit_test.hpp>

using namespace agreement;
using namespace agreement::testing;

namespace {

std::string page_text(const std::string& name) {
    return data_file("../../docs/" + name);
}

} // namespace

BOOST_AUTO_TEST_SUITE(documentation)

BOOST_AUTO_TEST_CASE(the_reference_names_every_function_and_word) {
    const std::string reference = page_text("functions.md");
    for (const Function& function : catalogue()) {
        const std::string start = "`" + std::string(function.name);
        BOOST_TEST(
            (reference.find(start + "`") != std::string::npos || reference.find(start + "(") != std::string::npos),
            function.name << " is missing");
    }
    for (const std::string_view word : formula_words()) {
        BOOST_TEST(reference.find("`" + std::string(word) + "`") != std::string::npos, word << " is missing");
    }
}

BOOST_AUTO_TEST_CASE(the_cases_in_the_pages_hold) {
    std::size_t checks = 0;
    for (const auto& [page, blocks] : documented_cases()) {
        const CaseReport report = run_cases(blocks);
        checks += report.checks;
        for (const std::string& failure : report.failures) {
            BOOST_ERROR(page << failure);
        }
    }
    BOOST_TEST(checks > 0U);
}

BOOST_AUTO_TEST_SUITE_END()
