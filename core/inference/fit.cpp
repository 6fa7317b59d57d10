#include "core/inference/fit.hpp"

#include "core/coefficients/icc.hpp"
#include "core/coefficients/kendall.hpp"
#include "core/coefficients/lin.hpp"
#include "core/coefficients/pairwise_kappa.hpp"
#include "core/coefficients/shared_estimator.hpp"
#include "core/inference/bounds.hpp"
#include "core/inference/distributions.hpp"
#include "core/inference/evidence.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace agreement::inline core {
namespace {

/// Past this many subjects the jackknife and its limit differ by less than a percent.
constexpr double most_jackknifed_subjects = 500;

std::vector<double> jackknife_terms(const Sample& sample, const Method& method) {
    std::vector<std::uint32_t> row_of;
    const Sample merged = distinct(traits_of(method.coefficient).needs_known_raters ? sample : pooled(sample), &row_of);
    const auto estimator = make_estimator(merged, method);
    const std::vector<double> without = estimator->without_each_subject();
    const double whole = estimator->estimate().value;
    std::vector<double> terms(row_of.size());
    std::ranges::transform(row_of, terms.begin(),
                           [&](auto j) { return (sample.subjects() - 1) * (whole - without[j]); });
    return terms;
}

/// Fleiss, Nee and Landis (1979), for subjects that each have `size` ratings.
double fleiss_null_error(const std::vector<double>& shares, double subjects, double size) {
    double spread = 0;
    double skew = 0;
    for (const double share : shares) {
        spread += share * (1 - share);
        skew += share * (1 - share) * (1 - 2 * share);
    }
    return std::sqrt(2 * (spread * spread - skew) / (subjects * size * (size - 1))) / spread;
}

double sum_of_squares(const std::vector<double>& terms, Weights weights) {
    double squares = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        squares += weights[i] * terms[i] * terms[i];
    }
    return squares;
}

bool worth_merging(const Sample& sample, const Method& method) {
    // Callers look up Kendall's ranks by the sample's own rows.
    return has_few_patterns(sample) && method.coefficient != Coefficient::kendall;
}

} // namespace

Fit::Fit(const Sample& sample, const Method& method, const IntervalChoice& choice)
    : sample_(sample),
      merged_(worth_merging(sample, method) ? std::make_unique<const Sample>(distinct(sample)) : nullptr),
      estimator_(make_estimator(merged_ ? *merged_ : sample, method)), choice_(choice),
      estimate_(estimator_->estimate()), paired_(paired_subjects(tally())), interval_method_(choice.method) {}

ErrorMethod Fit::error_method() const {
    if (is(Coefficient::cohen)) {
        return ErrorMethod::fleiss_cohen_everitt;
    }
    if (is(Coefficient::lin)) {
        return ErrorMethod::lin;
    }
    if (estimator<SharedEstimator>() != nullptr) {
        return ErrorMethod::linearisation;
    }
    const bool affordable = is(Coefficient::icc) || sample().subjects() <= most_jackknifed_subjects;
    return affordable ? ErrorMethod::jackknife : ErrorMethod::infinitesimal_jackknife;
}

std::vector<double> Fit::influence() const {
    const std::vector<double>& terms = influence_in_tally();
    if (!merged_) {
        return terms;
    }
    std::vector<std::uint32_t> row_of;
    distinct(sample_, &row_of);
    std::vector<double> by_row(row_of.size());
    std::ranges::transform(row_of, by_row.begin(), [&](std::uint32_t row) { return terms[row]; });
    return by_row;
}

const std::vector<double>& Fit::influence_in_tally() const {
    if (!influence_) {
        const bool refit = error_method() == ErrorMethod::jackknife && !is(Coefficient::icc);
        if (const auto* shared = estimator<SharedEstimator>(); shared != nullptr && counted() > paired_) {
            influence_ = shared->published_influence();
        } else {
            influence_ = refit ? jackknife_terms(tally(), method()) : estimator_->influence();
        }
        if (error_method() == ErrorMethod::jackknife || is(Coefficient::lin)) {
            const Weights weights = tally().weights();
            const double sum = std::transform_reduce(weights.begin(), weights.end(), influence_->begin(), 0.0);
            for (double& term : *influence_) {
                term -= sum / sample().subjects();
            }
        }
    }
    return *influence_;
}

double Fit::standard_error() const {
    const double n = sample().subjects();
    if (std::isnan(value()) || counted() < 2) {
        return undefined;
    }
    if (const auto* lin = estimator<LinConcordance>()) {
        return lin->standard_error();
    }
    const double squares = sum_of_squares(influence_in_tally(), tally().weights());
    constexpr double rounding_noise = 1e-22;
    const double unbiased = is(Coefficient::cohen) ? 1 : counted() / (counted() - 1);
    return squares / n < rounding_noise ? 0 : std::sqrt(unbiased * squares) / n;
}

double Fit::effective_subjects() const {
    const std::vector<double>& terms = influence_in_tally();
    const double squares = sum_of_squares(terms, tally().weights());
    double fourth_powers = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        fourth_powers += tally().weight(i) * terms[i] * terms[i] * terms[i] * terms[i];
    }
    return standard_error() > 0 ? squares * squares / fourth_powers : 0;
}

/// On few measurements a linearisation understates the error, and the jackknife doesn't.
double Fit::cautious_error() const {
    constexpr double most_subjects = 100;
    const double n = sample().subjects();
    if (error_method() == ErrorMethod::jackknife || n > most_subjects) {
        return standard_error();
    }
    const std::vector<double> terms = is(Coefficient::lin) ? influence_in_tally() : jackknife_terms(tally(), method());
    return std::fmax(standard_error(), std::sqrt(sum_of_squares(terms, tally().weights()) / (n * (n - 1))));
}

std::optional<double> Fit::null_standard_error() const {
    if (null_error_) {
        return null_error_;
    }
    if (is(Coefficient::cohen)) {
        null_error_ = std::isnan(value()) ? undefined : estimator<PairwiseKappa>()->null_standard_error();
    } else if ((is(Coefficient::fleiss) || is(Coefficient::scott)) && method().distance.metric() == Metric::nominal) {
        const SizeRange sizes = ratings_per_subject(tally());
        if (sizes.fewest == sizes.most) {
            null_error_ = fleiss_null_error(estimator<SharedEstimator>()->shares(), sample().subjects(), sizes.most);
        }
    }
    return null_error_;
}

double Fit::critical_value() const {
    const double confidence = choice_.confidence;
    return is(Coefficient::cohen) ? normal_critical(confidence) : student_critical(confidence, counted() - 1);
}

Test Fit::test_by_standard_error(double null) const {
    const double error = standard_error();
    const double z = error > 0 ? (value() - null) / error : undefined;
    return is(Coefficient::cohen) ? normal_test(z) : student_test(z, counted() - 1);
}

Test Fit::published_test(double null) const {
    if (const auto* icc = estimator<Icc>()) {
        return icc->test(null);
    }
    if (const auto* lin = estimator<LinConcordance>()) {
        return lin->test(null);
    }
    if (is(Coefficient::kendall) && null == 0) {
        return estimator<KendallW>()->test();
    }
    if (counted() < 2) {
        return {};
    }
    const std::optional<double> under_null = null == 0 ? null_standard_error() : std::nullopt;
    return under_null ? normal_test(*under_null > 0 ? value() / *under_null : undefined) : test_by_standard_error(null);
}

Test Fit::test(double null) const {
    const Test published = published_test(null);
    if (choice_.is_as_published() || choice_.resamples() || takes_measurements(method().coefficient)) {
        return published;
    }
    const Interval limits = interval().value_or(Interval{});
    if (!(limits.lower < limits.upper) ||
        !(std::isnan(published.p) || contradicts(published, limits, null, choice_.confidence))) {
        return published;
    }
    Test own = request().method == IntervalMethod::adjusted ? normal_test(adjusted()->score(null))
                                                            : test_by_standard_error(null);
    own.inverts_interval = true;
    return own;
}

Interval Fit::asymptotic_interval() const {
    if (const auto* icc = estimator<Icc>()) {
        return icc->interval(choice_.confidence);
    }
    if (const auto* lin = estimator<LinConcordance>()) {
        return lin->interval(choice_.confidence);
    }
    const double reach = critical_value() * standard_error();
    const auto [least, most] = bounds_of(method(), value());
    return {std::clamp(value() - reach, least, most), std::clamp(value() + reach, least, most)};
}

bool Fit::suits_published() const {
    return takes_measurements(method().coefficient) ||
           (suits_published_interval(tally(), method()) && standard_error() > 0);
}

IntervalRequest Fit::request() const {
    if (!interval_method_) {
        interval_method_ = suits_published() ? IntervalMethod::asymptotic : IntervalMethod::adjusted;
    }
    return {*interval_method_, choice_.confidence, choice_.resampling};
}

const AdjustedInterval* Fit::adjusted() const {
    if (std::isnan(value()) || paired_ < fewest_adjusted_subjects) {
        return nullptr;
    }
    if (adjusted_) {
        return &*adjusted_;
    }
    if (is_measured(tally(), method()) && standard_error() > 0) {
        adjusted_ = AdjustedInterval::by_fisher(value(), cautious_error(), paired_);
    } else if (takes_measurements(method().coefficient)) {
        return nullptr;
    } else if (tally().categories() > 1) {
        adjusted_ = AdjustedInterval::by_padding(*estimator_);
    } else {
        // Percent agreement is defined on one category, but the imaginary raters need a second to disagree on.
        Sample widened = tally();
        widened.set_categories(2);
        adjusted_ =
            AdjustedInterval::by_padding(*make_estimator(widened, {method().coefficient, Distance::nominal(2)}));
    }
    return &*adjusted_;
}

std::optional<Interval> Fit::compute_interval() const {
    const IntervalMethod kind = request().method;
    if (kind == IntervalMethod::adjusted && takes_measurements(method().coefficient)) {
        return std::nullopt;
    }
    if (std::isnan(value())) {
        return Interval{};
    }
    if (kind == IntervalMethod::adjusted) {
        const AdjustedInterval* found = adjusted();
        return found != nullptr ? std::optional(found->limits(normal_critical(choice_.confidence))) : std::nullopt;
    }
    if (sample().subjects() < 2) {
        return Interval{};
    }
    if (kind == IntervalMethod::asymptotic) {
        return asymptotic_interval();
    }
    const Bootstrap bootstrap(tally(), method(), choice_.resampling);
    return kind == IntervalMethod::bca ? bootstrap.bca(choice_.confidence, influence_in_tally(), tally().weights())
                                       : bootstrap.percentile(choice_.confidence);
}

const std::optional<Interval>& Fit::interval() const {
    if (!interval_) {
        interval_ = compute_interval();
    }
    return *interval_;
}

} // namespace agreement::inline core
