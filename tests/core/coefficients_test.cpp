#include "core/diagnostics/categories.hpp"
#include "core/diagnostics/pairs.hpp"
#include "core/diagnostics/two_raters.hpp"
#include "core/inference/fit.hpp"
#include "tests/core/samples.hpp"

#include <boost/test/unit_test.hpp>

using namespace agreement;
using namespace agreement::testing;

BOOST_AUTO_TEST_SUITE(published_values)

BOOST_AUTO_TEST_CASE(cohen_on_the_dermatologists_of_the_sas_manual) {
    const Sample sample = square_table(4, {10, 4, 1, 0, 5, 10, 12, 2, 2, 4, 12, 5, 0, 2, 6, 13});
    const Fit fit(sample, method_of(Coefficient::cohen, 4), {IntervalMethod::asymptotic});
    CHECK_SAME(fit.value(), 0.3449, 5e-5);
    CHECK_SAME(fit.standard_error(), 0.0724, 5e-5);
    CHECK_SAME(*fit.null_standard_error(), 0.0612, 5e-5);
    CHECK_SAME(fit.test(0).statistic, 5.6366, 5e-5);
    CHECK_SAME(fit.interval()->lower, 0.2030, 5e-5);
    CHECK_SAME(fit.interval()->upper, 0.4868, 5e-5);
}

// The figures are those of tests/data/reference.cases.
BOOST_AUTO_TEST_CASE(the_kappa_family_on_krippendorffs_example) {
    const Sample sample = ratings(5, "00.0 1121 2222 2222 1111 0123 3333 0010 1111 .444 ..00 ..2.");
    CHECK_SAME(value_of(sample, method_of(Coefficient::alpha, 5)), 0.743, 5e-4);
    CHECK_SAME(value_of(sample, method_of(Coefficient::alpha, 5, Metric::midrank)), 0.815, 5e-4);
    CHECK_SAME(value_of(sample, method_of(Coefficient::alpha, 5, Metric::quadratic)), 0.849, 5e-4);
    CHECK_SAME(value_of(sample, method_of(Coefficient::alpha, 5, Metric::ratio)), 0.797, 5e-4);
    CHECK_SAME(value_of(sample, method_of(Coefficient::fleiss, 5)), 0.76117, 5e-6);
    CHECK_SAME(value_of(sample, method_of(Coefficient::conger, 5)), 0.76282, 5e-6);
    CHECK_SAME(value_of(sample, method_of(Coefficient::gwet, 5)), 0.77544, 5e-6);
    CHECK_SAME(value_of(sample, method_of(Coefficient::brennan, 5)), 0.77273, 5e-6);
    CHECK_SAME(value_of(sample, method_of(Coefficient::percent, 5)), 0.81818, 5e-6);
    CHECK_SAME(Fit(sample, method_of(Coefficient::fleiss, 5), {IntervalMethod::asymptotic}).standard_error(), 0.1530,
               5e-5);
}

BOOST_AUTO_TEST_CASE(the_six_iccs_of_shrout_and_fleiss) {
    const Sample sample = ratings(10, "8147 5021 7357 6015 9458 5136");
    const auto icc = [&](IccModel model, bool averaged) {
        return Fit(sample, method_of(Coefficient::icc, 10, Metric::nominal, {model, averaged}));
    };
    CHECK_SAME(icc(IccModel::one_way, false).value(), 0.17, 5e-3);
    CHECK_SAME(icc(IccModel::agreement, false).value(), 0.29, 5e-3);
    CHECK_SAME(icc(IccModel::consistency, false).value(), 0.71, 5e-3);
    CHECK_SAME(icc(IccModel::one_way, true).value(), 0.44, 5e-3);
    CHECK_SAME(icc(IccModel::agreement, true).value(), 0.62, 5e-3);
    CHECK_SAME(icc(IccModel::consistency, true).value(), 0.91, 5e-3);
    // R's psych.
    CHECK_SAME(icc(IccModel::agreement, true).interval()->lower, 0.071, 5e-4);
    CHECK_SAME(icc(IccModel::agreement, true).interval()->upper, 0.927, 5e-4);
    CHECK_SAME(icc(IccModel::agreement, false).test(0).p, 0.000135, 5e-7);
}

BOOST_AUTO_TEST_CASE(the_other_coefficients_as_peers_compute_them) {
    const Sample panel = ratings(4, "001 111 232 333 010 221 003 122 332 000");
    // The mean of scikit-learn's cohen_kappa_score, and SciPy's friedmanchisquare.
    CHECK_SAME(value_of(panel, method_of(Coefficient::light, 4)), 0.382409, 5e-7);
    CHECK_SAME(value_of(panel, method_of(Coefficient::kendall, 4)), 0.752525, 5e-7);
    // NLTK's pi, and NumPy's moments.
    const Sample pair = without_rater(panel, 2);
    CHECK_SAME(value_of(pair, method_of(Coefficient::scott, 4)), 0.591837, 5e-7);
    CHECK_SAME(value_of(pair, method_of(Coefficient::lin, 4)), 0.896552, 5e-7);
}

BOOST_AUTO_TEST_CASE(a_large_sample_gives_the_truth_of_its_population) {
    const Population population{{0.6, 0.3, 0.1}, 2, 0.6, Errors::biased_rater, 0.2};
    RandomEngine engine(1);
    const Sample sample = distinct(Sampler(population).draw(200'000, engine));
    for (const Method& method : all_methods(3, 2)) {
        if (!takes_measurements(method.coefficient) && method.coefficient != Coefficient::light) {
            BOOST_TEST_INFO(described(method));
            CHECK_SAME(value_of(sample, method), population.truth(method), 0.008);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(influence)

BOOST_AUTO_TEST_CASE(is_the_derivative_to_the_weight_of_a_subject) {
    for (const std::uint32_t raters : {2U, 4U}) {
        for (const Method& method : all_methods(4, raters)) {
            BOOST_TEST_INFO_SCOPE(described(method));
            // So many subjects that a jackknife is a derivative too, and none of them rated just once.
            Sample sample = usable(usable(synthetic(25, raters, 0.15), method_of(Coefficient::alpha, 4)), method);
            for (std::size_t i = 0; i < sample.rows(); ++i) {
                sample.add_weight(i, 1e5 * static_cast<double>(1 + i % 3));
            }
            const auto estimator = make_estimator(sample, method);
            const std::vector<double> terms = estimator->influence();
            for (std::size_t i = 0; i < sample.rows(); ++i) {
                std::vector<double> weights(sample.weights().begin(), sample.weights().end());
                weights[i] += 10;
                const double above = estimator->value(weights);
                weights[i] -= 20;
                CHECK_SAME(terms[i], sample.subjects() * (above - estimator->value(weights)) / 20, 1e-3);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(of_measurements_is_the_jackknife) {
    const Sample sample = synthetic(12, 2, 0);
    for (const Method& method : all_methods(4, 2)) {
        if (method.coefficient == Coefficient::icc || method.coefficient == Coefficient::lin) {
            const std::vector<double> terms = make_estimator(sample, method)->influence();
            for (std::uint32_t i = 0; i < sample.rows(); ++i) {
                std::vector<std::uint32_t> others = usable_rows(sample, method);
                std::erase(others, i);
                BOOST_TEST_INFO(described(method));
                CHECK_SAME(terms[i], 11 * (value_of(sample, method) - value_of(select_rows(sample, others), method)),
                           1e-10);
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(shortcuts)

BOOST_AUTO_TEST_CASE(merging_equal_rows_changes_nothing) {
    for (const std::uint32_t raters : {2U, 3U}) {
        for (const Method& method : all_methods(4, raters)) {
            BOOST_TEST_INFO_SCOPE(described(method));
            const Sample sample = usable(synthetic(80, raters, 0.2), method);
            const Sample merged = condensed(sample, method.coefficient);
            BOOST_TEST(merged.rows() < sample.rows());
            CHECK_SAME(Fit(merged, method).value(), Fit(sample, method).value(), 1e-12);
            CHECK_SAME(Fit(merged, method).standard_error(), Fit(sample, method).standard_error(), 1e-12);
        }
    }
}

BOOST_AUTO_TEST_CASE(leaving_a_rater_out_equals_starting_anew) {
    // Samples this small often lose a category, a pair or all variation with the rater.
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Sample all = synthetic(2 + seed % 9, 3 + seed % 2, 0.2 * static_cast<double>(seed % 3), seed);
        for (const Method& method : all_methods(4, all.raters())) {
            const Sample sample = distinct(usable(all, method));
            const std::vector<double> without = make_estimator(sample, method)->without_each_rater();
            for (std::uint32_t rater = 0; rater < sample.raters(); ++rater) {
                BOOST_TEST_INFO(described(method) << ", seed " << seed);
                CHECK_SAME(without[rater], value_of(without_rater(sample, rater), method), 1e-10);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(leaving_a_subject_out_equals_starting_anew) {
    // In the smallest samples that often leaves one category, or a pair without subjects.
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        for (const Method& method : all_methods(4, 3)) {
            std::vector<std::uint32_t> row_of;
            const Sample each = usable(synthetic(2 + seed, 3, seed % 2 == 0 ? 0.3 : 0, seed), method);
            const Sample merged = distinct(each, &row_of);
            const std::vector<double> without = make_estimator(merged, method)->without_each_subject();
            for (std::uint32_t out = 0; out < each.rows(); ++out) {
                std::vector<std::uint32_t> others(each.rows());
                std::iota(others.begin(), others.end(), 0U);
                std::erase(others, out);
                BOOST_TEST_INFO(described(method) << ", seed " << seed);
                CHECK_SAME(without[row_of[out]], value_of(select_rows(each, others), method), 1e-9);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(each_pair_equals_its_two_columns) {
    // The large sample is tallied in tables; the small one in lists, on a scale that is cut down to what a pair uses.
    for (const auto& [subjects, categories] : {std::pair(200U, 4U), std::pair(12U, 60U)}) {
        Sample sample = synthetic(subjects, 3, 0.2);
        sample.set_categories(categories);
        for (const Method& method : all_methods(categories, 2)) {
            BOOST_TEST_INFO_SCOPE(described(method));
            std::size_t visits = 0;
            const auto check = [&](std::uint32_t first, std::uint32_t second, const Sample& shared) {
                const Sample two = usable(without_rater(sample, 3 - first - second), method_of(Coefficient::cohen, 4));
                CHECK_SAME(pair_value(shared, method), value_of(two, method), 1e-10);
                ++visits;
            };
            for_each_rater_pair(sample, check);
            for_each_pair_with(sample, 1, check);
            BOOST_TEST(visits == 5U);
        }
    }
}

BOOST_AUTO_TEST_CASE(splitting_off_a_code_equals_recoding) {
    const std::vector<CodeSet> sets{{0}, {0, 1}, {1, 2}, {2}};
    const std::vector<std::vector<std::uint32_t>> recodings{{0, 0, 1, 1}, {1, 0, 0, 1}, {1, 1, 0, 0}};
    for (const Method& method : all_methods(2, 4)) {
        BOOST_TEST_INFO_SCOPE(described(method));
        const Sample sample = condensed(usable(synthetic(60, 4, 0.2), method), method.coefficient);
        const CodeSplitter splitter(sample, sets, 3);
        for (std::uint32_t code = 0; code < 3; ++code) {
            const Sample split = splitter.against_others(code);
            Sample recoded = sample;
            recoded.recode(recodings[code], 2);
            CHECK_SAME(Fit(split, method).value(), Fit(recoded, method).value(), 1e-12);
            CHECK_SAME(Fit(split, method).standard_error(), Fit(recoded, method).standard_error(), 1e-12);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(awkward_samples)

BOOST_AUTO_TEST_CASE(no_subjects_give_no_figures) {
    for (const Method& method : all_methods(3, 2)) {
        BOOST_TEST_INFO_SCOPE(described(method));
        const Sample empty(3, 2);
        const Fit fit(empty, method);
        BOOST_TEST(std::isnan(fit.value()));
        BOOST_TEST(std::isnan(fit.standard_error()));
        BOOST_TEST(std::isnan(fit.test(0).p));
        BOOST_TEST(std::isnan(Fit(empty, method, {IntervalMethod::bca}).interval()->lower));
    }
}

BOOST_AUTO_TEST_CASE(one_subject_gives_no_inference) {
    const Sample one = ratings(3, "02");
    for (const Method& method : all_methods(3, 2)) {
        BOOST_TEST_INFO_SCOPE(described(method));
        const Fit fit(one, method, {IntervalMethod::asymptotic});
        BOOST_TEST(std::isnan(fit.standard_error()));
        BOOST_TEST(std::isnan(fit.test(0).p));
        BOOST_TEST(std::isnan(fit.interval()->lower));
        BOOST_TEST(std::isnan(Fit(one, method, {IntervalMethod::bootstrap}).interval()->lower));
    }
}

BOOST_AUTO_TEST_CASE(one_category_in_use_leaves_chance_undefined) {
    const Sample constant = ratings(3, "11 11 11 11 11 11 11");
    for (const Method& method : all_methods(3, 2)) {
        const Coefficient c = method.coefficient;
        const bool by_scale = c == Coefficient::gwet || c == Coefficient::brennan || c == Coefficient::percent;
        BOOST_TEST_INFO(described(method));
        CHECK_SAME(value_of(constant, method), by_scale ? 1 : undefined, 0);
    }
}

BOOST_AUTO_TEST_CASE(perfect_agreement_is_exactly_one) {
    const Sample perfect = ratings(3, "00 11 22 00 11 22 11");
    for (const Method& method : all_methods(3, 2)) {
        BOOST_TEST_INFO_SCOPE(described(method));
        const Fit fit(perfect, method);
        BOOST_TEST(fit.value() == 1);
        BOOST_TEST(fit.standard_error() == 0);
        for (const IntervalMethod kind : {IntervalMethod::asymptotic, IntervalMethod::bootstrap, IntervalMethod::bca}) {
            CHECK_SAME(Fit(perfect, method, {kind, 0.95, {50}}).interval()->lower, 1, 1e-12);
        }
    }
}

BOOST_AUTO_TEST_CASE(tiny_samples_give_ordered_limits_or_none) {
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        const Sample all = synthetic(2 + seed % 5, 2 + seed % 2, seed % 3 == 0 ? 0.3 : 0, seed);
        for (const Method& method : all_methods(4, all.raters())) {
            BOOST_TEST_INFO_SCOPE(described(method) << ", seed " << seed);
            const Sample sample = usable(all, method);
            const Fit fit(sample, method);
            BOOST_TEST(!(fit.value() > 1));
            BOOST_TEST(!std::isinf(fit.value()));
            BOOST_TEST(!std::isinf(fit.standard_error()));
            BOOST_TEST(!(fit.test(0).p < 0));
            BOOST_TEST(!(fit.test(0.4).p > 1));
            for (const auto kind : {IntervalMethod::asymptotic, IntervalMethod::bca, IntervalMethod::adjusted}) {
                const Interval limits = Fit(sample, method, {kind, 0.95, {40}}).interval().value_or(Interval{});
                BOOST_TEST(!(limits.lower > limits.upper));
                BOOST_TEST(!(limits.upper > 1));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_origin_and_the_unit_of_the_scores_do_not_matter) {
    const Sample sample = synthetic(40, 2, 0);
    for (const auto& [origin, unit] : {std::pair(1e9, 1.0), std::pair(0.0, 1e-30), std::pair(-1e42, 1e40)}) {
        const std::vector<double> scores{origin, origin + unit, origin + 2 * unit, origin + 3 * unit};
        for (const Method& method : all_methods(4, 2)) {
            BOOST_TEST_INFO_SCOPE(described(method) << ", origin " << origin);
            const Fit plain(sample, method);
            const Fit moved(sample, {method.coefficient, Distance::on_scores(method.distance.metric(), scores),
                                     method.form, scores});
            CHECK_SAME(moved.value(), plain.value(), 1e-11);
            CHECK_SAME(moved.interval()->lower, plain.interval()->lower, 1e-11);
        }
        CHECK_SAME(bland_altman(sample, scores, 0.95).standard_deviation / unit,
                   bland_altman(sample, even_scores(4), 0.95).standard_deviation, 1e-11);
    }
}

BOOST_AUTO_TEST_CASE(empty_pairs_of_cells_add_no_degrees_of_freedom) {
    // Two separate blocks, each a McNemar's test: 16 / 6 + 9 / 5.
    const Symmetry tests = symmetry(square_table(4, {9, 5, 0, 0, 1, 9, 0, 0, 0, 0, 9, 1, 0, 0, 4, 9}));
    for (const Test& test : {tests.bowker, tests.marginal_homogeneity}) {
        CHECK_SAME(test.statistic, 16.0 / 6 + 9.0 / 5, 1e-12);
        BOOST_TEST(test.df1 == 2);
    }
}

BOOST_AUTO_TEST_SUITE_END()
