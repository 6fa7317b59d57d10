#include "addin/uno/api.hpp"

#include <boost/test/unit_test.hpp>
#include <boost/test/unit_test_monitor.hpp>

namespace {

/// UNO's exceptions aren't standard ones, so Boost.Test would not show their message.
struct ShowUnoFailures {
    ShowUnoFailures() {
        boost::unit_test::unit_test_monitor.register_exception_translator<css::uno::Exception>(
            [](const css::uno::Exception& error) {
                BOOST_FAIL("UNO exception: " << agreement::to_utf8(error.Message));
            });
    }
};

} // namespace

BOOST_TEST_GLOBAL_CONFIGURATION(ShowUnoFailures);
