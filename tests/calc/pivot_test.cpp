#include "tests/calc/harness/office.hpp"

#include <boost/test/unit_test.hpp>
#include <com/sun/star/sheet/DataPilotFieldOrientation.hpp>
#include <com/sun/star/sheet/GeneralFunction.hpp>
#include <com/sun/star/sheet/XDataPilotDescriptor.hpp>
#include <com/sun/star/sheet/XDataPilotTablesSupplier.hpp>

#include <array>

using namespace agreement;
using namespace agreement::calc;

namespace {

using Labels = std::array<Value, 3>;

/// Synthetic. Anna never chose the lowest level and Bram never the highest, so the diagonal pairs unlike labels.
constexpr std::array<std::array<std::size_t, 2>, 8> levels{
    {{1, 0}, {1, 1}, {1, 1}, {1, 1}, {2, 1}, {2, 1}, {2, 0}, {1, 1}}};
constexpr double pivot_kappa = (4 / 8.0 - 30 / 64.0) / (1 - 30 / 64.0);
constexpr double pivot_quadratic_kappa = 1 - (7 / 8.0) / (52 / 64.0);

Table side_by_side(const Labels& labels) {
    Table table{{"Item", "Anna", "Bram"}};
    for (const auto& [anna, bram] : levels) {
        table.push_back({static_cast<int>(table.size()), labels[anna], labels[bram]});
    }
    return table;
}

Table long_data(const Labels& labels) {
    Table table{{"Item", "Label", "Rater"}};
    for (const std::vector<Value>& row : side_by_side(labels)) {
        if (row[0].content.has<double>()) {
            table.insert(table.end(), {{row[0], row[1], "Anna"}, {row[0], row[2], "Bram"}});
        }
    }
    return table;
}

/// Puts a pivot table at F1. The fields are column numbers of the source.
void insert_pivot(const Sheet& sheet, std::string_view source, int down, int across, int counted, bool filter_button) {
    const auto tables = as<css::sheet::XDataPilotTablesSupplier>(sheet.object())->getDataPilotTables();
    const auto descriptor = tables->createDataPilotDescriptor();
    descriptor->setSourceRange(place_of(sheet.range(source)));
    set_property(descriptor, "ShowFilterButton", filter_button);
    const auto field = [&](int index) { return descriptor->getDataPilotFields()->getByIndex(index).get<Object>(); };
    set_property(field(down), "Orientation", css::sheet::DataPilotFieldOrientation_ROW);
    set_property(field(across), "Orientation", css::sheet::DataPilotFieldOrientation_COLUMN);
    set_property(field(counted), "Orientation", css::sheet::DataPilotFieldOrientation_DATA);
    set_property(field(counted), "Function", css::sheet::GeneralFunction_COUNT);
    tables->insertNewByName("Pivot", {0, 5, 0}, descriptor);
}

double value_of(const Sheet& sheet, const std::string& function, const std::string& weights = "",
                const std::string& options = "") {
    sheet.set_formula("R1", "=" + function + "(F1:L20;\"" + weights + R"(";"value")" + options + ")");
    sheet.set_formula("R2", "=" + function + "(F1:L20;\"" + weights + R"(";"check")" + options + ")");
    BOOST_TEST_REQUIRE(sheet.text("R2").starts_with("OK"), sheet.text("R2"));
    return sheet.number("R1");
}

void check_cross_tables(const Office& office, const std::string& total) {
    for (const bool words : {true, false}) {
        // The longer source has empty rows, which the pivot table shows as a label of their own.
        for (const auto& [source, filter_button] : {std::pair{"A1:C9", true}, {"A1:C9", false}, {"A1:C30", true}}) {
            const Workbook workbook = office.create();
            const Sheet sheet = workbook.sheet();
            sheet.put("A1", side_by_side(words ? Labels{"Low", "Medium", "High"} : Labels{8, 9, 10}));
            insert_pivot(sheet, source, 1, 2, 0, filter_button);
            sheet.set_formula("R3", "=COUNTIF(F1:L20;\"" + total + "\")");
            BOOST_TEST(sheet.number("R3") == 2.0);
            BOOST_TEST(value_of(sheet, "COHENKAPPA") == pivot_kappa);
            const std::string order = words ? R"(;"categories";{"Low";"Medium";"High"})" : "";
            BOOST_TEST(value_of(sheet, "COHENKAPPA", "quadratic", order) == pivot_quadratic_kappa);
            if (words) {
                sheet.set_formula("R1", R"(=COHENKAPPA(F1:L20;"quadratic"))");
                BOOST_TEST(sheet.text("R1").starts_with('#'), "an alphabetical order carried weights");
            }
        }
    }
}

void check_counts_of_long_data(const Office& office) {
    for (const Labels& labels : {Labels{"Low", "Medium", "High"}, Labels{1, 2, 3}}) {
        const Workbook workbook = office.create();
        const Sheet sheet = workbook.sheet();
        sheet.put("A1", long_data(labels));
        insert_pivot(sheet, "A1:C30", 0, 1, 2, true);
        BOOST_TEST(value_of(sheet, "FLEISSKAPPA") == (0.5 - 134 / 256.0) / (1 - 134 / 256.0));
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(pivot_tables, *boost::unit_test::tolerance(1e-12))

BOOST_AUTO_TEST_CASE(in_english) {
    check_cross_tables(english_office(), "Total Result");
    check_counts_of_long_data(english_office());
}

BOOST_AUTO_TEST_CASE(in_dutch) {
    check_cross_tables(dutch_office(), "Totaal Resultaat");
    check_counts_of_long_data(dutch_office());
}

BOOST_AUTO_TEST_SUITE_END()
