#include "tests/support/studies.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

using namespace agreement::testing;

namespace {

constexpr std::uint64_t rounds = 150;
constexpr std::array categorical_functions{"FLEISSKAPPA.RAW", "KRIPPALPHA",   "GWETAC",          "CONGERKAPPA",
                                           "LIGHTKAPPA",      "BRENNANKAPPA", "PERCENTAGREEMENT"};

/// A function with its weights, on a range with its options.
struct Formula {
    std::string function;
    std::string weights;
    Rows range;
    std::string options = {};

    [[nodiscard]] std::string text(const std::string& result) const {
        return function + "(data;" + (function == "KENDALLW" ? "" : '"' + weights + "\";") + '"' + result + '"' +
               options + ")";
    }
};

void require_same(const Formula& plain, const Formula& other) {
    const Workbook first(plain.range);
    const Workbook second(other.range);
    for (const char* result : {"value", "lower", "n"}) {
        const std::string expected = first.shown(plain.text(result));
        const bool is_close = std::abs(first.number(plain.text(result)) - second.number(other.text(result))) < 1e-7;
        if (!is_close &&
            ((expected != "#DIV/0!" && expected != "#N/A") || second.shown(other.text(result)) != expected)) {
            BOOST_ERROR(other.text(result) << " is not " << expected << " on " << to_string(other.range) << ": "
                                           << second.shown(other.text("check")));
            return;
        }
    }
    BOOST_TEST(first.number(plain.text("n")) > 0);
}

DrawnStudy draw_categorical(Dice& dice, std::size_t raters, double missing) {
    const auto kind = static_cast<Ratings>(dice.between(0, 2));
    return draw_study(dice, {kind, dice.between(18, 60), raters, missing});
}

/// Writes the same things in other ways: other letter case, stray spaces, numbers as text.
void respell(Dice& dice, Rows& range) {
    const char mark = dice.chance(0.5) ? ',' : '.';
    for (Line& row : range) {
        for (Value& cell : row) {
            if (!dice.chance(0.3)) {
                continue;
            }
            std::string text = to_string({{cell}});
            if (std::holds_alternative<double>(cell)) {
                std::ranges::replace(text, '.', mark);
            }
            std::ranges::transform(text, text.begin(),
                                   [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
            cell = dice.pick(std::array{"", " "}) + text + dice.pick(std::array{"", " ", "\u00A0"});
        }
    }
}

/// For a range of numbers with a header and names.
void add_totals(Dice& dice, Rows& range) {
    const std::string word = dice.pick(std::array{"Total", "Totaal", "Sum", "Summe", "Total Result"});
    for (int side = 0; side < 2; ++side) {
        if (dice.chance(0.7)) {
            for (Line& row : range) {
                double sum = 0;
                std::for_each(row.begin() + 1, row.end(),
                              [&](const Value& cell) { sum += std::isnan(number_of(cell)) ? 0 : number_of(cell); });
                row.push_back(&row == range.data() ? Value(word) : Value(sum));
            }
        }
        range = transposed(range);
    }
}

/// Adds any of: empty rows inside, a title, a note below, and margins. May put the raters in rows.
void surround(Dice& dice, Formula& formula, bool has_header) {
    Rows& range = formula.range;
    for (std::size_t count = has_header ? dice.between(0, 2) : 0; count > 0; --count) {
        range.emplace(range.begin() + static_cast<std::ptrdiff_t>(dice.between(1, range.size())));
    }
    if (has_header && dice.chance(0.3)) {
        range.insert(range.begin(), {"Exported", 45000.0});
    }
    if (dice.chance(0.5)) {
        range.insert(range.begin(), dice.between(0, 1), Line());
        range.insert(range.begin(), {dice.pick(std::array{"Pilot study, second round", "Resultaten van de codering"})});
    }
    if (dice.chance(0.3)) {
        range.insert(range.end(), {{}, {"Source: own data"}});
    }
    if (dice.chance(0.4)) {
        range.insert(range.begin(), 1, Line());
        std::ranges::for_each(range, [](Line& row) { row.emplace(row.begin()); });
    }
    range.resize(range.size() + dice.between(0, 3), Line(dice.between(0, 12)));
    if (dice.chance(0.25)) {
        range = transposed(range);
        formula.options += R"(;"transpose";TRUE)";
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(properties)

BOOST_AUTO_TEST_CASE(the_order_of_subjects_changes_nothing) {
    for (std::uint64_t seed = 0; seed < rounds; ++seed) {
        Dice dice(seed);
        const bool measured = dice.chance(0.3);
        const std::size_t raters = dice.between(2, 5);
        const DrawnStudy study =
            measured ? draw_study(dice, {Ratings::measurements, 30, raters}) : draw_categorical(dice, raters, 0.1);
        const Formula plain{measured ? dice.pick(std::array{"ICC", "KENDALLW"}) : dice.pick(categorical_functions), "",
                            study.ratings};
        Formula shuffled = plain;
        dice.shuffle(shuffled.range);
        require_same(plain, shuffled);
    }
}

BOOST_AUTO_TEST_CASE(renaming_nominal_labels_changes_nothing) {
    for (std::uint64_t seed = 0; seed < rounds; ++seed) {
        Dice dice(seed);
        const DrawnStudy study = draw_categorical(dice, dice.between(2, 5), 0.1);
        Line names = rows("oak;Élm;ash tree;ясень;松;yew;fir;lime;box;pine").front();
        dice.shuffle(names);
        const Formula plain{dice.pick(categorical_functions), "", study.ratings};
        Formula renamed = plain;
        for (Line& row : renamed.range) {
            for (Value& cell : row) {
                const auto place = static_cast<std::size_t>(std::ranges::find(study.scale, cell) - study.scale.begin());
                cell = place < study.scale.size() ? names[place] : cell;
            }
        }
        require_same(plain, renamed);
    }
}

BOOST_AUTO_TEST_CASE(all_four_layouts_agree) {
    for (std::uint64_t seed = 0; seed < rounds; ++seed) {
        Dice dice(seed);
        const DrawnStudy study = draw_categorical(dice, 2, 0);
        const std::string function =
            dice.pick(std::array{"FLEISSKAPPA.RAW", "KRIPPALPHA", "GWETAC", "SCOTTPI", "BRENNANKAPPA"});
        const std::string weights = dice.pick(std::array{"", "ordinal"});
        const std::string scale = R"(;"categories";{)" + to_string({study.scale}) + "}";
        const Formula plain{function, weights, study.ratings, scale};
        require_same(plain, {function, weights, as_counts(dice, study, {true, true}), scale + R"(;"layout";"counts")"});
        require_same(plain, {function, weights, as_table(dice, study, {true, true}), scale + R"(;"layout";"table")"});
        require_same(plain, {function, weights, as_long(dice, study, true), scale + R"(;"layout";"long")"});
    }
}

BOOST_AUTO_TEST_CASE(swapping_cohens_raters_changes_nothing) {
    for (std::uint64_t seed = 0; seed < rounds; ++seed) {
        Dice dice(seed);
        const DrawnStudy study = draw_study(dice, {Ratings::codes, dice.between(18, 60), 2});
        const std::string weights = dice.pick(std::array{"", "linear", "quadratic"});
        Formula swapped{"COHENKAPPA.RAW", weights, study.ratings};
        std::ranges::for_each(swapped.range, std::ranges::reverse);
        require_same({"COHENKAPPA.RAW", weights, study.ratings}, swapped);
        const Rows table = as_table(dice, study, {true, true});
        require_same({"COHENKAPPA", weights, table}, {"COHENKAPPA", weights, transposed(table)});
    }
}

BOOST_AUTO_TEST_CASE(untidy_ratings_equal_the_clean_range) {
    for (std::uint64_t seed = 0; seed < 10 * rounds; ++seed) {
        Dice dice(seed);
        const auto kind = static_cast<Ratings>(dice.between(0, 3));
        const DrawnStudy study =
            draw_study(dice, {kind, dice.between(21, 60), dice.between(2, 6), dice.chance(0.5) ? 0.1 : 0});
        const bool measured = kind == Ratings::measurements;
        const std::string function =
            measured ? dice.pick(std::array{"ICC", "KENDALLW", "KRIPPALPHA"}) : dice.pick(categorical_functions);
        const std::string weights = measured && function == "KRIPPALPHA" ? "interval" : "";
        const Edges edges{dice.chance(0.7), dice.chance(0.6)};
        Formula untidy{function, weights, as_ratings(dice, study, edges)};
        if (measured && edges.names) {
            // Bare subject numbers beside measurements are ambiguous.
            if (edges.header) {
                untidy.range[0][0] = "Nr";
            } else {
                untidy.options = R"(;"ids";TRUE)";
            }
        }
        if (measured || kind == Ratings::codes) {
            for (Line& row : std::span(untidy.range).subspan(edges.header ? 1 : 0)) {
                std::ranges::replace(row, Value(), Value(dice.pick(std::array{"NA", "n.v.t.", "-", "?", ""})));
            }
            if (edges.header && edges.names && dice.chance(0.5)) {
                add_totals(dice, untidy.range);
            }
        }
        respell(dice, untidy.range);
        surround(dice, untidy, edges.header);
        require_same({function, weights, study.ratings}, untidy);
    }
}

BOOST_AUTO_TEST_CASE(untidy_counts_tables_and_long_data_equal_the_clean_range) {
    for (std::uint64_t seed = 0; seed < 10 * rounds; ++seed) {
        Dice dice(seed);
        const std::string layout = dice.pick(std::array{"counts", "table", "long"});
        const DrawnStudy study = draw_categorical(dice, layout == "table" ? 2 : dice.between(2, 5), 0);
        const std::string function = layout == "counts" ? "FLEISSKAPPA.RAW" : "CONGERKAPPA";
        const bool is_worded = std::holds_alternative<std::string>(study.scale.front());
        const Edges edges{true, layout == "table" || !is_worded || dice.chance(0.6)};
        Formula untidy{function, "",
                       layout == "counts"  ? as_counts(dice, study, edges)
                       : layout == "table" ? as_table(dice, study, edges)
                                           : as_long(dice, study, true),
                       R"(;"layout";")" + layout + '"'};
        if (layout != "long" && edges.names && dice.chance(0.5)) {
            add_totals(dice, untidy.range);
        }
        if (layout != "long" && dice.chance(0.3)) {
            for (Line& row : std::span(untidy.range).subspan(1)) {
                std::replace(row.begin() + (edges.names ? 1 : 0), row.end(), Value(0.0), Value());
            }
        }
        respell(dice, untidy.range);
        surround(dice, untidy, true);
        require_same({function, "", study.ratings}, untidy);
    }
}

BOOST_AUTO_TEST_SUITE_END()
