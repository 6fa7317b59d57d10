#include "tests/support/cases.hpp"
#include "tests/support/workbook.hpp"

#include <boost/test/unit_test.hpp>

#include <filesystem>

using namespace agreement::testing;

BOOST_AUTO_TEST_SUITE(cases)

BOOST_AUTO_TEST_CASE(every_case_file_holds) {
    std::size_t files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(AGREEMENT_SOURCE_DIR "/tests/data")) {
        if (entry.path().extension() == ".cases") {
            ++files;
            const CaseReport report = run_cases(data_file(entry.path().filename().string()));
            BOOST_TEST(report.checks > 0U, entry.path().filename() << " checks nothing");
            for (const std::string& failure : report.failures) {
                BOOST_ERROR(entry.path().filename().string() << ' ' << failure);
            }
        }
    }
    BOOST_TEST(files > 0U);
}

BOOST_AUTO_TEST_CASE(a_wrong_outcome_is_a_failure) {
    const CaseReport report = run_cases("@data 4;1|1;4\n"
                                        "COHENKAPPA(data) => is 0.6\n"
                                        "  => is 0.61\n"
                                        "  => is #VALUE!\n"
                                        "  => lacks anything\n"
                                        "COHENKAPPA(data;;\"check\") => refuses table\n"
                                        "  => ok counts\n"
                                        "COHENKAPPA(data;;\"table\") => row 1 ¦ 4 ¦ 2\n"
                                        "  => rows *\n");
    BOOST_TEST(report.checks == 8U);
    BOOST_TEST(report.failures.size() == 7U);
}

BOOST_AUTO_TEST_SUITE_END()
