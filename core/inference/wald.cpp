#include "core/inference/wald.hpp"

#include "core/inference/distributions.hpp"

#include <cmath>
#include <numeric>

namespace agreement::inline core {

Decorrelation::Decorrelation(std::size_t size, std::vector<double> covariances)
    : variances_(size, 1), unexplained_(std::move(covariances)) {
    if (unexplained_.empty()) {
        return;
    }
    for (std::size_t a = 0; a < size; ++a) {
        variances_[a] = unexplained_[a * size + a];
    }
    for (std::size_t a = 0; a < size; ++a) {
        for (std::size_t b = a + 1; adds_part(a) && b < size; ++b) {
            const double slope = unexplained_[a * size + b] / unexplained_[a * size + a];
            for (std::size_t c = b; c < size; ++c) {
                unexplained_[b * size + c] -= slope * unexplained_[a * size + c];
            }
        }
    }
}

bool Decorrelation::adds_part(std::size_t figure) const {
    return unexplained_.empty() || unexplained_[figure * variances_.size() + figure] > 1e-10 * variances_[figure];
}

double Decorrelation::rank() const {
    double parts = 0;
    for (std::size_t a = 0; a < variances_.size(); ++a) {
        parts += adds_part(a) ? 1 : 0;
    }
    return parts;
}

double Decorrelation::squares_of(std::vector<double> figures) const {
    if (unexplained_.empty()) {
        return std::transform_reduce(figures.begin(), figures.end(), figures.begin(), 0.0);
    }
    const std::size_t size = figures.size();
    double squares = 0;
    for (std::size_t a = 0; a < size; ++a) {
        if (!adds_part(a)) {
            if (std::abs(figures[a]) <= 1e-6 * std::sqrt(variances_[a])) {
                continue;
            }
            return undefined;
        }
        const double standardised = figures[a] / unexplained_[a * size + a];
        squares += standardised * figures[a];
        for (std::size_t b = a + 1; b < size; ++b) {
            figures[b] -= standardised * unexplained_[a * size + b];
        }
    }
    return squares;
}

Test wald_test(std::vector<double> contrasts, std::vector<double> covariances) {
    const Decorrelation decorrelation(contrasts.size(), std::move(covariances));
    const double df = decorrelation.rank();
    const double statistic = decorrelation.squares_of(std::move(contrasts));
    return df > 0 && !std::isnan(statistic) ? chi_squared_test(statistic, df) : Test{Law::chi_squared};
}

} // namespace agreement::inline core
