#pragma once

#include "core/inference/results.hpp"

#include <vector>

namespace agreement::inline core {

/// Splits correlated figures into independent parts, once for many sets of figures. A figure that the earlier ones
/// fully explain adds no part.
class Decorrelation {
public:
    /// The covariances row by row; none for independent figures of variance 1.
    Decorrelation(std::size_t size, std::vector<double> covariances);

    [[nodiscard]] double rank() const;
    /// The sum of the squared standardised parts. Undefined if a fully explained figure is not what it must be.
    [[nodiscard]] double squares_of(std::vector<double> figures) const;

private:
    [[nodiscard]] bool adds_part(std::size_t figure) const;

    std::vector<double> variances_;
    std::vector<double> unexplained_; ///< the covariances of each figure with the later ones, given the earlier ones
};

/// The chi-square test that all `contrasts` are 0, given their covariances row by row. A contrast that the earlier
/// ones fully explain adds no degree of freedom.
Test wald_test(std::vector<double> contrasts, std::vector<double> covariances);

} // namespace agreement::inline core
