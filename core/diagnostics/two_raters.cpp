#include "core/diagnostics/two_raters.hpp"

#include "core/coefficients/lin.hpp"
#include "core/inference/distributions.hpp"
#include "core/inference/wald.hpp"

#include <cmath>
#include <numeric>

namespace agreement::inline core {

std::vector<double> cross_table(const Sample& sample) {
    const std::size_t q = sample.categories();
    std::vector<double> table(q * q);
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        if (const Row row = sample.row(i); row.size() == 2) {
            table[row[0].category * q + row[1].category] += sample.weight(i);
        }
    }
    return table;
}

Symmetry symmetry(const Sample& sample) {
    const std::size_t q = sample.categories();
    const std::vector<double> table = cross_table(sample);
    std::vector<double> margin_gaps(q);
    std::vector<double> covariances(q * q);
    double statistic = 0;
    double df = 0;
    for (std::size_t k = 0; k < q; ++k) {
        for (std::size_t l = 0; l < q; ++l) {
            const double gap = table[k * q + l] - table[l * q + k];
            const double sum = table[k * q + l] + table[l * q + k];
            if (k != l && sum > 0) {
                statistic += gap * gap / sum / 2;
                df += 0.5;
                margin_gaps[k] += gap;
                covariances[k * q + k] += sum;
                covariances[k * q + l] = -sum;
            }
        }
    }
    if (df == 0) {
        return {{Law::chi_squared}, {Law::chi_squared}};
    }
    return {chi_squared_test(statistic, df), wald_test(std::move(margin_gaps), std::move(covariances)),
            q == 2 ? sign_test_p(table[1], table[2]) : undefined};
}

double bias_index(const Sample& sample) {
    const std::vector<double> table = cross_table(sample);
    return std::abs(table[1] - table[2]) / std::reduce(table.begin(), table.end());
}

BlandAltman bland_altman(const Sample& sample, std::span<const double> scores, double confidence) {
    Moments gaps;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        if (const Row row = sample.row(i); row.size() == 2) {
            gaps.add(scores[row[0].category] - scores[row[1].category], 0, sample.weight(i));
        }
    }
    const double n = gaps.subjects;
    if (n < 2) {
        return {};
    }
    const double bias = gaps.first_mean;
    const double deviation = std::sqrt(gaps.first_variance * n / (n - 1));
    const double of_bias = student_critical(confidence, n - 1) * deviation / std::sqrt(n);
    const double of_one = normal_critical(confidence) * deviation;
    return {bias, deviation, {bias - of_bias, bias + of_bias}, {bias - of_one, bias + of_one}};
}

} // namespace agreement::inline core
