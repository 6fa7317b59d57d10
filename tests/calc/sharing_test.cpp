#include "addin/ui/commands.hpp"
#include "tests/calc/shared_workbook.hpp"

#include <com/sun/star/util/XProtectable.hpp>

using namespace agreement;
using namespace agreement::calc;

BOOST_FIXTURE_TEST_SUITE(sharing, SharedWorkbook)

BOOST_AUTO_TEST_CASE(plain_cells_are_not_listed) {
    sheet.set_formula("F1", "=COHENKAPPA($B$2:$D$4)");
    sheet.fill_down("F1:F1500");
    sheet.set_formula("G2", "=IFERROR(COHENKAPPA(B2:D4);-1)");
    sheet.set_formula("G3", "=G2*100");
    BOOST_TEST(says(workbook.run_command("share"), "shows all its results"));
}

BOOST_AUTO_TEST_CASE(the_menu_entry_leaves_the_results_as_they_are) {
    sheet.set_formula("F2", "=ROUND(COHENKAPPA(B2:D4);3)");
    workbook.dispatch(command_url("share"));
    BOOST_TEST(sheet.text("F2") == "0.639");
    workbook.dispatch(".uno:Undo");
    BOOST_TEST(sheet.text("F2") == "");
}

BOOST_AUTO_TEST_CASE(what_cannot_be_kept_is_listed_by_cause) {
    sheet.set_array_formula("F2:G3", R"(=COHENKAPPA(B2:D4;;"table"))");
    sheet.set_formula("I2", R"(=COHENKAPPA(B2:D4;"nonsense"))");
    sheet.set_formula("J2", R"(=COHENKAPPA(INDIRECT("B2:D4")))");
    sheet.set_formula("K2", "=RAND()");
    sheet.set_formula("L2", "=1/0");
    const Sheet locked = workbook.add_sheet("Locked");
    locked.put("A1", {{1}, {2}, {3}});
    locked.set_formula("B2", "=COHENKAPPA(Sheet1.B2:D4)");
    as<css::util::XProtectable>(locked.object())->protect("secret");

    const std::string summary = workbook.run_command("share");
    BOOST_TEST(says(summary, "each cell instead): Sheet1.F2:G3\n"));
    BOOST_TEST(says(summary, "Errors: Sheet1.I2\n"));
    BOOST_TEST(says(summary, "try again): Locked.B2\n"));
    BOOST_TEST(summary.ends_with("INDIRECT): Sheet1.J2"), summary);
    BOOST_TEST(recipient_sees({"F2", "I2", "J2"}) == Shown(3, "#NAME?"));
}

BOOST_AUTO_TEST_CASE(the_summary_follows_the_interface_language) {
    const Workbook dutch = dutch_office().create();
    dutch.sheet().put("A1", essay_table());
    dutch.sheet().type("F2", R"(=COHENKAPPA(B2:D4;"onzin"))");
    BOOST_TEST(says(dutch.run_command("share"), "Fouten: Blad1.F2"));
}

BOOST_AUTO_TEST_SUITE_END()
