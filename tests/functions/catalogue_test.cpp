#include "addin/analysis/names.hpp"
#include "addin/results/results.hpp"
#include "tests/support/workbook.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>

using namespace agreement;
using namespace agreement::testing;

namespace {

/// Twelve subjects and two raters, which every coefficient takes.
Workbook two_raters() {
    const Rows data = rows("1;1|2;2|3;2|1;2|3;3|2;2|1;1|3;3|2;3|1;1|3;1|2;2");
    const Rows columns = transposed(data);
    Workbook workbook(data);
    workbook.set("first", {columns[0]}).set("second", {columns[1]});
    workbook.set("sites", rows("a|a|a|a|a|a|b|b|b|b|b|b"));
    return workbook;
}

std::string call_of(const CoefficientName& name, std::string_view result, const std::string& options = "") {
    const bool is_lin = name.value == Coefficient::lin;
    const bool has_weights = !is_lin && name.value != Coefficient::kendall;
    return std::string(name.function) + (is_lin ? "(first;second;" : "(data;") + (has_weights ? ";\"" : "\"") +
           std::string(result) + "\"" + (result == "groups" ? R"(;"by";sites)" : "") + options + ")";
}

} // namespace

BOOST_AUTO_TEST_SUITE(function_catalogue)

BOOST_AUTO_TEST_CASE(every_coefficient_answers_the_results_that_its_help_lists) {
    const Workbook workbook = two_raters();
    for (const CoefficientName& name : coefficient_names()) {
        const Rows help = workbook.table(call_of(name, "help"));
        // With these, no result lacks its condition.
        const std::string binary = takes_measurements(name.value) ? "" : R"(;"category";1;"benchmark";"altman")";
        for (const auto& result : analysis_results()) {
            const std::string options = binary + (result.word == "z" || result.word == "p" ? R"(;"null";0.1)" : "");
            const std::string formula = call_of(name, result.word, options);
            const std::string shown = workbook.shown(formula);
            const bool listed = std::ranges::any_of(help, [&](const auto& row) {
                return row[0] == Value("result") && row[1] == Value(std::string(result.word));
            });
            BOOST_TEST((listed ? !shown.starts_with('#') && !shown.starts_with("Err:") : shown == "#N/A"),
                       formula << " gives " << shown);
        }
    }
}

// Calc would repeat a single row or column down an oversized array range.
BOOST_AUTO_TEST_CASE(tables_have_two_rows_and_columns_and_a_header_in_each_language) {
    const Workbook workbook = two_raters();
    for (const CoefficientName& name : coefficient_names()) {
        for (const char* result : {"summary", "table", "steps", "subjects", "disagreements", "raters", "pairs",
                                   "groups", "coefficients", "help"}) {
            BOOST_TEST_CONTEXT(call_of(name, result)) {
                const Rows english = workbook.table(call_of(name, result));
                const Rows dutch = workbook.table(call_of(name, result, R"(;"language";"nl")"));
                BOOST_TEST(english.size() >= 2U);
                BOOST_TEST(english.front().size() >= 2U);
                BOOST_TEST(dutch.size() == english.size());
                BOOST_TEST(to_string({dutch.front()}) != to_string({english.front()}));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(equal_values_form_a_majority_among_very_many_different_ones) {
    Rows data;
    for (int i = 0; i < 6000; ++i) {
        data.push_back({i + 0.1, i + 0.2, i + 0.3});
    }
    data.push_back({5.5, 5.5, 600.5});
    const Workbook workbook(data);
    BOOST_TEST(to_string({{workbook.table(R"(KRIPPALPHA(data;"interval";"subjects"))").back()[3]}}) == "5.5");
    BOOST_TEST(to_string({{workbook.table(R"(KRIPPALPHA(data;"interval";"disagreements"))")[1][2]}}) == "5.5");
}

BOOST_AUTO_TEST_CASE(only_check_and_help_follow_the_interface_language) {
    Workbook workbook = two_raters();
    const std::string sentence = workbook.shown(R"(COHENKAPPA.RAW(data;;"apa"))");
    workbook.set_interface_language(Language::dutch);
    BOOST_TEST(workbook.shown(R"(COHENKAPPA.RAW(data;;"apa"))") == sentence);
    BOOST_TEST(workbook.shown(R"(COHENKAPPA.RAW(data;;"summary"))") == "Figure");
    BOOST_TEST(workbook.shown(R"(COHENKAPPA.RAW(data;;"help"))") == "Soort");
    BOOST_TEST(workbook.shown(R"(COHENKAPPA.RAW(data;;"check"))").starts_with("OK. Gelezen als"));
    BOOST_TEST(workbook.shown(R"(COHENKAPPA.RAW(data;;"check";"language";"en"))").starts_with("OK. Read as"));
}

BOOST_AUTO_TEST_SUITE_END()
