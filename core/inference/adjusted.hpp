#pragma once

#include "core/coefficients/estimator.hpp"
#include "core/inference/results.hpp"

#include <vector>

namespace agreement::inline core {

/// With fewer subjects rated twice, no interval is known to hold.
inline constexpr double fewest_adjusted_subjects = 5;

/// Our small-sample interval at every level of confidence, as docs/intervals.md describes it.
class AdjustedInterval {
public:
    /// For categories: adds imaginary subjects, and works on the arcsine scale. The coefficient must be defined.
    static AdjustedInterval by_padding(const Estimator& estimator);
    /// For measurements, which have no pattern of ratings that a sample could have missed: on Fisher's z scale.
    static AdjustedInterval by_fisher(double value, double standard_error, double subjects);

    /// The limits at this many standard errors. They hold the estimate.
    [[nodiscard]] Interval limits(double critical) const;
    /// The critical value at which a limit reaches `null`, with the sign of the estimate less `null`.
    [[nodiscard]] double score(double null) const;
    /// The part of the variance that comes from the real subjects, and so can be shared with another study.
    [[nodiscard]] double real_share() const { return real_share_; }

private:
    /// An estimate and its error on a scale where that error hardly depends on the estimate.
    class Arc {
    public:
        /// The coefficient runs from 1 down by twice the radius.
        Arc(double value, double error, double radius, bool by_fisher);
        [[nodiscard]] double limit(double errors_above) const;
        [[nodiscard]] double errors_above(double value) const;

    private:
        [[nodiscard]] double angle(double value) const;

        double radius_;
        bool by_fisher_;
        double centre_;
        double error_;
    };

    explicit AdjustedInterval(double value) : value_(value) {}
    void add_padded_arcs(const Estimator& estimator);

    double value_;
    double real_share_ = 1;
    /// Each limit is the farthest that one of its arcs gives.
    std::vector<Arc> of_lower_;
    std::vector<Arc> of_upper_;
};

} // namespace agreement::inline core
