#include "addin/cells/limits.hpp"
#include "addin/functions/function.hpp"
#include "tests/support/workbook.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <functional>

using namespace agreement;
using namespace agreement::testing;

namespace {

constexpr std::size_t sheet_height = 1'048'576;
constexpr std::size_t sheet_width = 16'384;

Rows filled(std::size_t height, std::size_t width, const std::function<Value(std::size_t, std::size_t)>& cell) {
    Rows range(height);
    for (std::size_t i = 0; i < height; ++i) {
        for (std::size_t j = 0; j < width; ++j) {
            range[i].push_back(cell(i, j));
        }
    }
    return range;
}

Value alternating(std::size_t row, std::size_t /*column*/) {
    return row % 2 == 0 ? "yes" : "no";
}

void require_past_limit(const Workbook& workbook, const std::string& function, const std::string& options,
                        const std::string& cause) {
    BOOST_TEST(workbook.shown(function + "(data;;" + options + ")") == "#NUM!");
    const std::string check = workbook.shown(function + R"((data;;"check")" + options + ")");
    BOOST_TEST(check.find(cause) != std::string::npos, check);
}

} // namespace

BOOST_AUTO_TEST_SUITE(size_limits, *boost::unit_test::tolerance(1e-9))

BOOST_AUTO_TEST_CASE(categories) {
    const auto own_code = [](std::size_t row, std::size_t) { return "code " + std::to_string(row / 3); };
    BOOST_TEST(Workbook(filled(3 * limits::categories, 2, own_code)).number("COHENKAPPA.RAW(data)") == 1.0);
    require_past_limit(Workbook(filled(3 * limits::categories + 3, 2, own_code)), "COHENKAPPA.RAW", "",
                       "10000 categories");
}

BOOST_AUTO_TEST_CASE(different_texts_are_fine_as_names_but_not_as_ratings) {
    const Workbook workbook(filled(limits::different_texts + 20'000, 3, [](std::size_t row, std::size_t column) {
        return column == 0 ? Value("text " + std::to_string(row)) : alternating(row, column);
    }));
    BOOST_TEST(workbook.number(R"(COHENKAPPA.RAW(data;;"n"))") == 120'000.0);
    require_past_limit(workbook, "FLEISSKAPPA.RAW", R"(;"ids";FALSE;"raters";{1;2})", "categories");
}

BOOST_AUTO_TEST_CASE(long_data_is_told_from_raters_who_disagree_at_any_size) {
    const Workbook named(filled(limits::different_texts + 20'000, 3, [](std::size_t row, std::size_t column) {
        return column == 0 ? Value("text " + std::to_string(row)) : static_cast<double>(row % (column == 1 ? 7 : 11));
    }));
    BOOST_TEST(named.number(R"(COHENKAPPA.RAW(data;;"n"))") == 120'000.0);
    const Workbook shuffled(filled(30'000, 3, [](std::size_t row, std::size_t column) {
        const std::size_t place = row * 7919 % 30'000;
        return static_cast<double>(column == 0 ? place / 3 : column == 1 ? place % 3 : place / 3 % 4);
    }));
    BOOST_TEST(shuffled.shown("ICC(data)") == "#VALUE!");
    BOOST_TEST(shuffled.number(R"(ICC(data;;;"layout";"long"))") == 1.0);
}

BOOST_AUTO_TEST_CASE(equal_measurements_are_one_category_however_many_there_are) {
    const Workbook workbook(
        filled(3000, 2, [](std::size_t row, std::size_t) { return 0.5 + static_cast<double>(row * 7 % 1500); }));
    BOOST_TEST(workbook.number(R"(KRIPPALPHA(data;"interval";"ncategories"))") == 1500.0);
    BOOST_TEST(workbook.table(R"(KRIPPALPHA(data;"interval";"categories"))").size() == 1501U);
}

BOOST_AUTO_TEST_CASE(a_word_among_many_measurements_is_named) {
    const Workbook workbook(filled(limits::categories, 2, [](std::size_t row, std::size_t column) {
        return row == 3 && column == 1 ? Value("12 cm") : 0.25 + static_cast<double>(2 * row + column);
    }));
    BOOST_TEST(workbook.shown(R"(ICC(data;;"check"))").starts_with("Row 4, column 2: “12 cm” is not a number"));
}

BOOST_AUTO_TEST_CASE(counts) {
    BOOST_TEST(Workbook("1e12;25e10|25e10;1e12").number("COHENKAPPA(data)") == 0.6);
    require_past_limit(Workbook("1e15;1|1;1e15"), "COHENKAPPA", "", "Row 1, column 1");
    BOOST_TEST(Workbook("1e9;0|0;1e9").number("FLEISSKAPPA(data)") == 1.0);
    require_past_limit(Workbook("1e9;1|1;1e9"), "FLEISSKAPPA", "", "ratings");
    require_past_limit(Workbook("1e15;0|0;1e15"), "FLEISSKAPPA", "", "Row 1, column 1");
    BOOST_TEST(Workbook("1e12;25e10|25e10;1e12").number(R"(COHENKAPPA(data;;"lower";"interval";"bootstrap"))") >
               0.59999);
}

BOOST_AUTO_TEST_CASE(raters) {
    const auto by_subject = [](std::size_t, std::size_t column) { return alternating(column, 0); };
    const std::string in_rows = R"(;"transpose";TRUE)";
    BOOST_TEST(Workbook(filled(limits::raters, 4, by_subject)).number("FLEISSKAPPA.RAW(data;;" + in_rows + ")") == 1.0);
    require_past_limit(Workbook(filled(limits::raters + 1, 4, by_subject)), "FLEISSKAPPA.RAW", in_rows, "20000 raters");
}

BOOST_AUTO_TEST_CASE(every_column_of_a_sheet_can_be_a_named_rater) {
    const Rows range = filled(6, sheet_width, [](std::size_t row, std::size_t column) {
        return row == 0 ? Value("worker " + std::to_string(column)) : alternating(row, column);
    });
    Workbook workbook(range);
    workbook.set("names", {range.front()});
    BOOST_TEST(workbook.number(R"(KRIPPALPHA(data;;"nraters"))") == 16'384.0);
    BOOST_TEST(workbook.number(R"(KRIPPALPHA(data;;"nraters";"raters";names))") == 16'384.0);
    require_past_limit(workbook, "LIGHTKAPPA", "", "too many together");
}

BOOST_AUTO_TEST_CASE(groups) {
    Workbook workbook(filled(2 * limits::groups + 2, 2, alternating));
    workbook.set("sites", filled(2 * limits::groups + 2, 1,
                                 [](std::size_t row, std::size_t) { return "site " + std::to_string(row / 2); }));
    require_past_limit(workbook, "COHENKAPPA.RAW", R"(;"by";sites;"group";"site 1")", "1000 groups");
}

BOOST_AUTO_TEST_CASE(resamples) {
    require_past_limit(Workbook("4;1|1;4"), "COHENKAPPA", R"(;"resamples";1000001)", "1000000");
    const Workbook measured(filled(
        20'000, 2, [](std::size_t row, std::size_t column) { return 0.5 + static_cast<double>(row * (column + 1)); }));
    BOOST_TEST(measured.shown(R"(ICC(data;;"lower";"interval";"bootstrap";"resamples";1000000))") == "#NUM!");
}

BOOST_AUTO_TEST_CASE(all_rows_of_a_sheet_by_ten_raters) {
    // In every row nine raters agree and one differs, and both labels are equally common: kappa is (.8 - .5) / .5.
    std::vector<Grid> arguments{{sheet_height, 10, {}, {u"yes", u"no"}}, {}, {}};
    for (std::size_t row = 0; row < sheet_height; ++row) {
        for (std::size_t column = 0; column < 10; ++column) {
            arguments[0].cells.push_back(Cell::of_text((row % 2 == 0) == (column == row % 10) ? 0 : 1));
        }
    }
    const Function& fleiss = *std::ranges::find(catalogue(), "FLEISSKAPPA.RAW", &Function::name);
    BOOST_TEST(evaluate(fleiss, {arguments, {}}).cells.front().number() == 0.6);
}

BOOST_AUTO_TEST_CASE(too_many_pairs_of_ratings_refuse_only_what_goes_through_them) {
    const Workbook workbook(filled(10, sheet_width, alternating));
    BOOST_TEST(workbook.shown(R"(FLEISSKAPPA.RAW(data;;"raters"))") == "#NUM!");
    BOOST_TEST(workbook.number("FLEISSKAPPA.RAW(data)") == 1);
}

BOOST_AUTO_TEST_SUITE_END()
