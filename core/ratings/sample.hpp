#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace agreement::inline core {

/// One rating by a known rater, or `count` equal ratings by unknown ones.
struct Rating {
    std::uint32_t category = 0;
    std::uint32_t rater = 0;
    std::uint32_t count = 1;

    friend auto operator<=>(const Rating&, const Rating&) = default;
};

using Row = std::span<const Rating>;
using Weights = std::span<const double>;

/// Ratings of any layout, stored sparsely. A row stands for `weight` subjects that were rated alike, so a cell of
/// a table is one row. Where raters are known, a row lists them in rising order.
class Sample {
public:
    Sample() = default;
    /// With `raters` 0 the ratings are anonymous.
    Sample(std::size_t categories, std::size_t raters) : categories_(categories), raters_(raters) {}

    void reserve(std::size_t rows, std::size_t ratings) {
        starts_.reserve(rows + 1);
        weights_.reserve(rows);
        sizes_.reserve(anonymous() ? rows : 0);
        ratings_.reserve(ratings);
    }
    void add(Rating rating) { ratings_.push_back(rating); }
    void end_row(double weight = 1) {
        starts_.push_back(static_cast<std::uint32_t>(ratings_.size()));
        if (anonymous()) {
            std::uint32_t& size = sizes_.emplace_back();
            for (const Rating& rating : row(rows())) {
                size += rating.count;
            }
        }
        weights_.push_back(weight);
        subjects_ += weight;
    }
    void add_row(Row row, double weight = 1) {
        ratings_.insert(ratings_.end(), row.begin(), row.end());
        end_row(weight);
    }
    void add_weight(std::size_t row, double weight) {
        weights_[row] += weight;
        subjects_ += weight;
    }
    /// Category k becomes `to[k]`, one of `categories`.
    void recode(std::span<const std::uint32_t> to, std::size_t categories);
    void set_categories(std::size_t categories) { categories_ = categories; }
    /// Rater g becomes `to[g]`, one of `raters`.
    void renumber_raters(std::span<const std::uint32_t> to, std::size_t raters);

    [[nodiscard]] std::size_t categories() const { return categories_; }
    [[nodiscard]] std::size_t raters() const { return raters_; }
    [[nodiscard]] bool anonymous() const { return raters_ == 0; }
    [[nodiscard]] std::size_t rows() const { return weights_.size(); }
    [[nodiscard]] double subjects() const { return subjects_; }
    [[nodiscard]] Row row(std::size_t i) const { return {ratings_.data() + starts_[i], starts_[i + 1] - starts_[i]}; }
    [[nodiscard]] Row ratings() const { return ratings_; }
    [[nodiscard]] double weight(std::size_t i) const { return weights_[i]; }
    [[nodiscard]] Weights weights() const { return weights_; }

    /// The number of ratings that one subject of the row received.
    [[nodiscard]] double size_of(std::size_t i) const { return anonymous() ? sizes_[i] : starts_[i + 1] - starts_[i]; }

private:
    std::size_t categories_ = 0;
    std::size_t raters_ = 0;
    double subjects_ = 0;
    std::vector<Rating> ratings_;
    std::vector<std::uint32_t> starts_{0};
    std::vector<double> weights_;
    std::vector<std::uint32_t> sizes_; ///< only if anonymous
};

} // namespace agreement::inline core
