#pragma once

#include "core/coefficients/estimator.hpp"
#include "core/ratings/reshape.hpp"
#include "tests/core/population.hpp"

#include <cmath>
#include <string_view>
#include <vector>

namespace agreement::testing {

/// Subjects end at a space. Each character is one rater's category, as a hexadecimal digit, or a dot for no rating.
inline Sample ratings(std::size_t categories, std::string_view text) {
    const std::size_t raters = std::min(text.find(' '), text.size());
    Sample sample(categories, raters);
    for (std::size_t start = 0; start < text.size(); start += raters + 1) {
        for (std::uint32_t g = 0; g < raters; ++g) {
            if (text[start + g] != '.') {
                sample.add({static_cast<std::uint32_t>(std::string_view("0123456789abcdef").find(text[start + g])), g});
            }
        }
        sample.end_row();
    }
    return sample;
}

/// Row by row, the first rater down.
inline Sample square_table(std::uint32_t categories, const std::vector<double>& cells) {
    Sample sample(categories, 2);
    for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] > 0) {
            sample.add({cell / categories, 0});
            sample.add({cell % categories, 1});
            sample.end_row(cells[cell]);
        }
    }
    return sample;
}

inline Method method_of(Coefficient coefficient, std::size_t categories, Metric metric = Metric::nominal,
                        IccForm form = {}) {
    static const std::vector<double> all_scores = even_scores(100);
    const auto scores = std::span(all_scores).first(categories);
    return {coefficient, Distance::on_scores(metric, scores), form, scores};
}

/// Every coefficient that takes this many raters, with each way of computing its distances and each form.
inline std::vector<Method> all_methods(std::size_t categories, std::size_t raters) {
    using enum Coefficient;
    std::vector<Method> methods;
    for (const Coefficient c : {cohen, scott, fleiss, conger, light, gwet, brennan, percent, alpha}) {
        for (const Metric metric : {Metric::nominal, Metric::linear, Metric::quadratic}) {
            methods.push_back(method_of(c, categories, metric));
        }
    }
    methods.push_back(method_of(alpha, categories, Metric::midrank));
    for (const IccModel model : {IccModel::one_way, IccModel::agreement, IccModel::consistency}) {
        methods.push_back(method_of(icc, categories, Metric::nominal, {model, false}));
        methods.push_back(method_of(icc, categories, Metric::nominal, {model, true}));
    }
    methods.push_back(method_of(kendall, categories));
    methods.push_back(method_of(lin, categories));
    std::erase_if(methods,
                  [&](const Method& method) { return raters != 2 && traits_of(method.coefficient).takes_two_raters; });
    return methods;
}

inline std::string described(const Method& method) {
    return "coefficient " + std::to_string(static_cast<int>(method.coefficient)) + ", metric " +
           std::to_string(static_cast<int>(method.distance.metric())) + ", model " +
           std::to_string(static_cast<int>(method.form.model));
}

inline Sample usable(const Sample& sample, const Method& method) {
    return select_rows(sample, usable_rows(sample, method));
}

inline double value_of(const Sample& sample, const Method& method) {
    const Sample rows = usable(sample, method);
    return make_estimator(rows, method)->estimate().value;
}

/// Of four categories.
inline Sample synthetic(std::size_t subjects, std::uint32_t raters, double missing, std::uint64_t seed = 1) {
    RandomEngine engine(seed);
    return Sampler({{0.4, 0.3, 0.2, 0.1}, raters, 0.5, Errors::biased_rater, missing}).draw(subjects, engine);
}

/// Two undefined figures are the same too.
inline bool same(double found, double wanted, double within = 1e-10) {
    return std::abs(found - wanted) <= within || (std::isnan(found) && std::isnan(wanted));
}

} // namespace agreement::testing

#define CHECK_SAME(found, wanted, within)                                                                              \
    BOOST_TEST(agreement::testing::same(found, wanted, within), #found " is " << (found) << ", not " << (wanted))
