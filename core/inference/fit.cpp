#include "core/inference/fit.hpp"

#include "core/coefficients/icc.hpp"
#include "core/coefficients/kendall.hpp"
#include "core/coefficients/lin.hpp"
#include "core/coefficients/pairwise_kappa.hpp"
#include "core/coefficients/shared_estimator.hpp"
#include "core/inference/adjusted.hpp"
#include "core/inference/distributions.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace agreement {
namespace {

/// Past this many subjects the jackknife and its limit differ by less than a percent.
constexpr double most_jackknifed_subjects = 500;

std::vector<double> jackknife_terms(const Sample& sample, const Method& method) {
    std::vector<std::uint32_t> row_of;
    const Sample merged = distinct(needs_known_raters(method.coefficient) ? sample : pooled(sample), &row_of);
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

bool worth_merging(const Sample& sample, const Method& method) {
    // Callers look up Kendall's ranks by the sample's own rows.
    return has_few_patterns(sample) && method.coefficient != Coefficient::kendall;
}

} // namespace

Fit::Fit(const Sample& sample, const Method& method)
    : sample_(sample),
      merged_(worth_merging(sample, method) ? std::make_unique<const Sample>(distinct(sample)) : nullptr),
      estimator_(make_estimator(merged_ ? *merged_ : sample, method)), estimate_(estimator_->estimate()) {}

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
        influence_ = refit ? jackknife_terms(tally(), method()) : estimator_->influence();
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
    if (std::isnan(value()) || n < 2) {
        return undefined;
    }
    if (const auto* lin = estimator<LinConcordance>()) {
        return lin->standard_error();
    }
    const std::vector<double>& terms = influence_in_tally();
    double squares = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        squares += tally().weight(i) * terms[i] * terms[i];
    }
    constexpr double rounding_noise = 1e-22;
    return squares / n < rounding_noise ? 0 : std::sqrt(squares / (n * (is(Coefficient::cohen) ? n : n - 1)));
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

double Fit::critical_value(double confidence) const {
    return is(Coefficient::cohen) ? normal_critical(confidence) : student_critical(confidence, sample().subjects() - 1);
}

Test Fit::test(double null) const {
    if (const auto* icc = estimator<Icc>()) {
        return icc->test(null);
    }
    if (const auto* lin = estimator<LinConcordance>()) {
        return lin->test(null);
    }
    if (is(Coefficient::kendall) && null == 0) {
        return estimator<KendallW>()->test();
    }
    if (sample().subjects() < 2) {
        return {};
    }
    const std::optional<double> under_null = null == 0 ? null_standard_error() : std::nullopt;
    const double error = under_null ? *under_null : standard_error();
    const double z = error > 0 ? (value() - null) / error : undefined;
    return under_null || is(Coefficient::cohen) ? normal_test(z) : student_test(z, sample().subjects() - 1);
}

Interval Fit::asymptotic_interval(double confidence) const {
    if (const auto* icc = estimator<Icc>()) {
        return icc->interval(confidence);
    }
    if (const auto* lin = estimator<LinConcordance>()) {
        return lin->interval(confidence);
    }
    const double reach = critical_value(confidence) * standard_error();
    double least = is(Coefficient::percent) || is(Coefficient::kendall) ? 0 : -1;
    const bool weighted = method().distance.metric() != Metric::nominal;
    if (value() < least - 1e-12 || (weighted && (is(Coefficient::gwet) || is(Coefficient::brennan)))) {
        least = -std::numeric_limits<double>::infinity();
    }
    return {std::clamp(value() - reach, least, 1.0), std::clamp(value() + reach, least, 1.0)};
}

std::optional<Interval> Fit::interval(const IntervalRequest& request) const {
    if (request.method == IntervalMethod::adjusted) {
        return adjusted_interval(tally(), method(), value(), request.confidence);
    }
    if (std::isnan(value()) || sample().subjects() < 2) {
        return Interval{};
    }
    if (request.method == IntervalMethod::asymptotic) {
        return asymptotic_interval(request.confidence);
    }
    const Bootstrap bootstrap(tally(), method(), request.resampling);
    return request.method == IntervalMethod::bca
               ? bootstrap.bca(request.confidence, influence_in_tally(), tally().weights())
               : bootstrap.percentile(request.confidence);
}

} // namespace agreement
