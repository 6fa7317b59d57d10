#include "core/inference/adjusted.hpp"

#include "core/inference/imaginary_subjects.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace agreement::inline core {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

// The sizes of these three, and the reach of the last two, were chosen by simulation (tests/bench/coverage.cpp).
constexpr Imagined one_of_each{.agreed = 1, .split = 1};
constexpr Imagined only_split{.split = 0.5, .splits_from_observed = true};
constexpr Imagined only_agreed{.agreed = 1};
constexpr double least_reach = 0.7;

} // namespace

AdjustedInterval::Arc::Arc(double value, double error, double radius, bool by_fisher)
    : radius_(radius), by_fisher_(by_fisher), centre_(angle(value)) {
    const double slope = radius * (by_fisher ? std::pow(std::cosh(centre_), -2) : std::cos(centre_));
    error_ = std::isfinite(centre_) && std::abs(1 - value - radius) < radius ? error / slope : 0;
}

double AdjustedInterval::Arc::angle(double value) const {
    const double place = std::clamp(1 - (1 - value) / radius_, -1.0, 1.0);
    return by_fisher_ ? std::atanh(place) : std::asin(place);
}

double AdjustedInterval::Arc::limit(double errors_above) const {
    const double reached = centre_ + errors_above * error_;
    const double right_angle = std::numbers::pi / 2;
    const double place = by_fisher_ ? std::tanh(reached) : std::sin(std::clamp(reached, -right_angle, right_angle));
    return 1 - radius_ * (1 - place);
}

double AdjustedInterval::Arc::errors_above(double value) const {
    return value < 1 - 2 * radius_ ? -endless : (angle(value) - centre_) / error_;
}

AdjustedInterval AdjustedInterval::by_padding(const Estimator& estimator) {
    AdjustedInterval interval(estimator.estimate().value);
    if (estimator.method().coefficient == Coefficient::light && estimator.sample().raters() > 2) {
        // A pair's kappa on few subjects is biased, and averaging over pairs shrinks its error but not that bias.
        // Conger's kappa pools the pairs first.
        Method pooled_pairs = estimator.method();
        pooled_pairs.coefficient = Coefficient::conger;
        interval.add_padded_arcs(*make_estimator(estimator.sample(), pooled_pairs));
    }
    interval.add_padded_arcs(estimator);
    return interval;
}

void AdjustedInterval::add_padded_arcs(const Estimator& estimator) {
    const ImaginarySubjects imaginary(estimator);
    const auto arc_of = [&](const PaddedEstimate& padded, double reach) {
        const bool spans_own_range =
            traits_of(estimator.method().coefficient).has_steady_chance || std::min(value_, padded.estimate.value) < -1;
        const double radius = spans_own_range ? 0.5 / (1 - padded.estimate.chance_agreement) : 1;
        return Arc(padded.estimate.value, reach * std::sqrt(padded.variance()), radius, false);
    };
    const PaddedEstimate balanced = imaginary.added(one_of_each);
    real_share_ = balanced.real_variance / balanced.variance();
    of_lower_.push_back(arc_of(balanced, 1));
    of_upper_.push_back(of_lower_.back());
    // Where one category dominates, or there are many, evenly spread subjects are unlike the real ones, and can pull
    // the interval away from the truth. So each kind also gets its own say, the more so the greater that risk.
    const double reach = std::max({least_reach, imaginary.largest_real_share(), 1 - 1 / imaginary.used_categories()});
    of_lower_.push_back(arc_of(imaginary.added(only_split), reach));
    of_upper_.push_back(arc_of(imaginary.added(only_agreed), reach));
}

AdjustedInterval AdjustedInterval::by_fisher(double value, double standard_error, double subjects) {
    // Stands in for Student's t, and for the spread that a few subjects understate.
    const double caution = (subjects - 1) / (subjects - 3);
    AdjustedInterval interval(value);
    interval.of_lower_ = interval.of_upper_ = {Arc(value, caution * standard_error, std::max(1.0, 1 - value), true)};
    return interval;
}

Interval AdjustedInterval::limits(double critical) const {
    Interval limits{value_, value_};
    for (const Arc& arc : of_lower_) {
        limits.lower = std::min(limits.lower, arc.limit(-critical));
    }
    for (const Arc& arc : of_upper_) {
        limits.upper = std::max(limits.upper, arc.limit(critical));
    }
    return limits;
}

double AdjustedInterval::score(double null) const {
    if (null == value_) {
        return 0;
    }
    const double sign = null < value_ ? 1 : -1;
    double nearest = endless;
    for (const Arc& arc : null < value_ ? of_lower_ : of_upper_) {
        nearest = std::min(nearest, -sign * arc.errors_above(null));
    }
    return nearest > 0 ? sign * nearest : 0;
}

} // namespace agreement::inline core
