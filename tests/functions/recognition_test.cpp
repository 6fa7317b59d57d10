#include "tests/support/recognition.hpp"
#include "tests/support/shape_recognition.hpp"

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_CASE(clean_data_is_not_misread_and_seldom_refused) {
    const auto tallies = agreement::testing::measure_recognition(3000, 1);
    for (const std::string& range : tallies.at("clean").misread) {
        BOOST_ERROR("misread: " << range);
    }
    BOOST_TEST(100 * tallies.at("clean").refused.size() < tallies.at("clean").ranges);
    // A bare header 1, 2 above the counts of three raters can't be told from a subject, so check must point it out.
    for (const std::string& range : tallies.at("unmarked").misread) {
        BOOST_TEST(range.find("If these numbers are a header") != std::string::npos, "misread: " << range);
    }
}

BOOST_AUTO_TEST_CASE(twins_of_real_files_give_the_right_value_at_once_or_after_their_cure) {
    constexpr std::size_t ranges = 400;
    std::size_t unhelped = 0;
    for (const auto& [shape, tally] : agreement::testing::measure_shapes(ranges, 1)) {
        for (const auto* faults : {&tally.misread, &tally.wrong_cure, &tally.moved}) {
            for (const std::string& range : *faults) {
                BOOST_ERROR(shape << ": " << range);
            }
        }
        unhelped += tally.refused.size() + tally.no_cure.size() + tally.wrong_suggestion.size();
        BOOST_TEST(tally.ranges > 10U);
    }
    BOOST_TEST(50 * unhelped < ranges);
}
