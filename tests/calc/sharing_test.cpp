#include "addin/ui/commands.hpp"
#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <com/sun/star/awt/FontWeight.hpp>
#include <com/sun/star/sheet/XCellSeries.hpp>
#include <com/sun/star/sheet/XNamedRanges.hpp>
#include <com/sun/star/util/XProtectable.hpp>

#include <boost/test/unit_test.hpp>

using namespace agreement;
using namespace agreement::calc;

namespace {

using Shown = std::vector<std::string>;

Shown shown_in(const Workbook& workbook, const Shown& cells) {
    Shown texts;
    for (const std::string& cell : cells) {
        texts.push_back(workbook.sheet().text(cell));
    }
    return texts;
}

/// The essays' counts in B2:D4.
struct SharedWorkbook {
    Workbook workbook = english_office().create();
    Sheet sheet = workbook.sheet();

    SharedWorkbook() { sheet.put("A1", essay_table()); }

    [[nodiscard]] Shown recipient_sees(const Shown& cells, const std::string& name = "shared.ods") const {
        workbook.save_copy(english_office().scratch(name));
        return shown_in(office_without_addin().open(english_office().scratch(name)), cells);
    }

    static std::string refusal_to_copy(const Workbook& source, const std::filesystem::path& file) {
        try {
            return "saved: " + source.run_command("share", {{"ValuesCopy", file_url(file)}});
        } catch (const std::runtime_error& refusal) {
            return refusal.what();
        }
    }
};

boost::test_tools::predicate_result says(const std::string& message, std::string_view part) {
    boost::test_tools::predicate_result result(message.find(part) != std::string::npos);
    result.message() << message;
    return result;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(sharing, SharedWorkbook)

BOOST_AUTO_TEST_CASE(results_survive_without_the_addin_and_look_as_before) {
    get_property<Reference<css::sheet::XNamedRanges>>(workbook.document(), "NamedRanges")
        ->addNewByName("essays", "COHENKAPPA($Sheet1.$B$2:$D$4)", {}, 0);
    sheet.set_formula("F2", "=COHENKAPPA(B2:D4)");
    sheet.set_formula("F3", "=F2*100");
    sheet.set_formula("F4", "=essays");
    sheet.set_formula("G2", "=IFERROR(COHENKAPPA(B2:D4);-1)");
    sheet.set_formula("H2", "=COHENKAPPA(B2:D4)");
    set_property(sheet.range("H1:H1048576"), "CharWeight", css::awt::FontWeight::BOLD);
    const Shown cells{"F2", "F3", "F4", "G2", "H2"};
    const Shown before = shown_in(workbook, cells);
    BOOST_TEST(recipient_sees(cells) == Shown({"#NAME?", "#NAME?", "#NAME?", "-1", "#NAME?"}));

    BOOST_TEST(says(workbook.run_command("share"), "now keep their results"));
    BOOST_TEST(shown_in(workbook, cells) == before);
    BOOST_TEST(get_property<sal_Int32>(sheet.range("F2"), "NumberFormat") == 0);
    BOOST_TEST(get_property<float>(sheet.range("H2"), "CharWeight") == css::awt::FontWeight::BOLD);
    BOOST_TEST(recipient_sees(cells) == before);
    BOOST_TEST(recipient_sees(cells, "shared.xlsx") == before);
    BOOST_TEST(says(workbook.run_command("share"), "Nothing had to change"));
}

BOOST_AUTO_TEST_CASE(a_returned_workbook_is_live_again) {
    sheet.set_formula("F2", "=ROUND(COHENKAPPA(B2:D4);3)");
    workbook.run_command("share");
    workbook.save_copy(english_office().scratch("sent.ods"));
    {
        const Workbook received = office_without_addin().open(english_office().scratch("sent.ods"));
        received.sheet().put("B2", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
        received.save_copy(english_office().scratch("returned.ods"));
    }
    BOOST_TEST(english_office().open(english_office().scratch("returned.ods")).sheet().text("F2") == "1");
}

BOOST_AUTO_TEST_CASE(the_menu_entry_makes_one_undo_step) {
    sheet.set_formula("F2", "=ROUND(COHENKAPPA(B2:D4);3)");
    sheet.set_formula("G3", "=ROUND(COHENKAPPA(B2:D4);2)");
    workbook.dispatch(command_url("share"));
    BOOST_TEST(recipient_sees({"F2", "G3"}) == Shown({"0.639", "0.64"}));
    workbook.dispatch(".uno:Undo");
    BOOST_TEST(recipient_sees({"F2", "G3"}) == Shown({"#NAME?", "#NAME?"}));
    workbook.dispatch(".uno:Redo");
    BOOST_TEST(recipient_sees({"F2", "G3"}) == Shown({"0.639", "0.64"}));
}

BOOST_AUTO_TEST_CASE(a_column_full_of_formulas_is_kept_or_listed) {
    const Shown cells{"F1", "F2", "F3", "F4"};
    for (const std::string& cell : cells) {
        sheet.set_formula(cell, "=ROUND(COHENKAPPA(B2:D4);3)");
    }
    const std::string summary = workbook.run_command("share");
    const Shown seen = recipient_sees(cells);
    BOOST_TEST(Shown(seen.begin() + 1, seen.end()) == Shown(3, "0.639"));
    // Whether the first row can be kept depends on the LibreOffice release.
    BOOST_TEST((seen.front() == "#NAME?") == summary.ends_with("try again): Sheet1.F1"), summary);
}

BOOST_AUTO_TEST_CASE(too_many_cells_to_mark_are_kept_by_a_number_format) {
    sheet.set_formula("F2", "=COHENKAPPA($B$2:$D$4)");
    as<css::sheet::XCellSeries>(sheet.range("F2:F1002"))->fillAuto(css::sheet::FillDirection_TO_BOTTOM, 1);
    BOOST_TEST(says(workbook.run_command("share"), "another format and try again): Sheet1.F2:F1002"));
    constexpr sal_Int32 two_decimals = 2;
    set_property(sheet.range("F2:F1002"), "NumberFormat", two_decimals);
    BOOST_TEST(says(workbook.run_command("share"), "Nothing had to change"));
    BOOST_TEST(recipient_sees({"F2", "F1002"}) == Shown(2, "0.64"));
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
    as<css::util::XProtectable>(locked.object())->protect("");

    const std::string summary = workbook.run_command("share");
    BOOST_TEST(says(summary, "each cell instead): Sheet1.F2:G3\n"));
    BOOST_TEST(says(summary, "Errors: Sheet1.I2\n"));
    BOOST_TEST(says(summary, "try again): Locked.B2\n"));
    BOOST_TEST(summary.ends_with("INDIRECT): Sheet1.J2"), summary);
    BOOST_TEST(recipient_sees({"F2", "I2", "J2"}) == Shown(3, "#NAME?"));
}

BOOST_AUTO_TEST_CASE(a_values_copy_shows_everything_and_leaves_the_workbook_live) {
    sheet.set_formula("F2", "=COHENKAPPA(B2:D4)");
    sheet.set_formula("F3", R"(=COHENKAPPA(B2:D4;"nonsense"))");
    sheet.set_formula("F4", R"(="=1+"&"1")");
    sheet.set_formula("F5", R"(="00"&"7")");
    sheet.set_array_formula("H2:I3", R"(=COHENKAPPA(B2:D4;;"table"))");
    as<css::util::XProtectable>(sheet.object())->protect("");
    const Shown cells{"B2", "F2", "F3", "F4", "F5", "I2", "I3"};
    for (const char* name : {"values.ods", "values.xlsx"}) {
        const auto file = english_office().scratch(name);
        BOOST_TEST(says(workbook.run_command("share", {{"ValuesCopy", file_url(file)}}), file.string()));
        const Workbook copy = office_without_addin().open(file);
        BOOST_TEST(formula_blocks(copy.document()).empty());
        BOOST_TEST(shown_in(copy, cells) == shown_in(workbook, cells));
        BOOST_TEST(as<css::util::XProtectable>(copy.sheet().object())->isProtected());
    }
    BOOST_TEST(formula_blocks(workbook.document()).size() == 2U);
}

BOOST_AUTO_TEST_CASE(the_original_is_never_overwritten) {
    sheet.set_formula("F2", "=COHENKAPPA(B2:D4)");
    const auto file = english_office().scratch("original.ods");
    const auto link = english_office().scratch("link.ods");
    workbook.save_copy(file);
    create_symlink(file, link);
    const std::string bytes = file_text(file);
    const Workbook original = english_office().open(file);
    BOOST_TEST(says(refusal_to_copy(original, file), "would overwrite"));
    BOOST_TEST(says(refusal_to_copy(original, link), "would overwrite"));
    BOOST_TEST((file_text(file) == bytes));
}

BOOST_AUTO_TEST_CASE(a_copy_that_cannot_be_made_is_refused_with_the_cause) {
    BOOST_TEST(says(refusal_to_copy(workbook, english_office().scratch("values.xls")), "ends in .ods or .xlsx"));
    as<css::util::XProtectable>(sheet.object())->protect("secret");
    BOOST_TEST(says(refusal_to_copy(workbook, english_office().scratch("locked.ods")), "Sheet1 is protected"));
    BOOST_TEST(!exists(english_office().scratch("locked.ods")));
}

BOOST_AUTO_TEST_CASE(the_summary_follows_the_interface_language) {
    const Workbook dutch = dutch_office().create();
    dutch.sheet().put("A1", essay_table());
    dutch.sheet().type("F2", "=COHENKAPPA(B2:D4)");
    BOOST_TEST(says(dutch.run_command("share"), "niet heeft: Blad1.F2."));
}

BOOST_AUTO_TEST_SUITE_END()
