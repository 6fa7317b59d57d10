#pragma once

#include "core/ratings/sample.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace agreement::inline core {

/// Merges the ratings of one row by category, in time linear in the row.
class RowPool {
public:
    explicit RowPool(std::size_t categories) : place_(categories) {}

    /// Valid until the next call.
    std::span<Rating> operator()(Row row) {
        merged_.clear();
        for (const Rating& rating : row) {
            std::uint32_t& place = place_[rating.category];
            if (place < merged_.size() && merged_[place].category == rating.category) {
                merged_[place].count += rating.count;
            } else {
                place = static_cast<std::uint32_t>(merged_.size());
                merged_.push_back({rating.category, 0, rating.count});
            }
        }
        return merged_;
    }

private:
    std::vector<std::uint32_t> place_;
    std::vector<Rating> merged_;
};

/// Forgets who rated: each row becomes its counts, by rising category.
Sample pooled(const Sample& sample);

/// Whether the rows outnumber the ways to fill one, so that merging equal rows is cheap and saves work.
bool has_few_patterns(const Sample& sample);

/// Merges equal rows. `row_of`, if given, receives the new row of each old one.
Sample distinct(const Sample& sample, std::vector<std::uint32_t>* row_of = nullptr);

/// Orders the rows by their ratings, so that nothing depends on the order of the subjects.
Sample sorted(const Sample& sample);

Sample select_rows(const Sample& sample, std::span<const std::uint32_t> rows);

/// Later raters move up one place.
Sample without_rater(const Sample& sample, std::uint32_t rater);

/// The number of ratings in each category.
std::vector<double> category_totals(const Sample& sample, Weights weights);

struct SizeRange {
    double fewest = 0;
    double most = 0;
};
/// Of the subjects that have at least `least` ratings.
SizeRange ratings_per_subject(const Sample& sample, double least = 0);

/// The subjects with two or more ratings. Only they say something about agreement.
double paired_subjects(const Sample& sample);

/// The most common number of ratings of a subject: never 1, and the larger of two that tie. 0 if there is none.
double modal_size(const Sample& sample);

/// For each rater, or each category, the rows that hold it.
class RowsWith {
public:
    RowsWith(const Sample& sample, std::uint32_t Rating::*key);
    std::span<const std::uint32_t> operator()(std::size_t key) const {
        return std::span(rows_).subspan(starts_[key], ends_[key] - starts_[key]);
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> ends_;
    std::vector<std::uint32_t> rows_;
};

/// The rating that `rater` gave in a row, or null.
const Rating* rating_by(Row row, std::uint32_t rater);

} // namespace agreement::inline core
