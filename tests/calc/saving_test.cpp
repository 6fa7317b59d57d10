#include "addin/uno/names.hpp"
#include "tests/calc/harness/unpacked.hpp"
#include "tests/calc/shared_workbook.hpp"

#include <com/sun/star/awt/FontWeight.hpp>
#include <com/sun/star/container/XNameContainer.hpp>
#include <com/sun/star/document/XUndoManagerSupplier.hpp>
#include <com/sun/star/frame/Desktop.hpp>
#include <com/sun/star/frame/XStorable.hpp>
#include <com/sun/star/sheet/XCellRangeFormula.hpp>
#include <com/sun/star/sheet/XCellRangeMovement.hpp>
#include <com/sun/star/sheet/XNamedRanges.hpp>
#include <com/sun/star/sheet/XUsedAreaCursor.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>
#include <com/sun/star/task/XJob.hpp>
#include <com/sun/star/text/XTextDocument.hpp>
#include <com/sun/star/util/XCloseable.hpp>
#include <com/sun/star/util/XModifiable.hpp>
#include <com/sun/star/util/XProtectable.hpp>
#include <com/sun/star/xml/AttributeData.hpp>

using namespace agreement;
using namespace agreement::calc;

namespace {

constexpr const char* rounded_kappa = "=ROUND(COHENKAPPA($B$2:$D$4);3)";
constexpr const char* mark_in_file = "keep-result";

bool is_modified(const Workbook& workbook) {
    return as<css::util::XModifiable>(workbook.document())->isModified();
}

/// What someone without the add-in sees in a file that is still open here.
Shown sent(const std::filesystem::path& file, const Shown& cells) {
    const auto attachment = office_without_addin().scratch(file.filename());
    copy_file(file, attachment, std::filesystem::copy_options::overwrite_existing);
    return shown_in(office_without_addin().open(attachment), cells);
}

/// A file whose formula in F2 has no mark, as earlier versions saved it.
std::filesystem::path unmarked_file(const std::string& name) {
    const Workbook plain = office_without_addin().create();
    plain.sheet().put("A1", essay_table());
    plain.sheet().set_formula("F2", "=ROUND(ORG.RATERAGREEMENT.FUNCTIONS.COHENKAPPA(B2:D4);3)");
    plain.save_copy(english_office().scratch(name));
    return english_office().scratch(name);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(saving, SharedWorkbook)

BOOST_AUTO_TEST_CASE(every_way_to_save_keeps_the_results) {
    for (const std::string extension : {".ods", ".xlsx"}) {
        const Workbook fresh = english_office().create();
        const auto file = english_office().scratch("saved" + extension);
        fresh.sheet().put("A1", essay_table());
        fresh.sheet().set_formula("F2", rounded_kappa);
        fresh.save_as(file);
        BOOST_TEST(sent(file, {"F2"}) == Shown{"0.639"});
        fresh.sheet().set_formula("G2", rounded_kappa);
        as<css::frame::XStorable>(fresh.document())->store();
        BOOST_TEST(sent(file, {"F2", "G2"}) == Shown(2, "0.639"));
        BOOST_TEST(!is_modified(fresh));
        fresh.sheet().set_formula("H2", rounded_kappa);
        fresh.save_copy(english_office().scratch("copy" + extension));
        BOOST_TEST(sent(english_office().scratch("copy" + extension), {"F2", "G2", "H2"}) == Shown(3, "0.639"));
        BOOST_TEST(is_modified(fresh));
    }
}

BOOST_AUTO_TEST_CASE(dependents_names_and_wrappers_survive_and_look_as_before) {
    const auto add_name = [](const Object& scope, const char* name, const char* formula) {
        get_property<Reference<css::sheet::XNamedRanges>>(scope, "NamedRanges")
            ->addNewByName(to_uno(name), to_uno(formula), {}, 0);
    };
    add_name(workbook.document(), "essays", "COHENKAPPA($Sheet1.$B$2:$D$4)");
    add_name(workbook.document(), "doubled", "2*essays");
    add_name(sheet.object(), "local", "COHENKAPPA($Sheet1.$B$2:$D$4)");
    sheet.set_formula("F2", "=COHENKAPPA(B2:D4)");
    sheet.set_formula("F3", "=F2*100");
    sheet.set_formula("F4", "=essays");
    sheet.set_formula("F5", "=doubled");
    sheet.set_formula("F6", "=local");
    sheet.set_formula("F7", "=SUM(F2:F6)+N(TODAY()>0)");
    sheet.set_formula("F8", "=AGREEMENT.LABEL(F3/100)");
    sheet.set_formula("G2", "=IFERROR(COHENKAPPA(B2:D4);-1)");
    sheet.set_formula("H2", "=COHENKAPPA(B2:D4)");
    sheet.set_formula("I2", "=COHENKAPPA(B2:D4)");
    sheet.set_formula("D4", "=5+6");
    set_property(sheet.range("H1:H1048576"), "CharWeight", css::awt::FontWeight::BOLD);
    const auto columns = as<css::table::XColumnRowRange>(sheet.range("I1"))->getColumns();
    set_property(columns, "IsVisible", false);
    const Shown cells{"F2", "F3", "F4", "F5", "F6", "F7", "F8", "G2", "H2", "I2"};
    const Shown before = shown_in(workbook, cells);

    BOOST_TEST(recipient_sees(cells) == before, boost::test_tools::per_element());
    BOOST_TEST(recipient_sees(cells, "shared.xlsx") == before, boost::test_tools::per_element());
    BOOST_TEST(shown_in(workbook, cells) == before);
    BOOST_TEST(get_property<sal_Int32>(sheet.range("F2"), "NumberFormat") == 0);
    BOOST_TEST(get_property<float>(sheet.range("H2"), "CharWeight") == css::awt::FontWeight::BOLD);
}

BOOST_AUTO_TEST_CASE(columns_full_of_formulas_are_kept_from_row_1) {
    sheet.set_formula("F1", rounded_kappa);
    sheet.fill_down("F1:F3000");
    // Ours stand between other formulas that were filled down, or that all differ.
    sheet.set_formula("G1", "=F1*2");
    sheet.fill_down("G1:G3000");
    sheet.set_formula("G1500", rounded_kappa);
    for (int row = 1; row <= 40; ++row) {
        sheet.set_formula("H" + std::to_string(row), row == 30 ? rounded_kappa : "=" + std::to_string(row));
    }
    BOOST_TEST(recipient_sees({"F1", "F2", "F1500", "F3000", "G1500", "H30"}) == Shown(6, "0.639"));
    BOOST_TEST(recipient_sees({"G1", "G3000"}) == Shown(2, "1.278"));
    const auto cursor = sheet.object()->createCursor();
    as<css::sheet::XUsedAreaCursor>(cursor)->gotoEndOfUsedArea(false);
    BOOST_TEST(place_of(cursor).EndRow == 2999);
}

BOOST_AUTO_TEST_CASE(ours_are_found_among_thousands_of_formulas_that_all_differ) {
    for (const char* cells : {"F1:F2000", "G1:G2000"}) {
        std::vector<Sequence<OUString>> rows;
        for (int row = 1; row <= 2000; ++row) {
            rows.push_back(to_sequence<OUString>({to_uno("=" + std::to_string(row))}));
        }
        as<css::sheet::XCellRangeFormula>(sheet.range(cells))->setFormulaArray(to_sequence(rows));
    }
    BOOST_TEST(recipient_sees({"F7"}) == Shown{"7"});
    BOOST_TEST(Unpacked(english_office().scratch("shared.ods")).files_with(mark_in_file) == "");
    sheet.set_formula("F1700", rounded_kappa);
    sheet.set_formula("G300", rounded_kappa);
    BOOST_TEST(recipient_sees({"F1700", "G300", "G301"}) == Shown({"0.639", "0.639", "301"}));
}

BOOST_AUTO_TEST_CASE(a_lone_formula_on_its_own_sheet_is_kept) {
    workbook.add_sheet("Result").set_formula("A1", "=ROUND(COHENKAPPA(Sheet1.B2:D4);3)");
    workbook.save_copy(english_office().scratch("lone.ods"));
    BOOST_TEST(office_without_addin().open(english_office().scratch("lone.ods")).sheet(1).text("A1") == "0.639");
}

BOOST_AUTO_TEST_CASE(cells_that_were_moved_or_copied_after_a_save_are_kept) {
    sheet.set_formula("F2", rounded_kappa);
    sheet.set_formula("G2", rounded_kappa);
    BOOST_TEST(recipient_sees({"F2"}) == Shown{"0.639"});
    const auto movement = as<css::sheet::XCellRangeMovement>(sheet.object());
    movement->moveRange({0, 7, 0}, place_of(sheet.range("F2")));
    sheet.fill_down("G2:G50");
    BOOST_TEST(recipient_sees({"H1", "G2", "G50"}) == Shown(3, "0.639"));

    // As when a marked cell's formatting is pasted over a whole column.
    set_property(sheet.range("J1:J1048576"), "UserDefinedAttributes",
                 get_property<Reference<css::container::XNameContainer>>(sheet.range("G2"), "UserDefinedAttributes"));
    sheet.set_formula("J2", rounded_kappa);
    sheet.insert_rows(1, 2);
    BOOST_TEST(recipient_sees({"H3", "G4", "G52", "J4"}) == Shown(4, "0.639"));
}

BOOST_AUTO_TEST_CASE(numeric_subject_names_in_a_report_are_kept) {
    const Sheet data = workbook.add_sheet("Data");
    data.put("A1", {{"ID", "Ann", "Bob", "Cleo"}});
    for (int subject = 1; subject <= 20; ++subject) {
        data.put("A" + std::to_string(subject + 1), {{1000 + subject, subject % 2 ? "yes" : "no",
                                                      subject % 3 ? "yes" : "no", subject % 4 ? "yes" : "no"}});
    }
    const std::string name = workbook.run_command("report", {{"Range", "$Data.$A$1:$D$21"}});
    const Rows ours = values_of(workbook.sheet(name).range("A1:G120"));
    BOOST_TEST_REQUIRE(std::ranges::any_of(elements(ours), [](const auto& row) { return row[0] == Any(1002.0); }));
    workbook.save_copy(english_office().scratch("report.ods"));
    const Workbook received = office_without_addin().open(english_office().scratch("report.ods"));
    for (int row = 1; row <= ours.getLength(); ++row) {
        const std::string cell = "A" + std::to_string(row);
        BOOST_TEST(received.sheet(name).text(cell) == workbook.sheet(name).text(cell));
    }
}

BOOST_AUTO_TEST_CASE(a_returned_workbook_is_live_again) {
    sheet.set_formula("F2", "=ROUND(COHENKAPPA(B2:D4);3)");
    workbook.save_copy(english_office().scratch("sent.ods"));
    {
        const Workbook received = office_without_addin().open(english_office().scratch("sent.ods"));
        received.sheet().put("B2", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
        received.save_copy(english_office().scratch("returned.ods"));
    }
    BOOST_TEST(english_office().open(english_office().scratch("returned.ods")).sheet().text("F2") == "1");
}

BOOST_AUTO_TEST_CASE(undo_redo_and_tracked_changes_are_left_alone) {
    sheet.set_formula("F2", rounded_kappa);
    sheet.set_formula("F3", "=1");
    const auto undo = as<css::document::XUndoManagerSupplier>(workbook.document())->getUndoManager();
    undo->undo();
    const auto steps = undo->getAllUndoActionTitles();
    set_property(workbook.document(), "RecordChanges", true);
    BOOST_TEST(recipient_sees({"F2"}) == Shown{"0.639"});
    BOOST_TEST(Unpacked(english_office().scratch("shared.ods")).files_with("change-info") == "");
    set_property(workbook.document(), "RecordChanges", false);

    BOOST_TEST((undo->getAllUndoActionTitles() == steps));
    BOOST_TEST(!undo->isLocked());
    undo->redo();
    BOOST_TEST(sheet.text("F3") == "1");
}

BOOST_AUTO_TEST_CASE(a_copy_of_an_unchanged_or_read_only_workbook_keeps_the_results) {
    for (const bool read_only : {false, true}) {
        const Workbook opened = english_office().open(unmarked_file("earlier.ods"), {{"ReadOnly", read_only}});
        BOOST_TEST_REQUIRE(sent(english_office().scratch("earlier.ods"), {"F2"}) == Shown{"#NAME?"});
        as<css::util::XModifiable>(opened.document())->setModified(false);
        opened.save_copy(english_office().scratch("later.ods"));
        BOOST_TEST(sent(english_office().scratch("later.ods"), {"F2"}) == Shown{"0.639"});
        BOOST_TEST(!is_modified(opened));
        BOOST_TEST(!get_property<bool>(opened.document(), "IsChangeReadOnlyEnabled"));
        BOOST_TEST(get_property<bool>(opened.document(), "IsAdjustHeightEnabled"));
    }
}

BOOST_AUTO_TEST_CASE(protected_sheets_stay_protected_and_never_stop_a_save) {
    const Sheet locked = workbook.add_sheet("Locked");
    locked.set_formula("B2", "=ROUND(COHENKAPPA(Sheet1.B2:D4);3)");
    as<css::util::XProtectable>(locked.object())->protect("secret");
    workbook.document()->getSheets()->moveByName("Locked", 0);
    workbook.sheet("Sheet1").set_formula("F2", rounded_kappa);
    as<css::util::XProtectable>(workbook.sheet("Sheet1").object())->protect("");

    workbook.save_copy(english_office().scratch("protected.ods"));
    const Workbook received = office_without_addin().open(english_office().scratch("protected.ods"));
    BOOST_TEST(received.sheet("Sheet1").text("F2") == "0.639");
    for (const Workbook* either : {&std::as_const(workbook), &received}) {
        BOOST_TEST(as<css::util::XProtectable>(either->sheet("Sheet1").object())->isProtected());
        BOOST_CHECK_THROW(as<css::util::XProtectable>(either->sheet("Locked").object())->unprotect(""),
                          css::lang::IllegalArgumentException);
    }
}

BOOST_AUTO_TEST_CASE(the_attributes_of_other_programs_stay) {
    sheet.set_formula("F2", rounded_kappa);
    sheet.set_formula("F3", rounded_kappa);
    const auto attributes = [&](const char* cell) {
        return get_property<Reference<css::container::XNameContainer>>(sheet.range(cell), "UserDefinedAttributes");
    };
    const auto theirs = attributes("F2");
    theirs->insertByName("other:tag", Any(css::xml::AttributeData("urn:other", "CDATA", "kept")));
    set_property(sheet.range("F2"), "UserDefinedAttributes", theirs);
    BOOST_TEST(recipient_sees({"F2", "F3"}) == Shown(2, "0.639"));
    BOOST_TEST(attributes("F2")->hasByName("other:tag"));
    BOOST_TEST(!attributes("F3")->hasByName("other:tag"));
}

BOOST_AUTO_TEST_CASE(a_second_save_changes_nothing) {
    sheet.set_formula("F1", rounded_kappa);
    sheet.fill_down("F1:F20");
    // Calc draws anew on every change to the workbook.
    sheet.set_formula("H1", "=RAND()");
    workbook.save_copy(english_office().scratch("first.ods"));
    const double drawn = sheet.number("H1");
    workbook.save_copy(english_office().scratch("second.ods"));
    BOOST_TEST(sheet.number("H1") == drawn);
}

BOOST_AUTO_TEST_CASE(other_documents_are_untouched) {
    sheet.set_formula("F2", "=SUM(B2:D4)");
    workbook.save_copy(english_office().scratch("other.ods"));
    BOOST_TEST(Unpacked(english_office().scratch("other.ods")).files_with(mark_in_file) == "");
    sheet.set_formula("F3", rounded_kappa);
    workbook.save_copy(english_office().scratch("ours.ods"));
    BOOST_TEST(Unpacked(english_office().scratch("ours.ods")).files_with(mark_in_file) == "content.xml ");

    const auto letter =
        as<css::text::XTextDocument>(css::frame::Desktop::create(english_office().context())
                                         ->loadComponentFromURL("private:factory/swriter", "_blank", 0, {}));
    letter->getText()->setString("Dear reader");
    as<css::frame::XStorable>(letter)->storeAsURL(to_uno(file_url(english_office().scratch("letter.odt"))), {});
    as<css::util::XCloseable>(letter)->close(true);
    BOOST_TEST(Unpacked(english_office().scratch("letter.odt")).files_with("Dear reader") == "content.xml ");
}

BOOST_AUTO_TEST_CASE(a_failure_in_the_job_goes_no_further) {
    const auto job = create_service<css::task::XJob>(english_office().context(), save_job_service);
    Document closed;
    {
        const Workbook short_lived = english_office().create();
        closed = short_lived.document();
    }
    const auto environment = to_sequence<css::beans::NamedValue>({{"Model", Any(closed)}});
    BOOST_CHECK_NO_THROW(job->execute(to_sequence<css::beans::NamedValue>({{"Environment", Any(environment)}})));
    BOOST_CHECK_NO_THROW(job->execute({}));
}

BOOST_AUTO_TEST_SUITE_END()
