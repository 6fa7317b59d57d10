#include "tests/calc/harness/office.hpp"

#include <boost/test/unit_test.hpp>

#include <fstream>

using namespace agreement::calc;

namespace {

/// Both files hold these synthetic ratings, as levels: 1 1, 1 2, 2 2, 2 2, 3 3, 3 2.
constexpr double plain_kappa = (4 / 6.0 - 1 / 3.0) / (1 - 1 / 3.0);
constexpr double quadratic_kappa = 1 - (2 / 6.0) / 1.0;

/// As a Dutch Excel saves it: a byte order mark, semicolons, decimal commas and padded rows.
constexpr std::string_view half_points = "\xEF\xBB\xBF"
                                         "Beoordeling scripties;;\r\n;;\r\nNr;Zoë;Bram\r\n"
                                         "1;6,5;6,5\r\n2;6,5;7\r\n3;7;7\r\n4;7; 7\r\n5;7,5;7,5\r\n6;7,5;7\r\n;;\r\n";
constexpr std::string_view russian_words = "\"Кодирование, май\"\nТекст,Ирина,Олег\n001,низкий,Низкий\n"
                                           "002,низкий,средний \n003,средний,СРЕДНИЙ\n004,\"средний\",средний\n"
                                           "005,высокий,высокий\n006,высокий,средний\n";

/// Imports UTF-8 text with the character of this code between its cells, then saves and reopens it as .xlsx.
void check_import(const Office& office, std::string_view text, const std::string& separator,
                  const std::string& options) {
    const auto check = [&](const Workbook& workbook) {
        const Sheet sheet = workbook.sheet();
        sheet.set_formula("F1", "=COHENKAPPA.RAW(A1:D20)");
        sheet.set_formula("F2", R"(=COHENKAPPA.RAW(AGREEMENT.USED(A:D);"quadratic";"value")" + options + ")");
        BOOST_TEST(sheet.number("F1") == plain_kappa);
        BOOST_TEST(sheet.number("F2") == quadratic_kappa);
    };
    std::ofstream(office.scratch("ratings.csv"), std::ios::binary) << text;
    const Workbook imported = office.open(office.scratch("ratings.csv"), {{"FilterName", "Text - txt - csv (StarCalc)"},
                                                                          {"FilterOptions", separator + ",34,76,1"}});
    imported.save_copy(office.scratch("imported.xlsx"));
    check(imported);
    check(office.open(office.scratch("imported.xlsx")));
}

} // namespace

BOOST_AUTO_TEST_SUITE(imports, *boost::unit_test::tolerance(1e-12))

// An English Calc leaves 6,5 as text and makes 7 a number; a Dutch one makes numbers of both.
BOOST_AUTO_TEST_CASE(semicolons_and_decimal_commas) {
    check_import(english_office(), half_points, "59", "");
    check_import(dutch_office(), half_points, "59", "");
}

BOOST_AUTO_TEST_CASE(commas_quotes_and_another_script) {
    check_import(english_office(), russian_words, "44", R"(;"categories";{"низкий";"средний";"высокий"})");
}

BOOST_AUTO_TEST_SUITE_END()
