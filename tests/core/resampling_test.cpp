#include "core/inference/bootstrap.hpp"
#include "core/inference/multinomial.hpp"
#include "tests/core/samples.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <system_error>
#include <thread>

using namespace agreement;
using namespace agreement::testing;

BOOST_AUTO_TEST_SUITE(resampling)

BOOST_AUTO_TEST_CASE(draws_have_multinomial_moments) {
    constexpr int draws = 20'000;
    // Subject by subject with equal and unequal chances, and through one and several layers of Poisson counts.
    for (const std::vector<double>& weights :
         std::vector<std::vector<double>>{{1, 1, 1}, {7, 2, 1}, {60, 39, 1}, {5000, 3000, 7}, {6e11, 4e11, 3}}) {
        BOOST_TEST_INFO_SCOPE("first weight " << weights[0]);
        const double subjects = weights[0] + weights[1] + weights[2];
        const Multinomial multinomial(weights);
        RandomEngine engine(1);
        std::vector<double> counts(3);
        std::vector<double> sums(3);
        std::vector<double> squares(3);
        int wrong_totals = 0;
        for (int draw = 0; draw < draws; ++draw) {
            multinomial.draw(engine, counts);
            wrong_totals += counts[0] + counts[1] + counts[2] == subjects ? 0 : 1;
            for (std::size_t k = 0; k < 3; ++k) {
                const double score = (counts[k] - weights[k]) / std::sqrt(weights[k] * (1 - weights[k] / subjects));
                sums[k] += score;
                squares[k] += score * score;
            }
        }
        BOOST_TEST(wrong_totals == 0);
        // Three counts with a fixed sum have no covariance that their variances don't settle.
        for (std::size_t k = 0; k < 3; ++k) {
            CHECK_SAME(sums[k] / draws, 0, 0.03);
            CHECK_SAME(squares[k] / draws, 1, 0.05);
        }
    }
}

// Saved workbooks show limits that rest on these draws.
BOOST_AUTO_TEST_CASE(draws_are_pinned) {
    const auto drawn = [](const std::vector<double>& weights) {
        RandomEngine engine(1);
        std::vector<double> counts(weights.size());
        Multinomial(weights).draw(engine, counts);
        return counts;
    };
    BOOST_TEST(drawn({1, 1, 1, 1, 1}) == std::vector<double>({3, 1, 1, 0, 0}), boost::test_tools::per_element());
    BOOST_TEST(drawn({9, 4, 2}) == std::vector<double>({8, 6, 1}), boost::test_tools::per_element());
    BOOST_TEST(drawn({50'000, 300, 2}) == std::vector<double>({50'014, 286, 2}), boost::test_tools::per_element());
    const Sample essays = square_table(3, {14, 3, 1, 2, 13, 4, 0, 2, 11});
    const Interval limits = Bootstrap(essays, method_of(Coefficient::cohen, 3), {}).percentile(0.95);
    CHECK_SAME(limits.lower, 0.451258, 1e-6);
    CHECK_SAME(limits.upper, 0.815841, 1e-6);
}

BOOST_AUTO_TEST_CASE(limits_depend_on_the_seed_but_not_on_threads_or_the_order_of_subjects) {
    for (const Method& method : all_methods(4, 3)) {
        BOOST_TEST_INFO_SCOPE(described(method));
        const Sample sample = usable(synthetic(60, 3, 0.1), method);
        std::vector<std::uint32_t> backwards = usable_rows(sample, method);
        std::ranges::reverse(backwards);
        const auto limits = [&](const Sample& rows, std::uint32_t seed, unsigned threads) {
            const Interval interval = Bootstrap(rows, method, {100, seed, threads}).percentile(0.9);
            return std::vector{interval.lower, interval.upper};
        };
        const std::vector<double> first = limits(sample, 1, 1);
        BOOST_TEST(limits(sample, 1, 3) == first);
        BOOST_TEST(limits(select_rows(sample, backwards), 1, 2) == first);
        BOOST_TEST(limits(sample, 2, 1) != first);
    }
}

#ifdef __GLIBC__
BOOST_AUTO_TEST_CASE(threads_that_cannot_start_leave_their_work_to_the_caller) {
    const Sample sample = synthetic(60, 3, 0);
    const auto lower = [&](unsigned threads) {
        return Bootstrap(sample, method_of(Coefficient::fleiss, 4), {100, 1, threads}).percentile(0.9).lower;
    };
    pthread_attr_t usual;
    pthread_attr_t past_all_memory;
    pthread_getattr_default_np(&usual);
    pthread_attr_init(&past_all_memory);
    pthread_attr_setstacksize(&past_all_memory, SIZE_MAX / 4);
    pthread_setattr_default_np(&past_all_memory);
    BOOST_CHECK_THROW(std::thread([] {}).join(), std::system_error);
    double found = undefined;
    BOOST_CHECK_NO_THROW(found = lower(4));
    pthread_setattr_default_np(&usual);
    pthread_attr_destroy(&past_all_memory);
    pthread_attr_destroy(&usual);
    BOOST_TEST(found == lower(1));
}
#endif

BOOST_AUTO_TEST_CASE(a_share_of_agreements_gets_the_binomial_quantiles) {
    // Of 40 draws at 0.8, 1.9% have at most 26 and 4.3% at most 27; 97.2% at most 36 and 99.2% at most 37.
    const Sample sample = square_table(2, {20, 5, 3, 12});
    const Interval limits = Bootstrap(sample, method_of(Coefficient::percent, 2), {100'000}).percentile(0.95);
    CHECK_SAME(limits.lower, 27.0 / 40, 1e-12);
    CHECK_SAME(limits.upper, 37.0 / 40, 1e-12);
}

BOOST_AUTO_TEST_CASE(too_much_work_is_refused) {
    BOOST_CHECK_THROW(Bootstrap(synthetic(20'000, 10, 0), method_of(Coefficient::conger, 4), {1'000'000}),
                      TooMuchResampling);
}

BOOST_AUTO_TEST_SUITE_END()
