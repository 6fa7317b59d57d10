#include "addin/functions/function.hpp"
#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <boost/test/unit_test.hpp>

using namespace agreement;
using namespace agreement::calc;

namespace {

/// The essays in A1:D4, the posts in F1:I11.
struct WorkedExamples {
    Workbook workbook = english_office().create();
    Sheet sheet = workbook.sheet();

    WorkedExamples() {
        sheet.put("A1", essay_table());
        sheet.put("F1", post_counts());
    }

    [[nodiscard]] double number_of(std::string_view formula) const {
        sheet.set_formula("Z1", formula);
        return sheet.number("Z1");
    }

    [[nodiscard]] std::string text_of(std::string_view formula) const {
        sheet.set_formula("Z1", formula);
        return sheet.text("Z1");
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(formulas, WorkedExamples, *boost::unit_test::tolerance(1e-12))

BOOST_AUTO_TEST_CASE(the_worked_examples_give_their_kappas) {
    BOOST_TEST(number_of("=COHENKAPPA(A1:D4)") == essay_kappa);
    BOOST_TEST(number_of("=FLEISSKAPPA(F1:I11)") == post_kappa);
}

BOOST_AUTO_TEST_CASE(arguments_may_be_skipped_inline_or_in_cells) {
    sheet.put("K1", {{"po"}});
    BOOST_TEST(number_of(R"(=COHENKAPPA(A1:D4;;"po"))") == 0.76);
    BOOST_TEST(number_of(R"(=COHENKAPPA(A1:D4;"";K1))") == 0.76);
    BOOST_TEST(number_of("=COHENKAPPA(A1:D4;K2;K2)") == essay_kappa);
    BOOST_TEST(number_of("=COHENKAPPA({14;3;1|2;13;4|0;2;11})") == essay_kappa);
    BOOST_TEST(number_of(R"(=COHENKAPPA(A1:D4;;"lower";"confidence";0.99))") <
               number_of(R"(=COHENKAPPA(A1:D4;;"lower"))"));
    BOOST_TEST(text_of("=AGREEMENT.LABEL(0.5)") == "moderate");
}

BOOST_AUTO_TEST_CASE(words_and_blanks_reach_the_reader) {
    sheet.put("K1", {{"é", "É"}, {"é", "猫"}, {"猫", "猫"}, {"猫", "猫"}, {"é", {}}});
    BOOST_TEST(number_of(R"(=COHENKAPPA.RAW(K1:L5;;"po"))") == 0.75);
    BOOST_TEST(number_of(R"(=COHENKAPPA.PAIR(K1:K5;L1:L5;;"n"))") == 4.0);
    BOOST_TEST(number_of(R"(=COHENKAPPA.RAW(K1:L4;;"ncategories";"categories";{"é";"猫";"x"}))") == 3.0);
}

BOOST_AUTO_TEST_CASE(text_comes_back_in_unicode) {
    BOOST_TEST(text_of(R"(=COHENKAPPA(A1:D4;;"apa"))") ==
               "Agreement between the two raters was substantial, Cohen's κ = .64, 95% CI [.46, .82], z = 6.41, "
               "p < .001 (n = 50).");
}

BOOST_AUTO_TEST_CASE(a_table_fills_an_array_formula_and_serves_index) {
    sheet.set_array_formula("K1:O5", R"(=COHENKAPPA(A1:D4;;"table"))");
    BOOST_TEST(sheet.text("L1") == "Low");
    BOOST_TEST(sheet.number("M2") == 3.0);
    BOOST_TEST(sheet.number("O5") == 50.0);
    BOOST_TEST(number_of(R"(=INDEX(COHENKAPPA(A1:D4;;"table");3;2))") == 2.0);
}

BOOST_AUTO_TEST_CASE(the_last_of_all_options_still_arrives) {
    const double options = number_of(R"(=SUMPRODUCT(INDEX(COHENKAPPA(A1:D4;;"help");0;1)="option"))");
    BOOST_TEST(options > 20);
    const std::string skipped(2 * static_cast<std::size_t>(options - 1), ';');
    BOOST_TEST(text_of(R"(=COHENKAPPA(A1:D4;;"label")" + skipped + R"(;"language";"nl"))") == "substantieel");
}

BOOST_AUTO_TEST_CASE(a_returned_label_equals_its_cell) {
    sheet.put("K1",
              {{"Item", "Ann", "Bob"}, {"one", "Keep", "Keep"}, {"two", "Drop", "Keep"}, {"six", "Drop", "Drop"}});
    sheet.set_array_formula("K6:O9", R"(=COHENKAPPA.RAW(K1:M4;;"subjects"))");
    BOOST_TEST(number_of("=SUMPRODUCT(K7:K9=K2:K4)") == 3.0);
    BOOST_TEST(number_of(R"(=SUMPRODUCT(N7:N9="Keep"))") == 1.0);
    BOOST_TEST(number_of(R"(=N(INDEX(COHENKAPPA.RAW(K1:M4;;"raters");3;1)=M1))") == 1.0);
    BOOST_TEST(number_of(R"(=N(INDEX(COHENKAPPA.RAW(K1:M4;;"categories";"categories";"Keep;Drop");3;1)=L3))") == 1.0);
    BOOST_TEST(text_of(R"(=VLOOKUP("form";ICC(K1:M4;;"help");2;0))") == "1,1");
}

BOOST_AUTO_TEST_CASE(failures_are_calcs_own_errors) {
    BOOST_TEST(text_of("=COHENKAPPA({1;-2|3;4})") == "#VALUE!");
    BOOST_TEST(text_of(R"(=COHENKAPPA(A1:D4;"quadrtic"))") == "Err:502");
    BOOST_TEST(text_of("=COHENKAPPA({5;0|0;0})") == "#DIV/0!");
    BOOST_TEST(text_of(R"(=COHENKAPPA(A1:D4;;"df2"))") == "#N/A");
    BOOST_TEST(text_of(R"(=COHENKAPPA(A1:D4;;"lower";"interval";"bootstrap";"resamples";1E+12))") == "#NUM!");
    BOOST_TEST(text_of(R"(=IFERROR(COHENKAPPA({5;0|0;0});"caught"))") == "caught");
}

BOOST_AUTO_TEST_CASE(results_follow_an_edit) {
    sheet.set_formula("K1", R"(=COHENKAPPA(A1:D4;;"po"))");
    BOOST_TEST(sheet.number("K1") == 0.76);
    sheet.type("B2", "24");
    BOOST_TEST(sheet.number("K1") == 0.8);
}

BOOST_AUTO_TEST_CASE(results_follow_inserted_rows) {
    sheet.set_formula("K1", R"(=FLEISSKAPPA(F1:I11;;"po"))");
    sheet.insert_rows(7, 2);
    BOOST_TEST(sheet.number("K1") == 0.7);
    sheet.put("F7", {{11, 4, 0, 0}, {12, 0, 0, 4}});
    BOOST_TEST(sheet.number("K1") == 0.75);
}

BOOST_AUTO_TEST_CASE(formulas_survive_saving_and_reopening) {
    sheet.set_formula("K1", "=FLEISSKAPPA(F1:I11)");
    sheet.set_array_formula("K2:O6", R"(=COHENKAPPA(A1:D4;;"table"))");
    sheet.set_formula("K7", R"(=COHENKAPPA(A1:D4;;"po";"confidence";0.9))");
    for (const char* name : {"reopened.ods", "reopened.xlsx"}) {
        workbook.save_copy(english_office().scratch(name));
        for (const Office* office : {&english_office(), &dutch_office()}) {
            BOOST_TEST_CONTEXT(name << (office == &dutch_office() ? " in Dutch" : "")) {
                const Workbook reopened = office->open(english_office().scratch(name));
                reopened.sheet().type("B2", "24");
                BOOST_TEST(reopened.sheet().number("O6") == 60.0);
                BOOST_TEST(reopened.sheet().number("K7") == 0.8);
                reopened.recalculate();
                BOOST_TEST(reopened.sheet().number("K1") == post_kappa);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(every_function_is_reachable_and_refuses_nonsense_itself) {
    for (const Function& function : catalogue()) {
        std::string arguments;
        for (const Parameter& parameter : function.parameters) {
            if (parameter.takes == Takes::required) {
                arguments += arguments.empty() ? R"("x")" : R"(;"x")";
            }
        }
        if (!arguments.empty()) {
            const std::string shown = text_of("=" + std::string(function.name) + "(" + arguments + ")");
            BOOST_TEST((shown == "#VALUE!" || shown == "Err:502"), function.name << " gives " << shown);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
