#include "core/inference/evidence.hpp"

#include "core/ratings/reshape.hpp"

#include <algorithm>

namespace agreement::inline core {
namespace {

/// Under weights on a longer scale than this, a few far misses make up most of the disagreement.
constexpr std::size_t longest_short_scale = 5;
constexpr double enough_disputed_on_long_scale = 100;
constexpr std::size_t longest_scale_of_categories = 20;
constexpr double least_disputed_share_of_measured = 0.75;

bool uses_more_categories_than(const Sample& sample, std::size_t limit) {
    if (sample.categories() <= limit) {
        return false;
    }
    std::vector<bool> is_used(sample.categories());
    std::size_t used = 0;
    return std::ranges::any_of(sample.ratings(), [&](const Rating& rating) {
        used += is_used[rating.category] ? 0 : 1;
        is_used[rating.category] = true;
        return used > limit;
    });
}

bool has_disputed(const Sample& sample, std::span<const double> scores, double wanted) {
    // On a long scale of measurements, equal values need not be one category.
    const auto value_of = [&](const Rating& rating) {
        return scores.empty() ? rating.category : scores[rating.category];
    };
    double disputed = 0;
    for (std::size_t i = 0; i < sample.rows() && disputed < wanted; ++i) {
        const Row row = sample.row(i);
        const auto differs = [&](const Rating& rating) { return value_of(rating) != value_of(row.front()); };
        disputed += std::ranges::any_of(row, differs) ? sample.weight(i) : 0;
    }
    return disputed >= wanted;
}

/// A majority is a subject's most common category, if there is no tie.
bool has_majorities_outside_commonest(const Sample& sample) {
    RowPool pool(sample.categories());
    std::vector<double> majorities(sample.categories());
    double all = 0;
    double most = 0;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        if (sample.size_of(i) < 2) {
            continue;
        }
        const std::span<Rating> counts = pool(sample.row(i));
        const Rating top = std::ranges::max(counts, {}, &Rating::count);
        if (std::ranges::count(counts, top.count, &Rating::count) == 1) {
            all += sample.weight(i);
            most = std::max(most, majorities[top.category] += sample.weight(i));
        }
        if (all - most >= enough_outside_commonest) {
            return true;
        }
    }
    const std::vector<double> totals = category_totals(sample, sample.weights());
    const double commonest = std::ranges::max(totals);
    for (std::size_t k = 0; k < totals.size(); ++k) {
        if (totals[k] == commonest && all - majorities[k] < enough_outside_commonest) {
            return false;
        }
    }
    return true;
}

/// Light's kappa is a mean of kappas that each rest on just the subjects that two raters share.
double subjects_per_rater_pair(const Sample& sample) {
    double shared = 0;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        shared += sample.weight(i) * sample.size_of(i) * (sample.size_of(i) - 1);
    }
    return shared / static_cast<double>(sample.raters() * (sample.raters() - 1));
}

bool is_weighted(const Method& method) {
    return method.distance.metric() != Metric::nominal;
}

} // namespace

bool is_measured(const Sample& sample, const Method& method) {
    return takes_measurements(method.coefficient) ||
           (method.coefficient == Coefficient::alpha && is_weighted(method) && !method.scores.empty() &&
            uses_more_categories_than(sample, longest_scale_of_categories) &&
            has_disputed(sample, method.scores, least_disputed_share_of_measured * sample.subjects()));
}

bool suits_published_interval(const Sample& sample, const Method& method) {
    const bool by_pairs = method.coefficient == Coefficient::light;
    if (!((by_pairs ? subjects_per_rater_pair(sample) : paired_subjects(sample)) >= enough_subjects)) {
        return false;
    }
    const bool has_far_misses = is_weighted(method) && uses_more_categories_than(sample, longest_short_scale);
    return has_disputed(sample, method.scores, has_far_misses ? enough_disputed_on_long_scale : enough_disputed) &&
           (is_measured(sample, method) || has_majorities_outside_commonest(sample));
}

} // namespace agreement::inline core
