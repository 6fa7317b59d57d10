#include "core/inference/imaginary_subjects.hpp"

#include "core/coefficients/ordinal_alpha.hpp"
#include "core/coefficients/shared_estimator.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace agreement::inline core {
namespace {

double dot(std::span<const double> first, std::span<const double> second) {
    return std::transform_reduce(first.begin(), first.end(), second.begin(), 0.0);
}

std::vector<double> as_shares(std::vector<double> totals) {
    const double all = std::reduce(totals.begin(), totals.end());
    for (double& total : totals) {
        total /= all;
    }
    return totals;
}

std::vector<double> shares_of_rater(const Sample& sample, std::uint32_t rater) {
    std::vector<double> totals(sample.categories());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        if (const Rating* rating = rating_by(sample.row(i), rater)) {
            totals[rating->category] += sample.weight(i);
        }
    }
    return as_shares(std::move(totals));
}

double mean_paired_size(const Sample& sample, double paired) {
    double ratings = 0;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        ratings += sample.size_of(i) >= 2 ? sample.weight(i) * sample.size_of(i) : 0;
    }
    return ratings / paired;
}

} // namespace

/// Split subjects, as a mass for each first category k that goes to every other category l.
struct ImaginarySubjects::Splits {
    ByCategory mass;
    ByCategory from_first; ///< by k: the sum over l of mass times distance
    ByCategory to_second;  ///< by l: the same over k
    double squares = 0;    ///< the sum of mass times squared distance
};

ImaginarySubjects::ImaginarySubjects(const Estimator& estimator)
    : estimator_(estimator), paired_(paired_subjects(estimator.sample())), distance_(estimator.method().distance) {
    const Sample& sample = estimator.sample();
    const ByCategory totals = category_totals(sample, sample.weights());
    if (distance_.metric() == Metric::midrank) {
        distance_ = midrank_distance(totals);
    }
    shares_ = as_shares(totals);
    for (const double share : shares_) {
        offered_.push_back(share > 0 || traits_of(estimator.method().coefficient).has_steady_chance ? 1 : 0);
    }
    to_offered_ = distance_.expected(offered_);
    opposite_shares_ = {shares_, shares_};
    if (traits_of(estimator.method().coefficient).needs_known_raters && sample.raters() == 2) {
        opposite_shares_ = {shares_of_rater(sample, 1), shares_of_rater(sample, 0)};
    }
    const double size = std::round(mean_paired_size(sample, paired_));
    first_half_ = std::ceil(size / 2) / size;
    across_halves_ = 2 * first_half_ * (1 - first_half_) * size / (size - 1);
}

double ImaginarySubjects::largest_real_share() const {
    return std::ranges::max(shares_);
}

double ImaginarySubjects::used_categories() const {
    return static_cast<double>(std::ranges::count_if(shares_, [](double share) { return share > 0; }));
}

ImaginarySubjects::Splits ImaginarySubjects::splits_of(const Imagined& imagined) const {
    const double others = std::reduce(offered_.begin(), offered_.end()) - 1;
    Splits splits{imagined.splits_from_observed ? shares_ : as_shares(offered_)};
    for (double& mass : splits.mass) {
        mass *= imagined.split / others;
    }
    splits.from_first = to_offered_;
    std::ranges::transform(splits.from_first, splits.mass, splits.from_first.begin(), std::multiplies<>());
    splits.to_second = distance_.expected(splits.mass, true);
    std::ranges::transform(splits.to_second, offered_, splits.to_second.begin(), std::multiplies<>());
    splits.squares = distance_.squares_between(splits.mass, offered_);
    return splits;
}

std::array<ImaginarySubjects::ByCategory, 2>
ImaginarySubjects::choice_terms(const Imagined& imagined, const Padding& padding, const Estimate& padded) const {
    const Coefficient coefficient = estimator_.method().coefficient;
    const double chance = 1 - padded.chance_agreement;
    const double by_observed = (1 - padded.observed_agreement) / chance / (paired_ * (1 + padding.per_paired));
    const double by_chance =
        2 * (1 - padded.value) / chance / (estimator_.sample().subjects() * (1 + padding.per_subject));
    std::array<ByCategory, 2> terms;
    for (std::size_t half = 0; half < 2; ++half) {
        // Splits from the observed shares run one way, and it must not matter which rater is the first.
        ByCategory opposite = imagined.splits_from_observed ? shares_ : opposite_shares_.at(half);
        pad_margin(opposite, padding);
        opposite = as_shares(std::move(opposite));
        terms.at(half) = traits_of(coefficient).has_steady_chance ? chance_by_category(coefficient, distance_, opposite)
                                                                  : distance_.expected(opposite, half == 1);
        for (double& term : terms.at(half)) {
            term = (half == 0 ? first_half_ : 1 - first_half_) * (by_observed + by_chance * (term - chance));
        }
    }
    return terms;
}

PaddedEstimate ImaginarySubjects::added(const Imagined& imagined) const {
    const Sample& sample = estimator_.sample();
    const double q = std::reduce(offered_.begin(), offered_.end());
    const double count = imagined.agreed + imagined.split;
    const Splits splits = splits_of(imagined);
    // The mass of the splits that have this category as their second.
    const auto as_second = [&](std::size_t l) { return offered_[l] * imagined.split / (q - 1) - splits.mass[l]; };

    Padding padding{count / sample.subjects(), count / paired_,
                    across_halves_ * std::reduce(splits.from_first.begin(), splits.from_first.end()) / count};
    for (std::size_t k = 0; k < shares_.size(); ++k) {
        padding.shares.push_back((offered_[k] * imagined.agreed / q + ((q - 1) * splits.mass[k] + as_second(k)) / 2) /
                                 count);
    }
    const Linearised real = estimator_.padded(padding);
    PaddedEstimate padded{real.estimate};
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        padded.real_variance += sample.weight(i) * real.influence[i] * real.influence[i];
    }
    padded.real_variance /= sample.subjects() * sample.subjects();

    // A subject on k and l adds first[k] + second[l] - by_distance * distance(k, l). This sums its square.
    const auto [first, second] = choice_terms(imagined, padding, real.estimate);
    const double by_distance = across_halves_ / (1 - real.estimate.chance_agreement) / (paired_ + count);
    const double all_second = dot(second, offered_);
    double squares = by_distance * (by_distance * splits.squares -
                                    2 * (dot(first, splits.from_first) + dot(second, splits.to_second)));
    for (std::size_t k = 0; k < first.size(); ++k) {
        squares += offered_[k] * imagined.agreed / q * std::pow(first[k] + second[k], 2) +
                   splits.mass[k] * first[k] * ((q - 1) * first[k] + 2 * (all_second - second[k])) +
                   as_second(k) * second[k] * second[k];
    }
    padded.imaginary_variance = std::max(squares, 0.0);
    return padded;
}

} // namespace agreement::inline core
