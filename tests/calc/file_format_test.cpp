#include "addin/functions/function.hpp"
#include "tests/calc/harness/office.hpp"
#include "tests/support/formula_words.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/test/unit_test.hpp>

#include <cmath>

using namespace agreement;
using namespace agreement::calc;

namespace {

/// The sheet Formulas has a formula in column A, and in column B the value that it had when it was added. Rows may
/// be added to this workbook, but never changed.
struct ReleasedWorkbook {
    static std::filesystem::path copy() {
        std::filesystem::path file = english_office().scratch("released.ods");
        std::filesystem::copy_file(AGREEMENT_SOURCE_DIR "/tests/data/released.ods", file,
                                   std::filesystem::copy_options::overwrite_existing);
        return file;
    }

    [[nodiscard]] std::string formula_in(int row) const {
        return to_utf8(formulas.object()->getCellByPosition(0, row - 1)->getFormula());
    }

    Workbook workbook = english_office().open(copy());
    Sheet formulas = workbook.sheet("Formulas");
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(file_format, ReleasedWorkbook)

BOOST_AUTO_TEST_CASE(a_released_workbook_recalculates_to_the_same_values) {
    workbook.recalculate();
    int row = 2;
    for (; !formula_in(row).empty(); ++row) {
        const Rows cells = values_of(formulas.range("A" + std::to_string(row) + ":B" + std::to_string(row)));
        double now = 0;
        double then = 0;
        const bool are_numbers = (cells[0][0] >>= now) && (cells[0][1] >>= then);
        const bool same = are_numbers ? std::abs(now - then) <= 1e-9 * std::abs(then) : cells[0][0] == cells[0][1];
        BOOST_TEST(same, formula_in(row) << " gives " << formulas.text("A" + std::to_string(row)));
    }
    BOOST_TEST(row > 100);
}

BOOST_AUTO_TEST_CASE(the_released_workbook_uses_every_function_and_word) {
    std::string all;
    for (int row = 2; !formula_in(row).empty(); ++row) {
        all += formula_in(row);
    }
    for (const Function& function : catalogue()) {
        BOOST_TEST(boost::icontains(all, "." + std::string(function.method) + "("), function.name << " is missing");
    }
    for (const std::string_view word : testing::formula_words()) {
        BOOST_TEST(boost::icontains(all, '"' + std::string(word) + '"'), word << " is missing");
    }
}

BOOST_AUTO_TEST_SUITE_END()
