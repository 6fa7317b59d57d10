#pragma once

#include "core/coefficients/estimator.hpp"
#include "core/inference/adjusted.hpp"
#include "core/inference/bootstrap.hpp"
#include "core/inference/results.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace agreement::inline core {

enum class IntervalMethod : std::uint8_t { asymptotic, bootstrap, bca, adjusted };

/// An interval by a definite method.
struct IntervalRequest {
    IntervalMethod method = IntervalMethod::asymptotic;
    double confidence = 0.95;
    Resampling resampling;
};

/// What the user asks for.
struct IntervalChoice {
    std::optional<IntervalMethod> method; ///< empty: the sample decides between asymptotic and adjusted
    double confidence = 0.95;
    Resampling resampling;

    [[nodiscard]] bool resamples() const {
        return method == IntervalMethod::bootstrap || method == IntervalMethod::bca;
    }
    /// The published formulas to the letter, even where they are known to mislead.
    [[nodiscard]] bool is_as_published() const { return method == IntervalMethod::asymptotic; }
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
    Fit(const Sample& sample, const Method& method, const IntervalChoice& choice = {});

    [[nodiscard]] const Sample& sample() const { return sample_; }
    [[nodiscard]] const Method& method() const { return estimator_->method(); }
    [[nodiscard]] const IntervalChoice& choice() const { return choice_; }
    [[nodiscard]] const Estimate& estimate() const { return estimate_; }
    [[nodiscard]] double value() const { return estimate_.value; }

    /// The estimator, for the figures that only one coefficient has; null if it is of another type.
    template <class Type = Estimator>
    [[nodiscard]] const Type* estimator() const {
        return dynamic_cast<const Type*>(estimator_.get());
    }

    /// The subjects with two or more ratings.
    [[nodiscard]] double paired() const { return paired_; }
    /// The subjects that the standard error and its degrees of freedom count: as published all, otherwise the paired.
    [[nodiscard]] double counted() const { return choice_.is_as_published() ? sample_.subjects() : paired_; }

    [[nodiscard]] ErrorMethod error_method() const;
    /// By row, the terms whose spread is the standard error.
    [[nodiscard]] std::vector<double> influence() const;
    [[nodiscard]] double standard_error() const;
    /// The number of equally influential subjects that would give as steady a standard error.
    [[nodiscard]] double effective_subjects() const;
    /// The standard error if the coefficient is 0, where one is published. Good for a test, never for an interval.
    [[nodiscard]] std::optional<double> null_standard_error() const;
    /// The number of standard errors that the asymptotic interval reaches to either side.
    [[nodiscard]] double critical_value() const;

    /// Whether the sample is large and varied enough for the published interval.
    [[nodiscard]] bool suits_published() const;
    /// The interval that the choice comes down to for this sample.
    [[nodiscard]] IntervalRequest request() const;
    /// Empty if the sample has no interval by that method.
    [[nodiscard]] const std::optional<Interval>& interval() const;
    /// Whatever the choice; for measurements it serves comparisons only. Null with too few subjects, or no estimate.
    [[nodiscard]] const AdjustedInterval* adjusted() const;

    /// The published test. Where that contradicts an automatic or adjusted interval, or is undefined, the interval's
    /// own.
    [[nodiscard]] Test test(double null) const;

private:
    [[nodiscard]] bool is(Coefficient coefficient) const { return method().coefficient == coefficient; }
    [[nodiscard]] Interval asymptotic_interval() const;
    [[nodiscard]] std::optional<Interval> compute_interval() const;
    [[nodiscard]] double cautious_error() const;
    [[nodiscard]] Test published_test(double null) const;
    [[nodiscard]] Test test_by_standard_error(double null) const;

    /// What the estimator works on: the sample, with equal rows merged if that pays.
    [[nodiscard]] const Sample& tally() const { return estimator_->sample(); }
    [[nodiscard]] const std::vector<double>& influence_in_tally() const;

    const Sample& sample_;
    std::unique_ptr<const Sample> merged_;
    std::unique_ptr<Estimator> estimator_;
    IntervalChoice choice_;
    Estimate estimate_;
    double paired_;
    mutable std::optional<IntervalMethod> interval_method_;
    mutable std::optional<std::optional<Interval>> interval_;
    mutable std::optional<AdjustedInterval> adjusted_;
    mutable std::optional<std::vector<double>> influence_;
    mutable std::optional<double> null_error_;
};

} // namespace agreement::inline core
