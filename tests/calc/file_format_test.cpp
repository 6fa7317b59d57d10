#include "addin/functions/function.hpp"
#include "tests/calc/changed_results.hpp"
#include "tests/calc/harness/unpacked.hpp"
#include "tests/calc/shared_workbook.hpp"
#include "tests/support/formula_words.hpp"

#include <com/sun/star/chart/XChartDataArray.hpp>
#include <com/sun/star/chart/XChartDocument.hpp>
#include <com/sun/star/document/XEmbeddedObjectSupplier.hpp>
#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/sheet/XSpreadsheetView.hpp>
#include <com/sun/star/table/XTableChart.hpp>
#include <com/sun/star/table/XTableChartsSupplier.hpp>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include <cmath>
#include <fstream>
#include <map>

using namespace agreement;
using namespace agreement::calc;

namespace {

constexpr std::array released_files{"released.ods", "released-roles.ods"};
constexpr const char* reports_file = "reports-1.0.ods";

/// A number, a text, or an error's text.
Any result_in(const Reference<css::table::XCell>& cell) {
    const Any value = values_of(cell)[0][0];
    return value.hasValue() ? value : to_any(shown_text(cell));
}

bool is_same_result(const Any& first, const Any& second, double noise) {
    constexpr double relative_tolerance = 1e-9;
    double now = 0;
    double then = 0;
    return (first >>= now) && (second >>= then) ? std::abs(now - then) <= relative_tolerance * std::abs(then) + noise
                                                : first == second;
}

std::string as_literal(const Any& result) {
    return result.has<double>() ? fmt::format("{:.15g}", result.get<double>())
                                : "R\"(" + to_utf8(result.get<OUString>()) + ")\"";
}

/// Compares one frozen workbook's cells with what they were, or with what they were changed to.
class FrozenResults {
public:
    /// Numbers that differ by at most `noise` are the same.
    FrozenResults(const std::string& workbook, double noise) : workbook_(workbook), noise_(noise) {
        for (const ChangedCell& changed : changed_on_purpose) {
            if (changed.workbook == workbook) {
                unmet_.emplace(std::pair{changed.sheet, changed.cell}, changed.now.content);
            }
        }
    }

    void check(const std::string& sheet, const Reference<css::table::XCell>& cell, const Any& old) {
        std::string name = to_utf8(get_property<OUString>(cell, "AbsoluteName"));
        name = boost::erase_all_copy(name.substr(name.rfind('.') + 1), "$");
        const auto change = unmet_.extract({sheet, name});
        const Any now = result_in(cell);
        BOOST_TEST(is_same_result(now, change ? change.mapped() : old, noise_),
                   fmt::format("was {}, is now\n    {{\"{}\", \"{}\", \"{}\", {}}},", as_literal(old), workbook_, sheet,
                               name, as_literal(now)));
        if (change) {
            BOOST_TEST(!is_same_result(change.mapped(), old, noise_),
                       sheet << "." << name << " is listed but has not changed");
        }
    }

    void check_that_every_change_was_met() const {
        for (const auto& [place, value] : unmet_) {
            BOOST_ERROR(place.first << "." << place.second << " is listed but holds no result in " << workbook_);
        }
    }

private:
    std::string workbook_;
    double noise_;
    std::map<std::pair<std::string, std::string>, Any> unmet_;
};

/// Calc recalculates our formulas on opening. So this takes the formulas out of the file's cells, and leaves the
/// results that were saved.
std::filesystem::path saved_results_of(const std::filesystem::path& file) {
    const std::string content = Unpacked(file).text_of("content.xml");
    constexpr std::string_view formula = " table:formula=\"";
    std::string results;
    std::size_t copied = 0;
    for (std::size_t at = content.find(formula); at != std::string::npos; at = content.find(formula, copied)) {
        results.append(content, copied, at - copied);
        copied = content.find('"', at + formula.size()) + 1;
    }
    results.append(content, copied);
    boost::erase_all(results, R"( office:string-value="" calcext:value-type="error")");
    boost::replace_first(results, "<office:document-content ",
                         R"(<office:document office:mimetype="application/vnd.oasis.opendocument.spreadsheet" )");
    boost::replace_last(results, "</office:document-content>", "</office:document>");
    std::filesystem::path flat = english_office().scratch("saved-results.fods");
    std::ofstream(flat) << results;
    return flat;
}

std::vector<Reference<css::table::XCell>> formula_cells_of(const Sheet& sheet) {
    return members<css::table::XCell>(as<css::sheet::XCellRangesQuery>(sheet.object())
                                          ->queryContentCells(css::sheet::CellFlags::FORMULA)
                                          ->getCells());
}

Reference<css::table::XCell> same_cell_in(const Workbook& other, const Reference<css::table::XCell>& cell) {
    return range_at(other.document(), place_of(cell))->getCellByPosition(0, 0);
}

/// The sheet Formulas has a formula in column A, and in column B the value that it had when it was added.
struct ReleasedWorkbook {
    [[nodiscard]] std::string formula_in(int row) const {
        return to_utf8(formulas.object()->getCellByPosition(0, row - 1)->getFormula());
    }

    const char* file;
    Workbook workbook = english_office().open(frozen_copy(file));
    Sheet formulas = workbook.sheet("Formulas");
};

/// Six sheets of synthetic ratings, each followed by its report, saved with version 1.0.
struct ReleasedReports {
    std::filesystem::path file = frozen_copy(reports_file);
    Workbook workbook = english_office().open(file);
    const Shown sheets{"Essays",  "Essays report", "Posts",  "Posts report", "Knees",  "Knees report",
                       "Growing", "Agreement",     "Export", "Agreement 2",  "Graded", "Agreement 3"};
    static constexpr int formula_count = 2371;
};

} // namespace

BOOST_AUTO_TEST_SUITE(file_format)

BOOST_AUTO_TEST_CASE(a_released_workbook_recalculates_to_the_same_values) {
    for (const char* file : released_files) {
        const ReleasedWorkbook released{file};
        released.workbook.recalculate();
        FrozenResults frozen(file, 0);
        int row = 2;
        for (; !released.formula_in(row).empty(); ++row) {
            frozen.check("Formulas", released.formulas.object()->getCellByPosition(0, row - 1),
                         result_in(released.formulas.object()->getCellByPosition(1, row - 1)));
        }
        frozen.check_that_every_change_was_met();
        BOOST_TEST(row > 20);
    }
}

BOOST_AUTO_TEST_CASE(the_released_workbooks_use_every_function_and_word) {
    std::string all;
    for (const char* file : released_files) {
        const ReleasedWorkbook released{file};
        for (int row = 2; !released.formula_in(row).empty(); ++row) {
            all += released.formula_in(row);
        }
    }
    for (const Function& function : catalogue()) {
        BOOST_TEST(boost::icontains(all, "." + std::string(function.method) + "("), function.name << " is missing");
    }
    for (const std::string_view word : testing::formula_words()) {
        BOOST_TEST(boost::icontains(all, '"' + std::string(word) + '"'), word << " is missing");
    }
}

BOOST_FIXTURE_TEST_CASE(released_reports_recalculate_to_the_same_figures, ReleasedReports) {
    const Workbook saved = english_office().open(saved_results_of(file));
    BOOST_TEST_REQUIRE(formula_blocks(saved.document()).empty());
    BOOST_TEST(workbook.document()->getSheets()->getElementNames().getLength() == std::ssize(sheets));
    workbook.recalculate();
    // A difference of equal measurements is left with a trace of rounding, of which the file holds few digits.
    constexpr double rounding_trace = 1e-12;
    FrozenResults frozen(reports_file, rounding_trace);
    int count = 0;
    for (const std::string& sheet : sheets) {
        for (const auto& cell : formula_cells_of(workbook.sheet(sheet))) {
            ++count;
            // A stored analysis may grow. The report's other cells show all that they read from it.
            if (cell->getFormula().indexOf("\"stored\"") < 0) {
                frozen.check(sheet, cell, result_in(same_cell_in(saved, cell)));
            }
        }
    }
    frozen.check_that_every_change_was_met();
    BOOST_TEST(count == formula_count);
}

BOOST_FIXTURE_TEST_CASE(released_reports_keep_their_charts, ReleasedReports) {
    workbook.recalculate();
    std::vector<int> counts;
    for (const std::string& sheet : sheets) {
        const auto charts = members<css::table::XTableChart>(
            as<css::table::XTableChartsSupplier>(workbook.sheet(sheet).object())->getCharts());
        counts.push_back(static_cast<int>(charts.size()));
        for (const auto& chart : charts) {
            const auto data =
                as<css::chart::XChartDocument>(as<css::document::XEmbeddedObjectSupplier>(chart)->getEmbeddedObject())
                    ->getData();
            const Any plotted(as<css::chart::XChartDataArray>(data)->getData()[0][0]);
            const Sequence<RangeAddress> ranges = chart->getRanges();
            const auto holds_it = [&](const RangeAddress& range) {
                const Rows rows = values_of(range_at(workbook.document(), range));
                return std::ranges::count(elements(rows[0]), plotted) > 0;
            };
            BOOST_TEST(std::ranges::any_of(elements(ranges), holds_it), "a chart on " << sheet << " lost its cells");
        }
    }
    BOOST_TEST(counts == std::vector({0, 1, 0, 1, 0, 2, 0, 2, 0, 2, 0, 1}), boost::test_tools::per_element());
}

BOOST_FIXTURE_TEST_CASE(released_reports_can_be_rebuilt, ReleasedReports) {
    const double kappa = workbook.sheet("Essays report").number("A6");
    BOOST_TEST(kappa == essay_kappa, boost::test_tools::tolerance(1e-12));
    as<css::sheet::XSpreadsheetView>(as<css::frame::XModel>(workbook.document())->getCurrentController())
        ->setActiveSheet(workbook.sheet().object());
    BOOST_TEST(workbook.run_command("rebuild") == "");
    BOOST_TEST(workbook.sheet("Essays report").number("A6") == kappa);
}

BOOST_FIXTURE_TEST_CASE(released_reports_read_without_the_addin_once_saved_again, ReleasedReports) {
    workbook.dispatch(".uno:Save");
    std::filesystem::copy_file(file, english_office().scratch("resaved.ods"));
    const Workbook received = office_without_addin().open(english_office().scratch("resaved.ods"));
    for (const std::string& sheet : sheets) {
        for (const auto& cell : formula_cells_of(workbook.sheet(sheet))) {
            BOOST_TEST(shown_text(same_cell_in(received, cell)) == shown_text(cell),
                       to_utf8(get_property<OUString>(cell, "AbsoluteName"))
                           << " shows " << shown_text(same_cell_in(received, cell)));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
