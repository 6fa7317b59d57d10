#pragma once

#include "core/coefficients/estimator.hpp"
#include "core/inference/bootstrap.hpp"
#include "core/inference/results.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace agreement {

enum class IntervalMethod : std::uint8_t { asymptotic, bootstrap, bca, adjusted };

struct IntervalRequest {
    IntervalMethod method = IntervalMethod::asymptotic;
    double confidence = 0.95;
    Resampling resampling;

    [[nodiscard]] bool resamples() const {
        return method == IntervalMethod::bootstrap || method == IntervalMethod::bca;
    }
};

enum class ErrorMethod : std::uint8_t {
    fleiss_cohen_everitt,
    linearisation,
    lin,
    jackknife,
    infinitesimal_jackknife, ///< its limit, where the jackknife would take quadratic time
};

/// A coefficient with its inference, by the conventions of docs/methods.md. Each figure is computed when first asked.
class Fit {
public:
    /// The sample must outlive the fit and hold only usable rows.
    Fit(const Sample& sample, const Method& method);

    [[nodiscard]] const Sample& sample() const { return sample_; }
    [[nodiscard]] const Method& method() const { return estimator_->method(); }
    [[nodiscard]] const Estimate& estimate() const { return estimate_; }
    [[nodiscard]] double value() const { return estimate_.value; }

    /// The estimator, for the figures that only one coefficient has; null if it is of another type.
    template <class Type = Estimator>
    [[nodiscard]] const Type* estimator() const {
        return dynamic_cast<const Type*>(estimator_.get());
    }

    [[nodiscard]] ErrorMethod error_method() const;
    /// By row, the terms whose spread is the standard error.
    [[nodiscard]] std::vector<double> influence() const;
    [[nodiscard]] double standard_error() const;
    /// The standard error if the coefficient is 0, where one is published. Good for a test, never for an interval.
    [[nodiscard]] std::optional<double> null_standard_error() const;
    /// The number of standard errors that the asymptotic interval reaches to either side.
    [[nodiscard]] double critical_value(double confidence) const;
    [[nodiscard]] Test test(double null) const;
    /// Empty if the coefficient has no interval by that method.
    [[nodiscard]] std::optional<Interval> interval(const IntervalRequest& request) const;

private:
    [[nodiscard]] bool is(Coefficient coefficient) const { return method().coefficient == coefficient; }
    [[nodiscard]] Interval asymptotic_interval(double confidence) const;

    /// What the estimator works on: the sample, with equal rows merged if that pays.
    [[nodiscard]] const Sample& tally() const { return estimator_->sample(); }
    [[nodiscard]] const std::vector<double>& influence_in_tally() const;

    const Sample& sample_;
    std::unique_ptr<const Sample> merged_;
    std::unique_ptr<Estimator> estimator_;
    Estimate estimate_;
    mutable std::optional<std::vector<double>> influence_;
    mutable std::optional<double> null_error_;
};

} // namespace agreement
