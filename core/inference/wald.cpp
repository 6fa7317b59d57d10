#include "core/inference/wald.hpp"

#include "core/inference/distributions.hpp"

#include <cmath>

namespace agreement {

Test wald_test(std::vector<double> contrasts, std::vector<double> covariances) {
    const std::size_t size = contrasts.size();
    std::vector<double> variances(size);
    for (std::size_t a = 0; a < size; ++a) {
        variances[a] = covariances[a * size + a];
    }
    double statistic = 0;
    double df = 0;
    for (std::size_t a = 0; a < size; ++a) {
        const double unexplained = covariances[a * size + a];
        if (!(unexplained > 1e-10 * variances[a])) {
            if (std::abs(contrasts[a]) <= 1e-6 * std::sqrt(variances[a])) {
                continue;
            }
            return {Law::chi_squared};
        }
        statistic += contrasts[a] * contrasts[a] / unexplained;
        ++df;
        for (std::size_t b = a + 1; b < size; ++b) {
            const double slope = covariances[a * size + b] / unexplained;
            contrasts[b] -= slope * contrasts[a];
            for (std::size_t c = b; c < size; ++c) {
                covariances[b * size + c] -= slope * covariances[a * size + c];
            }
        }
    }
    return df > 0 ? chi_squared_test(statistic, df) : Test{Law::chi_squared};
}

} // namespace agreement
