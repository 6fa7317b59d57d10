#include "core/inference/adjusted.hpp"

#include "core/coefficients/estimator.hpp"
#include "core/inference/distributions.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace agreement {
namespace {

constexpr std::size_t most_padded_categories = 20;

bool supports_padding(const Sample& sample, const Method& method) {
    const Coefficient c = method.coefficient;
    return !takes_measurements(c) && c != Coefficient::light && c != Coefficient::percent &&
           sample.categories() <= most_padded_categories;
}

/// One imaginary subject that is agreed on and one that splits the raters, each spread over all categories.
Sample padded(const Sample& sample, Coefficient coefficient) {
    Sample result = condensed(sample, coefficient);
    double ratings = 0;
    for (std::size_t i = 0; i < result.rows(); ++i) {
        ratings += result.weight(i) * result.size_of(i);
    }
    const auto size =
        static_cast<std::uint32_t>(result.anonymous() ? std::max(2.0, std::round(ratings / result.subjects()))
                                                      : static_cast<double>(result.raters()));
    const std::uint32_t first_half = (size + 1) / 2;
    const auto q = static_cast<double>(result.categories());
    for (std::uint32_t k = 0; k < result.categories(); ++k) {
        for (std::uint32_t l = 0; l < result.categories(); ++l) {
            if (result.anonymous()) {
                result.add({k, 0, first_half});
                result.add({l, 0, size - first_half});
            }
            for (std::uint32_t rater = 0; rater < result.raters(); ++rater) {
                result.add({rater < first_half ? k : l, rater});
            }
            result.end_row(k == l ? 1 / q : 1 / (q * (q - 1)));
        }
    }
    return result;
}

} // namespace

std::optional<Interval> adjusted_interval(const Sample& sample, const Method& method, double value, double confidence) {
    if (!supports_padding(sample, method)) {
        return std::nullopt;
    }
    if (std::isnan(value) || sample.categories() < 2) {
        return Interval{};
    }
    const Sample larger = padded(sample, method.coefficient);
    const auto estimator = make_estimator(larger, method);
    const double centre = estimator->estimate().value;
    const std::vector<double> terms = estimator->influence();
    double squares = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        squares += larger.weight(i) * terms[i] * terms[i];
    }
    const double error = std::sqrt(squares) / larger.subjects();
    const double reach = normal_critical(confidence) * error / std::sqrt(1 - centre * centre);
    const auto limit = [](double angle) {
        return std::sin(std::clamp(angle, -std::numbers::pi / 2, std::numbers::pi / 2));
    };
    return Interval{std::min(limit(std::asin(centre) - reach), value),
                    std::max(limit(std::asin(centre) + reach), value)};
}

} // namespace agreement
