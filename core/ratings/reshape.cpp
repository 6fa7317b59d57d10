#include "core/ratings/reshape.hpp"

#include "core/ratings/key_index.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

namespace agreement::inline core {
namespace {

/// `place_of(row, merged)` gives the row of `merged` that equals it, or else the next.
template <class PlaceOf>
Sample merge_rows(const Sample& sample, std::vector<std::uint32_t>* row_of, PlaceOf place_of) {
    Sample merged(sample.categories(), sample.raters());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const std::uint32_t place = place_of(sample.row(i), merged);
        if (place == merged.rows()) {
            merged.add_row(sample.row(i), 0);
        }
        merged.add_weight(place, sample.weight(i));
        if (row_of != nullptr) {
            row_of->push_back(place);
        }
    }
    return merged;
}

} // namespace

Sample pooled(const Sample& sample) {
    Sample counts(sample.categories(), 0);
    counts.reserve(sample.rows(), sample.ratings().size());
    RowPool pool(sample.categories());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const std::span<Rating> merged = pool(sample.row(i));
        std::ranges::sort(merged, {}, &Rating::category);
        counts.add_row(merged, sample.weight(i));
    }
    return counts;
}

bool has_few_patterns(const Sample& sample) {
    const double patterns =
        std::pow(static_cast<double>(sample.categories() + 1), static_cast<double>(sample.raters()));
    return !sample.anonymous() && patterns <= static_cast<double>(sample.rows());
}

Sample distinct(const Sample& sample, std::vector<std::uint32_t>* row_of) {
    if (has_few_patterns(sample)) {
        // A row is then a number with a digit for each rater, which is far cheaper than a hash.
        std::vector<std::uint32_t> digit_values{1};
        while (digit_values.size() <= sample.raters()) {
            digit_values.push_back(digit_values.back() * static_cast<std::uint32_t>(sample.categories() + 1));
        }
        std::vector<std::uint32_t> places(digit_values.back(), UINT32_MAX);
        return merge_rows(sample, row_of, [&](Row row, const Sample& merged) {
            std::uint32_t pattern = 0;
            for (const Rating& rating : row) {
                pattern += (rating.category + 1) * digit_values[rating.rater];
            }
            return places[pattern] = std::min(places[pattern], static_cast<std::uint32_t>(merged.rows()));
        });
    }
    KeyIndex index;
    return merge_rows(sample, row_of, [&](Row row, const Sample& merged) {
        std::uint64_t hash = 0;
        for (const Rating& rating : row) {
            const std::uint64_t who = std::uint64_t{rating.rater} + rating.count;
            hash = (hash + rating.category + (who << 20U)) * 0x9E3779B97F4A7C15ULL;
        }
        return index.find_or_add(hash, [&](std::uint32_t other) { return std::ranges::equal(row, merged.row(other)); });
    });
}

Sample sorted(const Sample& sample) {
    std::vector<std::uint32_t> order(sample.rows());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, [&](std::uint32_t a, std::uint32_t b) {
        return std::ranges::lexicographical_compare(sample.row(a), sample.row(b));
    });
    return select_rows(sample, order);
}

Sample select_rows(const Sample& sample, std::span<const std::uint32_t> rows) {
    Sample selected(sample.categories(), sample.raters());
    std::size_t ratings = 0;
    for (const std::uint32_t i : rows) {
        ratings += sample.row(i).size();
    }
    selected.reserve(rows.size(), ratings);
    for (const std::uint32_t i : rows) {
        selected.add_row(sample.row(i), sample.weight(i));
    }
    return selected;
}

Sample without_rater(const Sample& sample, std::uint32_t rater) {
    Sample rest(sample.categories(), sample.raters() - 1);
    rest.reserve(sample.rows(), sample.ratings().size());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        for (const Rating& rating : sample.row(i)) {
            if (rating.rater != rater) {
                rest.add({rating.category, rating.rater - (rating.rater > rater ? 1 : 0)});
            }
        }
        rest.end_row(sample.weight(i));
    }
    return rest;
}

std::vector<double> category_totals(const Sample& sample, Weights weights) {
    std::vector<double> totals(sample.categories());
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        for (const Rating& rating : sample.row(i)) {
            totals[rating.category] += weights[i] * rating.count;
        }
    }
    return totals;
}

SizeRange ratings_per_subject(const Sample& sample, double least) {
    SizeRange range{std::numeric_limits<double>::infinity(), 0};
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        if (const double size = sample.size_of(i); size >= least) {
            range = {std::min(range.fewest, size), std::max(range.most, size)};
        }
    }
    return {std::min(range.fewest, range.most), range.most};
}

double paired_subjects(const Sample& sample) {
    double paired = 0;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        paired += sample.size_of(i) >= 2 ? sample.weight(i) : 0;
    }
    return paired;
}

double modal_size(const Sample& sample) {
    std::map<double, double> subjects_of_size;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        subjects_of_size[sample.size_of(i)] += sample.weight(i);
    }
    double mode = 0;
    double most = 0;
    for (const auto& [size, subjects] : subjects_of_size) {
        if (size >= 2 && subjects >= most) {
            mode = size;
            most = subjects;
        }
    }
    return mode;
}

RowsWith::RowsWith(const Sample& sample, std::uint32_t Rating::*key)
    : starts_((key == &Rating::rater ? sample.raters() : sample.categories()) + 1), rows_(sample.ratings().size()) {
    for (const Rating& rating : sample.ratings()) {
        ++starts_[rating.*key + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    ends_ = starts_;
    for (std::uint32_t i = 0; i < sample.rows(); ++i) {
        for (const Rating& rating : sample.row(i)) {
            std::uint32_t& end = ends_[rating.*key];
            if (end == starts_[rating.*key] || rows_[end - 1] != i) {
                rows_[end++] = i;
            }
        }
    }
}

const Rating* rating_by(Row row, std::uint32_t rater) {
    if (rater < row.size() && row[rater].rater == rater) {
        return &row[rater];
    }
    const auto found = std::ranges::lower_bound(row, rater, {}, &Rating::rater);
    return found != row.end() && found->rater == rater ? &*found : nullptr;
}

} // namespace agreement::inline core
