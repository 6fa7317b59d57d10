#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <com/sun/star/chart/XChartDataArray.hpp>
#include <com/sun/star/chart/XChartDocument.hpp>
#include <com/sun/star/document/XEmbeddedObjectSupplier.hpp>
#include <com/sun/star/document/XUndoManagerSupplier.hpp>
#include <com/sun/star/sheet/FormulaResult.hpp>
#include <com/sun/star/sheet/XCalculatable.hpp>
#include <com/sun/star/table/XTableChartsSupplier.hpp>
#include <com/sun/star/util/XProtectable.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>

using namespace agreement;
using namespace agreement::calc;

namespace {

using Texts = std::vector<std::string>;

constexpr const char* status_cell = "A3";
constexpr const char* value_cell = "A6";
constexpr const char* subjects_cell = "G6";
constexpr const char* sentence_cell = "A8";
constexpr const char* reading_cell = "A10";

/// What each formula cell shows.
Texts formula_texts(const Workbook& workbook) {
    Texts texts;
    for (const auto& sheet : members<css::sheet::XCellRangesQuery>(workbook.document()->getSheets())) {
        for (const auto& cell :
             members<css::table::XCell>(sheet->queryContentCells(css::sheet::CellFlags::FORMULA)->getCells())) {
            texts.push_back(shown_text(cell));
        }
    }
    return texts;
}

/// The first value of each chart, from low to high.
std::vector<double> first_chart_values(const Sheet& sheet) {
    std::vector<double> values;
    for (const auto& chart : members<css::document::XEmbeddedObjectSupplier>(
             as<css::table::XTableChartsSupplier>(sheet.object())->getCharts())) {
        const auto data = as<css::chart::XChartDocument>(chart->getEmbeddedObject())->getData();
        values.push_back(as<css::chart::XChartDataArray>(data)->getData()[0][0]);
    }
    std::ranges::sort(values);
    return values;
}

int sheet_count(const Workbook& workbook) {
    return workbook.document()->getSheets()->getElementNames().getLength();
}

Reference<css::document::XUndoManager> undo_list(const Workbook& workbook) {
    return as<css::document::XUndoManagerSupplier>(workbook.document())->getUndoManager();
}

constexpr double coded_kappa = (5.0 / 6 - 290.0 / 576) / (1 - 290.0 / 576);

/// Three coders' synthetic ratings in A1:D9, and beside them what the report must match.
struct CodedWorkbook {
    explicit CodedWorkbook(const Office& office = english_office()) : workbook(office.create()) {
        data.put("A1", {{"Item", "Ann", "Bob", "Cleo"},
                        {"a", "no", "no", "no"},
                        {"b", "yes", "yes", "no"},
                        {"c", "yes", "yes", "yes"},
                        {"d", "no", "no", "no"},
                        {"e", "no", "yes", "yes"},
                        {"f", "yes", "yes", "yes"},
                        {"g", "no", "no", "no"},
                        {"h", "yes", "yes", "yes"}});
        data.set_formula("H1", "=FLEISSKAPPA.RAW(A1:D9)");
        data.set_formula("I1", R"(=FLEISSKAPPA.RAW(A1:D9;;"apa";"interval";"auto"))");
    }

    [[nodiscard]] Sheet report() const { return workbook.sheet(1); }
    [[nodiscard]] bool is_current() const { return report().text(status_cell).starts_with("This report follows"); }

    Workbook workbook;
    Sheet data = workbook.sheet();
};

} // namespace

BOOST_AUTO_TEST_SUITE(report, *boost::unit_test::tolerance(1e-12))

BOOST_FIXTURE_TEST_CASE(follows_edits_and_inserted_rows, CodedWorkbook) {
    BOOST_TEST(workbook.run_command("report") == "Agreement");
    BOOST_TEST(report().number(value_cell) == coded_kappa);

    data.put("D3", {{"yes"}});
    data.insert_rows(5, 1);
    data.put("A5", {{"new", "no", "no", "yes"}});
    BOOST_TEST(is_current());
    BOOST_TEST(report().number(subjects_cell) == 9);
    BOOST_TEST(report().number(value_cell) == data.number("H1"));
    BOOST_TEST(report().text(sentence_cell) == data.text("I1"));
    // The heat map's row for the new subject.
    BOOST_TEST(report().text("A17") == "new");
    BOOST_TEST(report().number("B17") == 2);
    // With two categories, each has the overall kappa. Ann agrees in 15 of her 18 pairs.
    BOOST_TEST(first_chart_values(report()) == std::vector({data.number("H1"), 15.0 / 18}),
               boost::test_tools::per_element());
}

BOOST_FIXTURE_TEST_CASE(tells_of_bad_data_in_words_and_recovers, CodedWorkbook) {
    workbook.run_command("report", {{"language", "nl"}});
    const Texts before = formula_texts(workbook);
    data.put("C4", {{"?"}});
    BOOST_TEST(report().text(reading_cell).starts_with("Rij 4, kolom 3: "));
    BOOST_TEST(report().text(value_cell) == "");
    data.set_formula("C4", "=1/0");
    BOOST_TEST(report().text(status_cell).starts_with("De gegevens bevatten een fout"));
    BOOST_TEST(!as<css::sheet::XCellRangesQuery>(report().range("A1:G200"))
                    ->queryFormulaCells(css::sheet::FormulaResult::ERROR)
                    ->hasElements());
    data.put("C4", {{"yes"}});
    BOOST_TEST(formula_texts(workbook) == before);
}

BOOST_FIXTURE_TEST_CASE(is_rebuilt_for_a_new_category_and_for_appended_rows, CodedWorkbook) {
    workbook.run_command("report");
    data.put("B2", {{"maybe"}});
    BOOST_TEST(report().text(status_cell).starts_with("The data has outgrown"));
    BOOST_TEST(report().number(value_cell) == data.number("H1"));
    data.put("A10", {{"i", "no", "no", "no"}, {"j", "maybe", "maybe", "no"}});
    BOOST_TEST(report().text(status_cell).starts_with("New cells just below"));
    const Texts outgrown = formula_texts(workbook);
    const std::vector<double> charts = first_chart_values(report());

    BOOST_TEST(workbook.run_command("rebuild") == "");
    BOOST_TEST(sheet_count(workbook) == 2);
    BOOST_TEST(is_current());
    BOOST_TEST(workbook.sheet("Agreement").number(subjects_cell) == 10);

    undo_list(workbook)->undo();
    BOOST_TEST(formula_texts(workbook) == outgrown);
    BOOST_TEST(first_chart_values(report()) == charts);
}

BOOST_FIXTURE_TEST_CASE(a_rebuild_keeps_a_report_that_holds_the_users_work, CodedWorkbook) {
    workbook.run_command("report");
    report().put("M2", {{"ask Bob"}});
    BOOST_TEST(workbook.run_command("rebuild").starts_with("The new report is “Agreement 2”."));
    BOOST_TEST(workbook.sheet("Agreement").text("M2") == "ask Bob");

    data.set_formula("H3", "='Agreement 2'.A6");
    workbook.run_command("rebuild");
    BOOST_TEST(sheet_count(workbook) == 4);
    BOOST_TEST(data.number("H3") == coded_kappa);
}

BOOST_AUTO_TEST_CASE(is_one_undo_step_that_a_dutch_interface_can_redo) {
    const CodedWorkbook coded(dutch_office());
    const Workbook& workbook = coded.workbook;
    BOOST_TEST(workbook.run_command("report") == "Overeenstemming");
    const Texts inserted = formula_texts(workbook);
    workbook.dispatch(".uno:Undo");
    BOOST_TEST(sheet_count(workbook) == 1);
    BOOST_TEST(coded.data.text("H1").starts_with("0,664"));
    workbook.dispatch(".uno:Redo");
    BOOST_TEST(formula_texts(workbook) == inserted);
    BOOST_TEST(to_utf8(get_property<OUString>(coded.report().object(), "PageStyle")) == "Agreement Report");
    coded.data.put("D3", {{"yes"}});
    BOOST_TEST(first_chart_values(coded.report()).at(0) == coded.data.number("H1"));
}

BOOST_FIXTURE_TEST_CASE(odd_labels_and_sheet_names_stay_text, CodedWorkbook) {
    const Sheet odd = workbook.add_sheet("it's \"A\"; (b.c)");
    odd.put("A1", {{"=2+2", "Bob"}, {"=1+1", "=1+1"}, {"a\"b", "a\"b"}, {"=1+1", "a\"b"}, {"a\"b", "a\"b"}});
    workbook.run_command("report", {{"Range", "$'it''s \"A\"; (b.c)'.A1:B5"}, {"categories", R"(=1+1; "a""b")"}});
    odd.put("A6", {{"=1+1", "=1+1"}});
    workbook.run_command("rebuild");
    const Sheet sheet = workbook.sheet("Agreement");
    BOOST_TEST(sheet.number(subjects_cell) == 5);
    BOOST_TEST(Texts({sheet.text("A12"), sheet.text("A13"), sheet.text("A14")}) ==
               Texts({"=2+2 \\ Bob", "=1+1", "a\"b"}));
}

BOOST_FIXTURE_TEST_CASE(whole_columns_take_in_appended_rows, CodedWorkbook) {
    workbook.run_command("report", {{"Range", "A:D"}});
    BOOST_TEST(to_utf8(report().range("H1")->getCellByPosition(0, 0)->getFormula()).find("AGREEMENTUSED") !=
               std::string::npos);
    data.put("A10", {{"i", "no", "no", "no"}});
    BOOST_TEST(is_current());
    BOOST_TEST(report().number(subjects_cell) == 9);
}

BOOST_FIXTURE_TEST_CASE(shows_its_figures_with_autocalculate_off, CodedWorkbook) {
    as<css::sheet::XCalculatable>(workbook.document())->enableAutomaticCalculation(false);
    workbook.run_command("report");
    BOOST_TEST(report().number(value_cell) == coded_kappa);
    data.put("A10", {{"i", "maybe", "no", "no"}});
    workbook.run_command("rebuild");
    BOOST_TEST(is_current());
    BOOST_TEST(report().number(subjects_cell) == 9);
}

BOOST_FIXTURE_TEST_CASE(a_refusal_leaves_the_workbook_as_it_was, CodedWorkbook) {
    const auto refusal = [&](const char* command, std::initializer_list<Property> settings) -> std::string {
        try {
            return "done: " + workbook.run_command(command, settings);
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    };
    BOOST_TEST(refusal("report", {{"categories", "yes; maybe"}}).starts_with("Cell B2: "));
    BOOST_TEST(refusal("report", {{"Range", "nowhere"}}).starts_with("Give the range"));
    BOOST_TEST(refusal("rebuild", {}).starts_with("This workbook has no report"));
    as<css::util::XProtectable>(workbook.document())->protect({});
    BOOST_TEST(refusal("report", {}).ends_with("structure is protected."));
    BOOST_TEST(sheet_count(workbook) == 1);
}

BOOST_AUTO_TEST_CASE(the_examples_read_the_same_without_the_addin_and_come_back_live) {
    const Office& office = english_office();
    office.create().run_command("examples", {{"SaveAs", file_url(office.scratch("examples.ods"))}});
    const Workbook examples = office.open(office.scratch("examples.ods"));
    BOOST_TEST(examples.sheet("Essays report").number(value_cell) == essay_kappa);
    BOOST_TEST(examples.sheet("Posts report").number(value_cell) == post_kappa);
    BOOST_TEST(examples.sheet("Knees report").text("A5") == "ICC(2,1)");
    const Texts shown = formula_texts(examples);
    BOOST_TEST(std::ranges::none_of(shown, [](const std::string& text) { return text.starts_with('#'); }));

    for (const std::string ending : {".ods", ".xlsx"}) {
        BOOST_TEST_INFO_SCOPE(ending);
        examples.save_copy(office.scratch("sent" + ending));
        const Workbook received = office_without_addin().open(office.scratch("sent" + ending));
        BOOST_TEST(formula_texts(received) == shown, boost::test_tools::per_element());
        BOOST_TEST(first_chart_values(received.sheet(1)) == first_chart_values(examples.sheet(1)),
                   boost::test_tools::per_element());
        received.save_copy(office.scratch("returned" + ending));

        const Workbook returned = office.open(office.scratch("returned" + ending));
        returned.sheet("Essays").put("B6", {{20}});
        BOOST_TEST(returned.sheet("Essays report").number(subjects_cell) == 56);
    }
}

BOOST_AUTO_TEST_SUITE_END()
