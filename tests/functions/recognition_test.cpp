#include "tests/support/recognition.hpp"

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
