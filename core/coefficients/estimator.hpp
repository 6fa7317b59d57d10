#pragma once

#include "core/coefficients/method.hpp"
#include "core/ratings/sample.hpp"

#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace agreement::inline core {

/// A statistic that the data leaves undefined is NaN throughout core.
inline constexpr double undefined = std::numeric_limits<double>::quiet_NaN();

struct Estimate {
    double value = undefined;
    double observed_agreement = undefined;
    double chance_agreement = undefined;
};

/// Imaginary subjects, as far as an estimate depends on them. The raters of the real subjects rated them too.
struct Padding {
    double per_subject = 0; ///< their number, over that of all real subjects
    double per_paired = 0;  ///< the same, over that of the real subjects with two or more ratings
    double disagreement = 0;
    std::vector<double> shares; ///< of their ratings, by category
};

/// An estimate, and the influence on it of each real row.
struct Linearised {
    Estimate estimate;
    std::vector<double> influence;
};

/// One coefficient on one sample, which must outlive it and hold only usable rows.
class Estimator {
public:
    Estimator(const Sample& sample, Method method) : sample_(sample), method_(std::move(method)) {}
    Estimator(const Estimator&) = delete;
    Estimator& operator=(const Estimator&) = delete;
    virtual ~Estimator() = default;

    [[nodiscard]] const Sample& sample() const { return sample_; }
    [[nodiscard]] const Method& method() const { return method_; }

    [[nodiscard]] virtual Estimate estimate() const = 0;

    /// The coefficient if the rows stood for other numbers of subjects. Safe to call from several threads.
    [[nodiscard]] virtual double value(Weights weights) const = 0;

    /// For each row, the term u of one of its subjects in: estimate = truth + mean of u.
    [[nodiscard]] virtual std::vector<double> influence() const = 0;

    /// With imaginary subjects added. Undefined for measurements, which take none.
    [[nodiscard]] virtual Linearised padded(const Padding& /*padding*/) const { return {}; }

    /// For each row, the coefficient without one of its subjects.
    [[nodiscard]] virtual std::vector<double> without_each_subject() const;
    /// For each rater, the coefficient among the others.
    [[nodiscard]] virtual std::vector<double> without_each_rater() const;

private:
    const Sample& sample_;
    Method method_;
};

std::unique_ptr<Estimator> make_estimator(const Sample& sample, const Method& method);

/// Adds the imaginary ratings to the totals of the categories, in proportion to the real ones.
void pad_margin(std::span<double> margin, const Padding& padding);

/// (po - pe) / (1 - pe), from the two disagreements. Rounding noise counts as 0, in the divisor and the result.
double chance_corrected(double observed_disagreement, double chance_disagreement);

} // namespace agreement::inline core
