#include "tests/calc/harness/unpacked.hpp"
#include "tests/calc/shared_workbook.hpp"

#include <com/sun/star/awt/Rectangle.hpp>
#include <com/sun/star/container/XNameContainer.hpp>
#include <com/sun/star/document/XDocumentPropertiesSupplier.hpp>
#include <com/sun/star/document/XEmbeddedScripts.hpp>
#include <com/sun/star/drawing/XDrawPagesSupplier.hpp>
#include <com/sun/star/drawing/XShapes.hpp>
#include <com/sun/star/frame/XStorable2.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/script/XStorageBasedLibraryContainer.hpp>
#include <com/sun/star/sheet/ConditionOperator.hpp>
#include <com/sun/star/sheet/DataPilotFieldOrientation.hpp>
#include <com/sun/star/sheet/ValidationType.hpp>
#include <com/sun/star/sheet/XAreaLinks.hpp>
#include <com/sun/star/sheet/XCalculatable.hpp>
#include <com/sun/star/sheet/XDataPilotDescriptor.hpp>
#include <com/sun/star/sheet/XDataPilotTablesSupplier.hpp>
#include <com/sun/star/sheet/XNamedRanges.hpp>
#include <com/sun/star/sheet/XSheetAnnotationsSupplier.hpp>
#include <com/sun/star/sheet/XSheetCondition.hpp>
#include <com/sun/star/sheet/XSheetConditionalEntries.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>
#include <com/sun/star/table/XTableChartsSupplier.hpp>
#include <com/sun/star/util/CellProtection.hpp>
#include <com/sun/star/util/XChangesBatch.hpp>
#include <com/sun/star/util/XMergeable.hpp>
#include <com/sun/star/util/XProtectable.hpp>

using namespace agreement;
using namespace agreement::calc;

namespace {

const Shown copy_extensions{".ods", ".xlsx"};

std::vector<std::filesystem::path> temporary_files_with(std::string_view text) {
    std::vector<std::filesystem::path> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(english_office().temporary_folder())) {
        if (entry.is_regular_file() && file_text(entry.path()).find(text) != std::string::npos) {
            found.push_back(entry.path());
        }
    }
    return found;
}

/// The name under Tools > Options > User Data, during this object's life.
class UserName {
public:
    explicit UserName(const char* name) { set(name); }
    UserName(const UserName&) = delete;
    UserName& operator=(const UserName&) = delete;
    ~UserName() { set(""); }

private:
    static void set(const char* name) {
        const Object data =
            css::configuration::theDefaultProvider::get(english_office().context())
                ->createInstanceWithArguments("com.sun.star.configuration.ConfigurationUpdateAccess",
                                              to_sequence<Any>({Any(css::beans::NamedValue(
                                                  "nodepath", to_any("/org.openoffice.UserProfile/Data")))}));
        set_property(data, "sn", name);
        as<css::util::XChangesBatch>(data)->commitChanges();
    }
};

struct CopiedWorkbook : SharedWorkbook {
    CopiedWorkbook() { sheet.set_formula("F2", "=ROUND(COHENKAPPA(B2:D4);3)"); }

    static std::filesystem::path file(const std::string& extension) {
        return english_office().scratch("values" + extension);
    }

    /// What the command answers, or why it refuses.
    static std::string copy_of(const Workbook& source, const std::filesystem::path& target,
                               const Property& setting = {"IncludeHidden", false}) {
        try {
            return source.run_command("share", {{"ValuesCopy", file_url(target)}, setting});
        } catch (const std::runtime_error& refusal) {
            return refusal.what();
        }
    }

    void save_values(const std::string& extension) const {
        BOOST_TEST_REQUIRE(says(copy_of(workbook, file(extension)), "was saved as " + file(extension).string()));
    }

    void add_comment(const char* cell, const char* text) const {
        const RangeAddress place = place_of(sheet.range(cell));
        as<css::sheet::XSheetAnnotationsSupplier>(sheet.object())
            ->getAnnotations()
            ->insertNew({place.Sheet, place.StartColumn, place.StartRow}, to_uno(text));
    }

    void add_chart(const char* name, const Object& cells) const {
        as<css::table::XTableChartsSupplier>(sheet.object())
            ->getCharts()
            ->addNewByName(to_uno(name), {0, 6000, 6000, 4000}, to_sequence<RangeAddress>({place_of(cells)}), false,
                           true);
    }

    void add_condition(const char* cell, const char* formula) const {
        const auto entries =
            get_property<Reference<css::sheet::XSheetConditionalEntries>>(sheet.range(cell), "ConditionalFormat");
        entries->addNew(properties(
            {{"Operator", css::sheet::ConditionOperator_FORMULA}, {"Formula1", formula}, {"StyleName", "Good"}}));
        set_property(sheet.range(cell), "ConditionalFormat", entries);
    }

    /// Each text that a reader can't see holds "Secret".
    void add_hidden_content() const {
        const Sheet hidden = workbook.add_sheet("SecretSheet");
        hidden.put("A1", {{"SecretName", 1}, {"SecretOther", 2}});
        set_property(hidden.object(), "IsVisible", false);
        add_chart("of a hidden sheet", hidden.range("A1:B2"));
        sheet.put("A6", {{"shown", 1}, {"SecretRow", 2}, {"shown too", 3}});
        add_chart("of a hidden row", sheet.range("A6:B8"));
        add_chart("of what is shown", sheet.range("A2:B4"));
        add_comment("B7", "SecretComment");
        set_property(as<css::table::XColumnRowRange>(sheet.range("A7"))->getRows(), "IsVisible", false);
        sheet.put("H1", {{"SecretColumn"}});
        set_property(as<css::table::XColumnRowRange>(sheet.range("H1"))->getColumns(), "IsVisible", false);
        sheet.set_formula("F3", "=SecretSheet.B2+B7");
    }

    /// Whether Calc opens it with this password and then shows the kappa.
    static bool opens(const std::filesystem::path& target, const char* password) {
        try {
            return office_without_addin().open(target, {{"Password", password}}).sheet().text("F2") == "0.639";
        } catch (const css::uno::Exception&) {
            return false;
        }
    }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(values_copy, CopiedWorkbook)

BOOST_AUTO_TEST_CASE(shows_everything_and_leaves_the_workbook_live) {
    sheet.set_formula("F3", R"(=COHENKAPPA(B2:D4;"nonsense"))");
    sheet.set_formula("F4", R"(="=1+"&"1")");
    sheet.set_formula("F5", R"(="00"&"7")");
    sheet.set_formula("F6", R"(="a <b> & ""c"""&CHAR(10)&"  d")");
    sheet.set_formula("F7", "=DATE(2020;2;29)");
    sheet.set_formula("F8", R"(="")");
    sheet.set_formula("F9", "=RANDBETWEEN(1;1000000)");
    sheet.set_array_formula("H2:I3", R"(=COHENKAPPA(B2:D4;;"table"))");
    add_comment("F2", "Checked twice");
    as<css::util::XProtectable>(sheet.object())->protect("");
    const Shown cells{"B2", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "I2", "I3"};
    for (const std::string& extension : copy_extensions) {
        save_values(extension);
        const Workbook copy = office_without_addin().open(file(extension));
        BOOST_TEST(formula_blocks(copy.document()).empty());
        BOOST_TEST(shown_in(copy, cells) == shown_in(workbook, cells), boost::test_tools::per_element());
        BOOST_TEST(copy.sheet().number("F2") == 0.639);
        BOOST_TEST(values_of(copy.sheet().range("F5"))[0][0].has<OUString>());
        BOOST_TEST(as<css::util::XProtectable>(copy.sheet().object())->isProtected());
        BOOST_TEST(as<css::sheet::XCellRangesQuery>(copy.sheet().range("F2"))
                       ->queryContentCells(css::sheet::CellFlags::ANNOTATION)
                       ->hasElements());
        BOOST_TEST(Unpacked(file(extension)).files_with("Checked twice") != "");
        BOOST_TEST(says(copy.sheet("Values-only copy").text("A2"), "every formula was replaced"));
    }
    BOOST_TEST(formula_blocks(workbook.document()).size() == 2U);
}

BOOST_AUTO_TEST_CASE(holds_no_history_author_macro_name_rule_or_link) {
    const UserName user("SecretUser");
    const auto about = as<css::document::XDocumentPropertiesSupplier>(workbook.document())->getDocumentProperties();
    about->setAuthor("SecretAuthor");
    about->setDescription("SecretDescription");
    add_comment("F2", "Checked twice");
    get_property<Reference<css::sheet::XNamedRanges>>(workbook.document(), "NamedRanges")
        ->addNewByName("SecretName", "SUMSQ(1;2)", {}, 0);
    add_condition("B2", "SecretName>1");
    add_condition("B3", "COHENKAPPA($B$2:$D$4)>0");
    const Object validation = get_property<Object>(sheet.range("B4"), "Validation");
    set_property(validation, "Type", css::sheet::ValidationType_LIST);
    as<css::sheet::XSheetCondition>(validation)->setFormula1(R"("SecretChoice")");
    set_property(sheet.range("B4"), "Validation", as<css::beans::XPropertySet>(validation));
    as<css::document::XEmbeddedScripts>(workbook.document())
        ->getBasicLibraries()
        ->createLibrary("Macros")
        ->insertByName("Module", to_any("Sub SecretMacro\nEnd Sub"));
    {
        const Workbook other = english_office().create();
        other.sheet().put("A1", {{7, "SecretElsewhere"}});
        other.save_copy(english_office().scratch("SecretFile.ods"));
    }
    const std::string other_url = file_url(english_office().scratch("SecretFile.ods"));
    sheet.set_formula("F4", "=SUM('" + other_url + "'#$Sheet1.A1:B1)");
    get_property<Reference<css::sheet::XAreaLinks>>(workbook.document(), "AreaLinks")
        ->insertAtPosition({0, 9, 0}, to_uno(other_url), "A1", "calc8", "");
    sheet.put("L1", {{"merged", "SecretUnderMerge"}});
    as<css::util::XMergeable>(sheet.range("L1:M1"))->merge(true);
    sheet.put("F6", {{"SecretDeleted"}});
    set_property(workbook.document(), "RecordChanges", true);
    sheet.put("F6", {{"replaced"}});
    sheet.set_formula("F7", "=SUMSQ(3;4)");
    workbook.save_copy(english_office().scratch("whole.ods"));
    const Unpacked whole(english_office().scratch("whole.ods"));

    for (const std::string& extension : copy_extensions) {
        save_values(extension);
        const Unpacked copy(file(extension));
        for (const char* secret : {"SecretUser", "SecretAuthor", "SecretDescription", "SecretName", "SecretChoice",
                                   "SecretMacro", "SecretFile", "SecretElsewhere", "SecretUnderMerge", "SecretDeleted",
                                   "SUMSQ", "COHENKAPPA", "PrinterName"}) {
            BOOST_TEST(whole.files_with(secret) != "", secret << " is not in the workbook either");
            BOOST_TEST(copy.files_with(secret) == "", secret << " is in " << copy.files_with(secret));
        }
        BOOST_TEST(copy.files_with("Checked twice") != "");
        BOOST_TEST(shown_in(office_without_addin().open(file(extension)), {"F4", "J1", "L1", "F6", "F7"}) ==
                   Shown({"7", "7", "merged", "replaced", "25"}));
    }
}

BOOST_AUTO_TEST_CASE(holds_no_user_name_beside_the_charts_of_a_report) {
    const UserName user("SecretUser");
    sheet.put("A10", {{"Ann", "Bob"}, {"a", "a"}, {"b", "b"}, {"a", "b"}, {"a", "a"}, {"b", "b"}, {"b", "a"}});
    workbook.run_command("report", {{"Range", "A10:B16"}});
    for (const std::string& extension : copy_extensions) {
        save_values(extension);
        const Unpacked copy(file(extension));
        BOOST_TEST(copy.files_with(extension == ".ods" ? "<chart:chart" : "<c:chartSpace") != "");
        BOOST_TEST(copy.files_with("SecretUser") == "");
    }
    // The name's absence must not depend on when a chart last changed.
    BOOST_TEST(says(Unpacked(file(".ods")).text_of("settings.xml"), R"("ApplyUserData" config:type="boolean">false)"));
}

BOOST_AUTO_TEST_CASE(holds_no_version_embedded_workbook_or_hidden_drawing) {
    workbook.save_as(english_office().scratch("versions.ods"));
    as<css::frame::XStorable2>(workbook.document())->storeSelf(properties({{"VersionComment", "SecretVersion"}}));
    const auto add_shape = [&](const char* service) {
        auto shape = as<css::drawing::XShape>(
            as<css::lang::XMultiServiceFactory>(workbook.document())->createInstance(to_uno(service)));
        shape->setSize({3000, 300});
        as<css::drawing::XShapes>(
            as<css::drawing::XDrawPagesSupplier>(workbook.document())->getDrawPages()->getByIndex(0))
            ->add(shape);
        return shape;
    };
    const auto embedded = add_shape("com.sun.star.drawing.OLE2Shape");
    constexpr const char* spreadsheet_class = "47BBB4CB-CE4C-4E80-A591-42D9AE74950F";
    set_property(embedded, "CLSID", spreadsheet_class);
    as<css::sheet::XSpreadsheetDocument>(get_property<Object>(embedded, "Model"))
        ->getSheets()
        ->insertNewByName("SecretEmbedded", 1);
    const auto hidden = add_shape("com.sun.star.drawing.TextShape");
    as<css::text::XTextRange>(hidden)->setString("SecretDrawing");
    set_property(hidden, "Visible", false);
    as<css::frame::XStorable>(workbook.document())->store();
    const Unpacked whole(english_office().scratch("versions.ods"));
    for (const char* secret : {"SecretVersion", "SecretEmbedded", "SecretDrawing"}) {
        BOOST_TEST(whole.files_with(secret) != "", secret << " is not in the workbook either");
    }
    for (const std::string& extension : copy_extensions) {
        save_values(extension);
        BOOST_TEST(Unpacked(file(extension)).files_with("Secret") == "");
    }
}

BOOST_AUTO_TEST_CASE(leaves_out_what_is_hidden_and_says_so) {
    add_hidden_content();
    sheet.put("J1", {{"SecretByProtection"}});
    set_property(sheet.range("J1"), "CellProtection", css::util::CellProtection(true, true, true, false));
    as<css::util::XProtectable>(sheet.object())->protect("secret");
    as<css::util::XProtectable>(workbook.document())->protect("secret");
    for (const std::string& extension : copy_extensions) {
        const std::string answer = copy_of(workbook, file(extension));
        BOOST_TEST(says(answer, "hidden sheets, rows and columns were left out"));
        BOOST_TEST(says(answer, "Charts that plot hidden cells"));
        BOOST_TEST(says(answer, "unprotected without a password"));
        const Unpacked unpacked(file(extension));
        BOOST_TEST(unpacked.files_with("Secret") == "");
        BOOST_TEST(unpacked.files_with("protection-key") == "");
        const Workbook copy = office_without_addin().open(file(extension));
        BOOST_TEST(shown_in(copy, {"A6", "A7", "A8", "F3"}) == Shown({"shown", "", "shown too", "4"}));
        BOOST_TEST(says(copy.sheet(1).text("A3"), "were left out"));
        const auto charts = as<css::table::XTableChartsSupplier>(copy.sheet().object())->getCharts();
        BOOST_TEST(charts->getElementNames().getLength() == 1);
    }
    BOOST_TEST(sheet.text("A7") == "SecretRow");
    BOOST_TEST(says(copy_of(workbook, file(".ods"), {"IncludeHidden", true}), "a password protects"));
}

BOOST_AUTO_TEST_CASE(includes_what_is_hidden_on_request) {
    add_hidden_content();
    BOOST_TEST(says(copy_of(workbook, file(".ods"), {"IncludeHidden", true}), "includes the hidden"));
    const Workbook copy = office_without_addin().open(file(".ods"));
    BOOST_TEST(shown_in(copy, {"A7", "H1"}) == Shown({"SecretRow", "SecretColumn"}));
    BOOST_TEST(copy.sheet("SecretSheet").text("A1") == "SecretName");
    BOOST_TEST(!get_property<bool>(copy.sheet("SecretSheet").object(), "IsVisible"));
}

BOOST_AUTO_TEST_CASE(a_pivot_table_keeps_its_figures_but_not_its_source) {
    const Sheet source = workbook.add_sheet("Source");
    source.put("A1", {{"Group", "Score", "Name"}, {"north", 1, "SecretAnn"}, {"north", 2, "SecretBob"}});
    const auto tables = as<css::sheet::XDataPilotTablesSupplier>(sheet.object())->getDataPilotTables();
    const auto pivot = tables->createDataPilotDescriptor();
    pivot->setSourceRange(place_of(source.range("A1:C3")));
    const auto fields = members<css::uno::XInterface>(pivot->getDataPilotFields());
    set_property(fields[0], "Orientation", css::sheet::DataPilotFieldOrientation_ROW);
    set_property(fields[1], "Orientation", css::sheet::DataPilotFieldOrientation_DATA);
    set_property(pivot, "ShowFilterButton", false);
    tables->insertNewByName("Pivot", {0, 0, 9}, pivot);
    set_property(source.object(), "IsVisible", false);
    for (const std::string& extension : copy_extensions) {
        save_values(extension);
        BOOST_TEST(Unpacked(file(extension)).files_with("Secret") == "");
        BOOST_TEST(shown_in(office_without_addin().open(file(extension)), {"A11", "B11"}) == Shown({"north", "3"}));
    }
}

BOOST_AUTO_TEST_CASE(is_up_to_date_with_autocalculate_off) {
    as<css::sheet::XCalculatable>(workbook.document())->enableAutomaticCalculation(false);
    sheet.put("B2", {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    BOOST_TEST_REQUIRE(sheet.text("F2") == "0.639");
    BOOST_TEST(says(copy_of(workbook, file(".ods")), "recalculated first"));
    BOOST_TEST(office_without_addin().open(file(".ods")).sheet().text("F2") == "1");
    BOOST_TEST(!as<css::sheet::XCalculatable>(workbook.document())->isAutomaticCalculationEnabled());
}

BOOST_AUTO_TEST_CASE(its_reports_look_the_same_but_say_that_they_are_fixed) {
    const Workbook reports = english_office().open(frozen_copy("reports-1.0.ods"));
    set_property(reports.sheet("Essays").object(), "IsVisible", false);
    reports.sheet("Posts").set_formula("B6", "=1/0");
    for (const std::string& extension : copy_extensions) {
        const std::string answer = copy_of(reports, file(extension));
        BOOST_TEST(answer.ends_with("rows and columns were left out."), answer);
        const Unpacked unpacked(file(extension));
        for (const char* gone : {"follows its data", "volgt zijn", "RATERAGREEMENT", "␝"}) {
            BOOST_TEST(unpacked.files_with(gone) == "", gone << " is in " << unpacked.files_with(gone));
        }
        const Workbook copy = office_without_addin().open(file(extension));
        const Sheet report = copy.sheet("Essays report");
        BOOST_TEST(says(report.text("A3"), "This is a values-only copy"));
        BOOST_TEST(says(copy.sheet("Posts report").text("A3"), "a report that said: The data"));
        // A conditional format shows this p as "< 0.001".
        BOOST_TEST(
            get_property<Reference<css::sheet::XSheetConditionalEntries>>(report.range("F6"), "ConditionalFormat")
                ->hasElements());
        BOOST_TEST(report.text("A8") == reports.sheet("Essays report").text("A8"));
        BOOST_TEST(report.text("I8") == reports.sheet("Essays report").text("I8"));
        BOOST_TEST(as<css::table::XTableChartsSupplier>(report.object())->getCharts()->hasElements());
    }
}

BOOST_AUTO_TEST_CASE(keeps_the_password_or_asks_for_one) {
    sheet.put("A6", {{"Confidential"}});
    for (const std::string& own : copy_extensions) {
        const auto encrypted = english_office().scratch("encrypted" + own);
        const auto check = [&](const Workbook& source) {
            for (const std::string& extension : copy_extensions) {
                BOOST_TEST_CONTEXT(own << " to " << extension) {
                    remove(file(extension));
                    const std::string answer = copy_of(source, file(extension));
                    if (own == ".ods" && extension == ".xlsx" && !exists(file(extension))) {
                        BOOST_TEST(says(answer, "Give one in the setting Password"));
                        copy_of(source, file(extension), {"Password", "open sesame"});
                    }
                    BOOST_TEST(opens(file(extension), "open sesame"));
                    BOOST_TEST(!opens(file(extension), "wrong"));
                    BOOST_TEST(temporary_files_with("Confidential").empty());
                }
            }
        };
        const auto keys = to_sequence<css::beans::NamedValue>(
            {{"CryptoType", to_any("Standard")}, {"OOXPassword", to_any("open sesame")}});
        workbook.save_as(encrypted,
                         {own == ".ods" ? Property("Password", "open sesame") : Property("EncryptionData", keys)});
        BOOST_TEST_REQUIRE(!opens(encrypted, "wrong"));
        check(workbook);
        const auto reopened = english_office().scratch("encrypted-again" + own);
        copy_file(encrypted, reopened);
        check(english_office().open(reopened, {{"Password", "open sesame"}}));
    }
    const Unpacked unpacked(file(".ods"));
    BOOST_TEST(unpacked.files_with("Confidential") + unpacked.files_with("config-item") == "");
    BOOST_TEST(unpacked.text_of("Thumbnails/thumbnail.png") == "");
}

BOOST_AUTO_TEST_CASE(the_original_is_never_overwritten) {
    const auto own = english_office().scratch("original.ods");
    const auto link = english_office().scratch("link.ods");
    workbook.save_as(own);
    create_symlink(own, link);
    const std::string bytes = file_text(own);
    BOOST_TEST(says(copy_of(workbook, own), "would overwrite"));
    BOOST_TEST(says(copy_of(workbook, link), "would overwrite"));
    BOOST_TEST((file_text(own) == bytes));
}

BOOST_AUTO_TEST_CASE(another_format_is_refused) {
    BOOST_TEST(says(copy_of(workbook, file(".xls")), "ends in .ods or .xlsx"));
    BOOST_TEST(!exists(file(".xls")));
}

BOOST_AUTO_TEST_SUITE_END()
