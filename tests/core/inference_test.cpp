#include "core/inference/comparison.hpp"
#include "core/inference/distributions.hpp"
#include "tests/core/samples.hpp"

#include <boost/test/unit_test.hpp>

#include <deque>
#include <limits>

using namespace agreement;
using namespace agreement::testing;

namespace {

/// Of the samples that have the coefficient, the percentage whose default interval holds the truth.
double percent_covered(const Population& population, std::size_t subjects, const Method& method) {
    RandomEngine engine(7);
    const Sampler sampler(population);
    const double truth = population.truth(method);
    double defined = 0;
    double covered = 0;
    while (defined < 1000) {
        const Sample sample = usable(sampler.draw(subjects, engine), method);
        if (const Fit fit(sample, method); !std::isnan(fit.value()) && fit.interval()) {
            ++defined;
            covered += fit.interval()->lower <= truth && truth <= fit.interval()->upper ? 1 : 0;
        }
    }
    return 100 * covered / defined;
}

/// Among groups from one population, of the studies that have a test.
double percent_false_alarms(const Population& population, std::size_t subjects, const Method& method,
                            std::size_t groups, const IntervalChoice& choice) {
    RandomEngine engine(7);
    const Sampler sampler(population);
    double tested = 0;
    double alarms = 0;
    while (tested < 1000) {
        std::deque<Sample> samples;
        std::deque<Fit> fits;
        std::vector<ComparedFit> studies;
        while (studies.size() < groups) {
            studies.push_back(
                {&fits.emplace_back(samples.emplace_back(sampler.draw(subjects, engine)), method, choice)});
        }
        const double p = equality_test(studies).p;
        tested += std::isnan(p) ? 0 : 1;
        alarms += p < 0.05 ? 1 : 0;
    }
    return 100 * alarms / tested;
}

} // namespace

BOOST_AUTO_TEST_SUITE(default_inference)

BOOST_AUTO_TEST_CASE(the_interval_holds_in_small_samples_with_a_rare_category) {
    const Population two{{0.85, 0.1, 0.05}, 2, 0.8};
    const Population with_gaps{{0.6, 0.3, 0.1}, 4, 0.9, Errors::near_miss, 0.25};
    for (const Population& population : {two, with_gaps}) {
        for (const Method& method : all_methods(3, population.raters)) {
            if (!takes_measurements(method.coefficient)) {
                BOOST_TEST(percent_covered(population, 15, method) >= 90, described(method));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(equal_groups_with_a_rare_category_seldom_differ) {
    const Population rare{{0.9, 0.1}, 2, 0.6};
    const Method cohen = method_of(Coefficient::cohen, 2);
    BOOST_TEST(percent_false_alarms(rare, 20, cohen, 4, {IntervalMethod::asymptotic}) > 20);
    for (const std::size_t subjects : {20, 50}) {
        for (const std::size_t groups : {2, 4}) {
            BOOST_TEST(percent_false_alarms(rare, subjects, cohen, groups, {}) <= 7.5);
        }
    }
}

BOOST_AUTO_TEST_CASE(in_large_samples_the_adjusted_figures_are_the_published_ones) {
    const std::array samples{synthetic(20'000, 2, 0, 1), synthetic(20'000, 2, 0, 2), synthetic(20'000, 2, 0, 3)};
    for (const Method& method : all_methods(4, 2)) {
        BOOST_TEST_INFO_SCOPE(described(method));
        const auto figures = [&](IntervalMethod kind) {
            std::deque<Fit> fits;
            std::vector<ComparedFit> studies;
            for (const Sample& sample : samples) {
                studies.push_back({&fits.emplace_back(sample, method, IntervalChoice{kind})});
            }
            return std::pair(difference(studies[0], studies[1], 0).interval, equality_test(studies));
        };
        const auto [published_limits, published_test] = figures(IntervalMethod::asymptotic);
        const auto [adjusted_limits, adjusted_test] = figures(IntervalMethod::adjusted);
        CHECK_SAME(adjusted_limits.lower, published_limits.lower, 5e-4);
        CHECK_SAME(adjusted_limits.upper, published_limits.upper, 5e-4);
        CHECK_SAME(adjusted_test.p, published_test.p, 0.02);
    }
}

BOOST_AUTO_TEST_CASE(the_score_is_the_critical_value_at_which_a_limit_is_reached) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (const Method& method : all_methods(4, 3)) {
            BOOST_TEST_INFO_SCOPE(described(method) << ", seed " << seed);
            const Sample sample = usable(synthetic(40, 3, 0.1, seed), method);
            const Fit fit(sample, method);
            const Interval limits = fit.adjusted()->limits(2.2);
            CHECK_SAME(fit.adjusted()->score(limits.lower), 2.2, 1e-8);
            CHECK_SAME(fit.adjusted()->score(limits.upper), -2.2, 1e-8);
        }
    }
}

BOOST_AUTO_TEST_CASE(subjects_rated_once_do_not_widen_the_interval) {
    for (const std::size_t twice : {20, 120}) {
        RandomEngine engine(3);
        const Sample all = Sampler({{0.4, 0.3, 0.2, 0.1}, 2, 0.6, Errors::guess, 0, 4}).draw(twice, engine);
        const Sample overlap = usable(all, method_of(Coefficient::cohen, 4));
        for (const Coefficient c : {Coefficient::fleiss, Coefficient::conger, Coefficient::gwet, Coefficient::brennan,
                                    Coefficient::percent}) {
            BOOST_TEST_INFO_SCOPE(described(method_of(c, 4)) << ", " << twice << " rated twice");
            const auto width = [&](const Sample& sample) {
                const Interval limits = *Fit(sample, method_of(c, 4)).interval();
                return limits.upper - limits.lower;
            };
            const bool ignores_shares = c == Coefficient::brennan || c == Coefficient::percent;
            CHECK_SAME(width(all) / width(overlap), 1, ignores_shares ? 1e-9 : 0.1);
        }
    }
}

BOOST_AUTO_TEST_CASE(no_argument_makes_a_distribution_throw) {
    using Limits = std::numeric_limits<double>;
    const std::array extremes{-1.0, 0.0, Limits::denorm_min(), 1e-300, 0.5, 1.0, 1e18, Limits::infinity(), undefined};
    for (const double x : extremes) {
        for (const double df : extremes) {
            BOOST_TEST_INFO_SCOPE(x << ", " << df);
            BOOST_CHECK_NO_THROW(student_test(x, df));
            BOOST_CHECK_NO_THROW(chi_squared_test(x, df));
            BOOST_CHECK_NO_THROW(student_critical(0.95, df));
            BOOST_CHECK_NO_THROW(fisher_test(2, x, df));
            BOOST_CHECK_NO_THROW(fisher_critical(0.95, x, df));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
