#pragma once

#include "core/coefficients/estimator.hpp"

#include <array>
#include <vector>

namespace agreement::inline core {

/// How many subjects to imagine.
struct Imagined {
    double agreed = 0; ///< on one category, spread evenly over all of them
    double split = 0;  ///< half of the raters choose one category, and the others any other
    /// The first of those two categories follows the real ratings, and is not spread evenly.
    bool splits_from_observed = false;
};

struct PaddedEstimate {
    Estimate estimate;
    double real_variance = 0;
    double imaginary_variance = 0;

    [[nodiscard]] double variance() const { return real_variance + imaginary_variance; }
};

/// Adds imaginary subjects to a sample of categories. They are summed and never listed, since there is one kind for
/// every two categories.
class ImaginarySubjects {
public:
    /// The estimator must outlive this.
    explicit ImaginarySubjects(const Estimator& estimator);

    [[nodiscard]] PaddedEstimate added(const Imagined& imagined) const;
    /// Of the real ratings, in the commonest category.
    [[nodiscard]] double largest_real_share() const;
    [[nodiscard]] double used_categories() const;

private:
    using ByCategory = std::vector<double>;
    struct Splits;

    [[nodiscard]] Splits splits_of(const Imagined& imagined) const;
    /// For each half of the raters, what their choice of a category adds to the coefficient per imaginary subject.
    [[nodiscard]] std::array<ByCategory, 2> choice_terms(const Imagined& imagined, const Padding& padding,
                                                         const Estimate& padded) const;

    const Estimator& estimator_;
    double paired_;
    Distance distance_;
    ByCategory shares_;
    /// 1 for the categories that imaginary raters choose from: the used ones, unless the others count in the estimate.
    ByCategory offered_;
    ByCategory to_offered_; ///< the sum of the distances to them
    /// The shares that each half of the raters meets by chance: the other rater's, where two have their own.
    std::array<ByCategory, 2> opposite_shares_;
    double first_half_ = 0;    ///< as a share of the raters
    double across_halves_ = 0; ///< the share of a subject's pairs of ratings that a split divides
};

} // namespace agreement::inline core
