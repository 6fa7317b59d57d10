#include "tests/calc/harness/office.hpp"

#include <boost/test/unit_test.hpp>

using namespace agreement::calc;

namespace {

struct SuggestedFormula {
    SuggestedFormula() {
        data.put("B3", {{"id", "Ann", "Bob \"B\""},
                        {1, "a", "a"},
                        {2, "b", "b"},
                        {3, "a", "b"},
                        {4, "b", "b"},
                        {5, "a", "a"},
                        {6, "b", "a"}});
    }

    /// Types the suggestion for these cells into A2 of another sheet.
    [[nodiscard]] std::string suggestion_for(const std::string& cells) const {
        sheet.set_formula("A1", "=AGREEMENT.SUGGEST(" + cells + ")");
        if (sheet.text("A1").starts_with('=')) {
            sheet.type("A2", sheet.text("A1"));
        }
        return sheet.text("A1");
    }

    Workbook workbook = english_office().create();
    Sheet sheet = workbook.sheet();
    Sheet data = workbook.add_sheet("My data");
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(suggestion, SuggestedFormula, *boost::unit_test::tolerance(1e-12))

BOOST_AUTO_TEST_CASE(it_can_be_typed_into_any_sheet) {
    BOOST_TEST(suggestion_for("$'My data'.B3:D9") ==
               R"(=COHENKAPPA.RAW($'My data'.$B$3:$D$9;"";"";"subject";"id";"raters";"Ann;Bob ""B"""))");
    BOOST_TEST(sheet.number("A2") == 1.0 / 3);
}

BOOST_AUTO_TEST_CASE(whole_columns_follow_new_rows) {
    BOOST_TEST(suggestion_for("$'My data'.A:F").starts_with("=COHENKAPPA.RAW(AGREEMENT.USED("));
    data.put("B10", {{7, "a", "a"}, {8, "b", "b"}});
    BOOST_TEST(sheet.number("A2") == 0.5);
}

BOOST_AUTO_TEST_CASE(an_error_cell_is_named_and_the_text_follows_the_data) {
    data.set_formula("D6", "=1/0");
    BOOST_TEST(suggestion_for("$'My data'.B3:D9").starts_with("Cell D6: "));
    data.put("D6", {{"b"}});
    BOOST_TEST(sheet.text("A1").starts_with("=COHENKAPPA.RAW("));
}

BOOST_AUTO_TEST_CASE(a_range_without_ratings_gets_a_reason) {
    BOOST_TEST(suggestion_for("$'My data'.H1:J5").find("empty") != std::string::npos);
    BOOST_TEST(suggestion_for("$Sheet1.C3:$'My data'.D9") == "Err:502");
}

BOOST_AUTO_TEST_SUITE_END()
