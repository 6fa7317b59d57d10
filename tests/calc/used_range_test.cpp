#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <boost/test/unit_test.hpp>

using namespace agreement::calc;

namespace {

struct UsedRange {
    Workbook workbook = english_office().create();
    Sheet sheet = workbook.sheet();

    /// "rows x columns" of the used part of these cells.
    [[nodiscard]] std::string size_of(const std::string& cells) const {
        const std::string used = "AGREEMENT.USED(" + cells + ")";
        sheet.set_formula("Z1",
                          "=IF(ISERROR(" + used + ");" + used + ";ROWS(" + used + R"()&"x"&COLUMNS()" + used + "))");
        return sheet.text("Z1");
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(used_range, UsedRange, *boost::unit_test::tolerance(1e-12))

BOOST_AUTO_TEST_CASE(whole_columns_give_the_same_kappa_and_follow_new_rows) {
    sheet.put("A1", post_counts());
    sheet.set_formula("H1", "=FLEISSKAPPA(AGREEMENT.USED(A:F))");
    sheet.set_formula("H2", R"(=FLEISSKAPPA(AGREEMENT.USED(A:F);;"n"))");
    BOOST_TEST(sheet.number("H1") == post_kappa);
    sheet.put("A12", {{11, 4, 0, 0}});
    BOOST_TEST(sheet.number("H2") == 11.0);
}

BOOST_AUTO_TEST_CASE(only_trailing_blanks_are_trimmed) {
    sheet.put("C3", {{1}, {{}}, {{}, "a"}});
    BOOST_TEST(size_of("A:H") == "5x4");
    BOOST_TEST(size_of("B2:H9") == "4x3");
    BOOST_TEST(size_of("A1:C4") == "3x3");
    sheet.set_formula(
        "Z2", R"(=INDEX(AGREEMENT.USED(B2:H9);2;2)&INDEX(AGREEMENT.USED(B2:H9);3;2)&INDEX(AGREEMENT.USED(B2:H9);4;3))");
    BOOST_TEST(sheet.text("Z2") == "1a");
}

BOOST_AUTO_TEST_CASE(formulas_count_unless_they_give_empty_text) {
    sheet.put("A1", {{1, 2}});
    sheet.set_formula("A2", "=0");
    sheet.set_formula("D7", R"(=IF(A1=1;"";"x"))");
    BOOST_TEST(size_of("A:H") == "2x2");
    sheet.put("A1", {{5}});
    BOOST_TEST(sheet.text("Z1") == "7x4");
}

BOOST_AUTO_TEST_CASE(an_error_cell_stays_an_error) {
    sheet.put("A1", {{1, 1}, {2, 2}, {1, 2}, {2}});
    sheet.set_formula("H1", "=COHENKAPPA.RAW(AGREEMENT.USED(A:B))");
    for (const auto& [formula, error] : {std::pair{"=1/0", "#DIV/0!"}, std::pair{"=NA()", "#N/A"}}) {
        sheet.set_formula("B4", formula);
        BOOST_TEST(sheet.text("H1") == error);
    }
}

BOOST_AUTO_TEST_CASE(what_would_stall_calc_is_refused) {
    sheet.put("A120000", {{1, 2, 3, 4, 5, 6}});
    BOOST_TEST(size_of("A:F") == "#NUM!");
    sheet.put("AMJ1048576", {{1}});
    BOOST_TEST(size_of("AA:AMJ") == "#NUM!");
}

BOOST_AUTO_TEST_CASE(names_before_many_numbers_would_stall_it_without_a_header) {
    std::vector<Value> row(21, 1);
    row.front() = "name";
    sheet.put("A1", Table(45'000, row));
    BOOST_TEST(size_of("A:U") == "#NUM!");
    sheet.put("A1", {std::vector<Value>(row.size(), "heading")});
    BOOST_TEST(size_of("A:U") == "45000x21");
}

BOOST_AUTO_TEST_CASE(columns_that_were_never_used_are_empty) {
    sheet.put("D1", {{1, 1}, {2, 2}, {1, 2}});
    sheet.set_formula("A1", "=COLUMNS(AGREEMENT.USED(D:AZ))");
    sheet.set_formula("A2", R"(="<"&AGREEMENT.USED(CA:CC)&">")");
    sheet.set_formula("A3", R"(="<"&AGREEMENT.USED(D9:E20)&">")");
    BOOST_TEST(sheet.text("A1") + sheet.text("A2") + sheet.text("A3") == "2<><>");
}

BOOST_AUTO_TEST_CASE(the_widest_row_may_stand_far_above_the_last) {
    sheet.put("F2", {{1}});
    sheet.put("B3000", {{1}});
    sheet.put("M9000", {{1}});
    BOOST_TEST(size_of("A:H") == "3000x6");
}

BOOST_AUTO_TEST_CASE(a_range_over_several_sheets_is_refused) {
    sheet.put("A1", {{1, 1}, {2, 2}});
    workbook.add_sheet("Other").put("A1", {{1, 2}});
    BOOST_TEST(size_of("$Sheet1.A1:$Other.B2") == "Err:502");
    BOOST_TEST(size_of("$Other.A1:$Other.B2") == "1x2");
}

BOOST_AUTO_TEST_CASE(an_empty_range_is_empty_text) {
    sheet.set_formula("H1", R"(="<"&AGREEMENT.USED(A:B)&">")");
    sheet.set_formula("H2", "=FLEISSKAPPA(AGREEMENT.USED(A:B))");
    BOOST_TEST(sheet.text("H1") == "<>");
    BOOST_TEST(sheet.text("H2") == "#VALUE!");
    sheet.set_formula("A5", R"(="")");
    BOOST_TEST(sheet.text("H1") == "<>");
}

BOOST_AUTO_TEST_SUITE_END()
