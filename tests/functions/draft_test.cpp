#include "addin/report/proposal/draft.hpp"
#include "tests/support/workbook.hpp"

#include <boost/test/unit_test.hpp>

using namespace agreement;
using namespace agreement::testing;

namespace {

/// The data stands from C5 on, and H1:H3 holds a scale.
Draft draft_for(std::string_view data, const Choices& given = {}) {
    const PreparedCall ranges = Workbook(data).set("scale", rows("lo|mid|hi")).prepare("FLEISSKAPPA(data;scale)");
    const SourceFinder find = [&](std::string_view name) {
        return name == "H1:H3" ? std::optional(Source{"$H$1:$H$3", &ranges.grids[1]}) : std::nullopt;
    };
    return draft_report({"DATA", ranges.grids.data(), 4, 2}, given, find, Stage::finished);
}

std::string proposed_for(std::string_view data, const Choices& given = {}) {
    const Draft draft = draft_for(data, given);
    return choice_of(draft.choices, "layout") + " " + choice_of(draft.choices, "coefficient") +
           (draft.is_sound ? "" : ", refused");
}

constexpr std::string_view graded = "Ann;Bob|lo;lo|mid;hi|hi;hi|mid;mid|lo;mid|hi;hi";

} // namespace

BOOST_AUTO_TEST_SUITE(draft)

BOOST_AUTO_TEST_CASE(ratings_get_the_coefficient_for_their_raters) {
    BOOST_TEST(proposed_for(graded) == "ratings cohen");
    BOOST_TEST(proposed_for("1;1;2|2;2;2|3;3;1|1;1;1|2;3;3|3;3;3|1;2;1") == "ratings fleiss");
    BOOST_TEST(proposed_for("0;0|1;1|1;0|1;1|0;0|0;1") == "ratings cohen");
    BOOST_TEST(proposed_for("a;a;a|b;b;|a;b;a|b;b;b") == "ratings alpha");
    BOOST_TEST(proposed_for("Item;Rater 1;Rater 2|x;a;a|y;b;b|z;a;b") == "ratings cohen");
    BOOST_TEST(proposed_for("1;1;99|2;2;2|3;3;1|1;1;1|2;3;3", {{"missing", "99"}}) == "ratings alpha");
    BOOST_TEST(proposed_for("1;1;99|2;2;2|3;98;1|1;1;1|2;3;3", {{"missing", "99;98"}}) == "ratings alpha");
}

BOOST_AUTO_TEST_CASE(measurements_are_told_from_numbered_codes) {
    BOOST_TEST(proposed_for("9;2;5;8|6;1;3;2|8;4;6;8|7;1;2;6|10;5;6;9|6;2;4;7") == "ratings icc");
    BOOST_TEST(proposed_for("1.5;1.7|2.25;2.1|9.5;9|4.4;4.5|3.1;3.3") == "ratings icc");
    BOOST_TEST(proposed_for("1.5;1.7;1.6|2.25;2.1;|9.5;9;9.1|4.4;4.5;4") == "ratings alpha");
    BOOST_TEST(proposed_for("3;3|1;1|9;9|4;4|7;7|2;5|8;8|6;6|3;3|5;5") == "ratings cohen");
}

BOOST_AUTO_TEST_CASE(tables_counts_and_long_data_are_recognised) {
    BOOST_TEST(proposed_for(";Low;High|Low;20;5|High;10;15") == "table cohen");
    BOOST_TEST(proposed_for("14;3;1|2;13;4|0;2;11") == "table cohen");
    BOOST_TEST(proposed_for(";1;2;3|1;14;3;1|2;2;13;4|3;0;2;11") == "table cohen");
    BOOST_TEST(proposed_for(";yes;no;Total|yes;20;5;25|no;10;15;25|Total;30;20;50") == "table cohen");
    BOOST_TEST(proposed_for("Post;pos;neu;neg|1;4;0;0|2;3;1;0|3;0;4;0|4;0;3;1|5;1;1;2") == "counts fleiss");
    BOOST_TEST(proposed_for("pos;neu;neg|4;0;0|3;1;0|0;4;0|0;3;2|1;1;2") == "counts fleiss");
    BOOST_TEST(proposed_for("1;1;1|1;1;1|1;1;1|1;1;1|0;1;0|1;1;1") == "ratings fleiss");
    BOOST_TEST(proposed_for("9;3;2|1;12;1|2;2;10|5;5;4|8;1;5") == "counts fleiss");
    BOOST_TEST(proposed_for("item;coder;label|1;Ann;a|1;Bob;a|2;Ann;b|2;Bob;a") == "long cohen");
    BOOST_TEST(proposed_for("1;1;2|1;2;2|2;1;1|2;2;1|3;1;2|3;2;1|4;1;1|4;2;1") == "long cohen");
    BOOST_TEST(proposed_for("item;coder;label|1;Ann;a|1;Ann;b|2;Ann;b|2;Bob;a") == "long cohen");
}

BOOST_AUTO_TEST_CASE(a_layout_is_proposed_and_a_chosen_one_stays) {
    constexpr std::string_view either = "1;0|0;1|1;0|0;1|1;0";
    constexpr std::string_view bare_counts = "2;0|0;2|1;1|2;0|0;2";
    BOOST_TEST(proposed_for(either) == "ratings cohen");
    BOOST_TEST(proposed_for(bare_counts) == "counts fleiss");
    BOOST_TEST(proposed_for(bare_counts, {{"layout", "ratings"}}) == "ratings cohen");
}

BOOST_AUTO_TEST_CASE(a_problem_has_its_address_and_a_way_out) {
    constexpr std::string_view with_a_dash = "Ann;Bob|a;a|b;-|b;b|a;b";
    BOOST_TEST(draft_for(with_a_dash).account.in(Language::english).ends_with(R"(Proposed: "missing";"-".)"));
    BOOST_TEST(draft_for("Ann;Bob|a;a|b;c|b;b|a;b", {{"categories", "a;b"}})
                   .account.in(Language::english)
                   .starts_with("Cell D7: "));
    BOOST_TEST(draft_for(with_a_dash, {{"missing", "-"}}).is_sound);

    constexpr std::string_view rising = "1;2;2|2;3;3|3;3;4|4;5;4|5;5;5";
    BOOST_TEST(draft_for(rising).account.in(Language::english).find("Column 1: read as subject names") !=
               std::string::npos);
    BOOST_TEST(proposed_for(rising, {{"ids", "true"}}) == "ratings cohen");
    BOOST_TEST(proposed_for(rising, {{"options", R"("ids";ONWAAR)"}}) == "ratings fleiss");
    BOOST_TEST(proposed_for(rising, {{"options", R"("raters";{2;3})"}}) == "ratings cohen");
}

BOOST_AUTO_TEST_CASE(a_scale_is_typed_or_pointed_at) {
    const auto stored_with = [](const char* scale) {
        return draft_for(graded, {{"weights", "linear"}, {"categories", scale}}).stored;
    };
    BOOST_TEST(stored_with("").empty());
    BOOST_TEST_REQUIRE(!stored_with("H1:H3").empty());
    for (const char* scale : {"lo;mid;hi", "lo, mid, hi", R"({"lo";"mid";"hi"})"}) {
        BOOST_TEST(stored_with(scale) == stored_with("H1:H3"));
    }
}

BOOST_AUTO_TEST_CASE(typed_text_stays_text_in_the_formula) {
    const std::string options = R"x(;"categories";$H$1:$H$3;"layout";"ratings";"missing";{"=1+1";"a"")&NOW()"}))x";
    BOOST_TEST(draft_for(graded, {{"categories", "H1:H3"}, {"missing", R"x(=1+1; a")&NOW())x"}}).formula ==
               R"(=IFERROR(COHENKAPPA.RAW(DATA;"";"stored")" + options + R"(;COHENKAPPA.RAW(DATA;"";"check")" +
                   options + ")");
}

BOOST_AUTO_TEST_SUITE_END()
