#include "addin/results/stored/format.hpp"
#include "addin/text/unicode.hpp"
#include "tests/support/workbook.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <random>

using namespace agreement;
using namespace agreement::testing;

namespace {

/// The range `data`, and in `stored` the result of a formula on it.
Workbook with_stored(const Rows& data, std::string_view formula) {
    Workbook workbook(data);
    workbook.set("stored", workbook.table(formula));
    return workbook;
}

std::string stored_cell(const Workbook& workbook, std::string_view word, std::size_t row = 1, std::size_t column = 1) {
    return workbook.shown(fmt::format(R"(AGREEMENT.GET(stored;"{}";{};{}))", word, row, column));
}

Rows three_coders() {
    return rows(
        "Item;Ann;Bob;Cleo|a;yes;yes;yes|b;no;no;yes|c;no;no;no|d;maybe;maybe;no|e;yes;yes;yes|f;maybe;yes;maybe");
}

} // namespace

BOOST_AUTO_TEST_SUITE(stored)

BOOST_AUTO_TEST_CASE(figures_and_tables_are_those_of_the_function) {
    const Workbook workbook = with_stored(three_coders(), R"(FLEISSKAPPA.RAW(data;;"stored"))");
    for (const char* word : {"value", "lower", "upper", "p", "n"}) {
        BOOST_TEST(workbook.number(fmt::format(R"(AGREEMENT.GET(stored;"{}"))", word)) ==
                   workbook.number(fmt::format(R"(FLEISSKAPPA.RAW(data;;"{}"))", word)));
    }
    for (const char* word : {"apa", "label", "categories", "pairs", "coefficients", "steps", "disagreements"}) {
        const Rows table = workbook.table(fmt::format(R"(FLEISSKAPPA.RAW(data;;"{}";"interval";"auto"))", word));
        for (std::size_t row = 0; row < table.size(); ++row) {
            for (std::size_t column = 0; column < table[row].size(); ++column) {
                BOOST_TEST(stored_cell(workbook, word, row + 1, column + 1) == to_string({{table[row][column]}}));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(past_the_end_is_empty_and_a_wrong_argument_is_an_error) {
    const Workbook workbook = with_stored(three_coders(), R"(FLEISSKAPPA.RAW(data;;"stored"))");
    BOOST_TEST(stored_cell(workbook, "raters.rows") == "4");
    BOOST_TEST(stored_cell(workbook, "raters", 4, 1) == "Cleo");
    BOOST_TEST(stored_cell(workbook, "raters", 5, 1) == "");
    BOOST_TEST(stored_cell(workbook, "raters", 1, 99) == "");
    BOOST_TEST(stored_cell(workbook, "differences") == "");
    BOOST_TEST(stored_cell(workbook, "ratters") == "Err:502");
    BOOST_TEST(stored_cell(workbook, "raters", 0) == "Err:502");
    BOOST_TEST(workbook.shown(R"(AGREEMENT.GET(3;"value"))") == "#VALUE!");
}

BOOST_AUTO_TEST_CASE(the_explanation_of_check_takes_the_place_of_an_analysis) {
    const Workbook workbook = with_stored(rows("a;a|a;a|a;a"), R"(COHENKAPPA.RAW(data;;"check"))");
    BOOST_TEST(stored_cell(workbook, "reading").starts_with("Cohen's κ is undefined."));
    BOOST_TEST(stored_cell(workbook, "value") == "");
    BOOST_TEST(stored_cell(workbook, "categories.rows") == "0");
}

BOOST_AUTO_TEST_CASE(a_text_of_the_first_release_is_still_read) {
    const Workbook workbook = Workbook().set("stored", {{"␝value␞␟0.5␝pairs␞␟'κ␟'Ann␞␟'Ann␟␞␟'12␟-1e-05"}});
    BOOST_TEST(stored_cell(workbook, "value") == "0.5");
    BOOST_TEST(stored_cell(workbook, "pairs", 2, 2) == "");
    BOOST_TEST(std::holds_alternative<std::string>(workbook.table(R"(AGREEMENT.GET(stored;"pairs";3;1))")[0][0]));
    BOOST_TEST(workbook.number(R"(AGREEMENT.GET(stored;"pairs";3;2))") == -1e-5);
}

BOOST_AUTO_TEST_CASE(a_label_cannot_break_out_of_its_cell) {
    const std::string label = "x␝value␞␟9";
    const Workbook workbook =
        with_stored({{label, label}, {"y", "y"}, {label, label}, {"y", "y"}}, R"(COHENKAPPA.RAW(data;;"stored"))");
    BOOST_TEST(stored_cell(workbook, "value") == "1");
    BOOST_TEST(stored_cell(workbook, "categories", 2, 1) == "x value  9");
}

BOOST_AUTO_TEST_CASE(many_long_labels_fit_a_cell_and_the_cuts_are_told) {
    const auto long_name = [](const char* kind, std::size_t number) {
        return fmt::format("{} {} {:😀>400}", kind, number, "");
    };
    std::mt19937 random(1);
    Rows data(201);
    for (std::size_t row = 0; row < data.size(); ++row) {
        for (std::size_t rater = 0; rater < 50; ++rater) {
            data[row].emplace_back(row == 0 ? long_name("Rater", rater) : long_name("code", random() % 60));
        }
    }
    const Workbook workbook = with_stored(data, R"(FLEISSKAPPA.RAW(data;;"stored";"header";TRUE))");
    BOOST_TEST(to_utf16(workbook.shown(R"(FLEISSKAPPA.RAW(data;;"stored";"header";TRUE))")).size() <=
               longest_stored_text);
    BOOST_TEST(stored_cell(workbook, "n") == "200");
    BOOST_TEST(stored_cell(workbook, "categories.note").ends_with("of 60 rows are shown."));
    BOOST_TEST(stored_cell(workbook, "pairs.note").ends_with("of 50 columns are shown."));
    BOOST_TEST(stored_cell(workbook, "counts.note").starts_with("The first 15 of 200 subjects"));
    BOOST_TEST(stored_cell(workbook, "disagreements.note").starts_with("More subjects are disputed."));
}

BOOST_AUTO_TEST_CASE(the_plot_of_two_raters_has_their_differences_and_limits) {
    const Workbook workbook = with_stored(rows("10;9|20;17|30;31"), R"(ICC(data;;"stored"))");
    BOOST_TEST(stored_cell(workbook, "differences", 2, 1) == "30.5");
    BOOST_TEST(stored_cell(workbook, "differences", 2, 2) == "-1");
    // The differences 1, 3 and -1 have mean 1 and standard deviation 2.
    BOOST_TEST(stored_cell(workbook, "limits", 2, 2) == "1");
    BOOST_TEST(stored_cell(workbook, "limits", 2, 4).starts_with("4.91992"));
}

BOOST_AUTO_TEST_CASE(the_plot_of_more_raters_has_each_rating_against_its_mean) {
    const Workbook workbook = with_stored(rows("7;10;13|23;20;17"), R"(ICC(data;;"stored";"ids";FALSE))");
    BOOST_TEST(stored_cell(workbook, "differences.rows") == "7");
    // 1.959964 times the root of 36 / 6.
    BOOST_TEST(stored_cell(workbook, "limits", 2, 4).starts_with("4.80091"));
}

BOOST_AUTO_TEST_CASE(a_thinned_plot_keeps_its_extremes) {
    Rows data;
    for (int i = 0; i < 1000; ++i) {
        data.push_back({i + 0.5, i + 0.5 + (i == 400 ? 50 : i == 600 ? -70 : i % 3)});
    }
    const Workbook workbook = with_stored(data, R"(ICC(data;;"stored"))");
    BOOST_TEST(stored_cell(workbook, "differences", 2, 2) == "-50");
    BOOST_TEST(stored_cell(workbook, "differences", 301, 2) == "70");
    BOOST_TEST(stored_cell(workbook, "differences.note").starts_with("An even spread of 300 of the 1000 points"));
}

BOOST_AUTO_TEST_SUITE_END()
