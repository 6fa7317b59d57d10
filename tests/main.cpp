#define BOOST_TEST_MODULE rater_agreement
#include <boost/test/unit_test.hpp>
