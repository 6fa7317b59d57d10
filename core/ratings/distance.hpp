#pragma once

#include "core/ratings/sample.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace agreement::inline core {

enum class Metric : std::uint8_t {
    nominal,
    linear,
    quadratic,
    ordinal, ///< Gwet's weights, by position alone
    radical,
    ratio,
    circular,
    bipolar,
    midrank, ///< Krippendorff's ordinal metric, which the ratings themselves decide
    jaccard,
    masi,
    hamming, ///< codes that only one of two sets holds; kappa under it is the kappa pooled over the codes
    own,
};

/// Code numbers, rising.
using CodeSet = std::vector<std::uint32_t>;

/// Of the `size` ratings of a row, from their mean.
inline double squared_deviations(Row row, const std::vector<double>& positions, double size) {
    // Measured from the first rating, so that a unanimous row gives exactly 0.
    const double origin = positions[row.front().category];
    double sum = 0;
    double squares = 0;
    for (const Rating& rating : row) {
        const double offset = positions[rating.category] - origin;
        sum += rating.count * offset;
        squares += rating.count * offset * offset;
    }
    return squares - sum * sum / size;
}

/// How far apart two categories are, from 0 to 1: one minus their agreement weight. Cheap to copy, and only a
/// small scale is ever held as a table.
class Distance {
public:
    Distance() = default;
    static Distance nominal(std::size_t categories);
    /// For `Metric::midrank` the estimator supplies the ranks; until then the categories are merely unlike.
    static Distance on_scores(Metric metric, std::span<const double> scores);
    static Distance on_sets(Metric metric, std::vector<CodeSet> sets, std::size_t codes);
    /// Row by row, already between 0 and 1.
    static Distance from_matrix(std::size_t categories, std::vector<double> distances);

    [[nodiscard]] Metric metric() const { return metric_; }
    [[nodiscard]] bool is_symmetric() const { return symmetric_; }
    /// The number of categories of the whole scale, and the mean distance between two of them.
    [[nodiscard]] double levels() const { return levels_; }
    [[nodiscard]] double mean() const { return mean_; }
    /// The steps that `expected` takes.
    [[nodiscard]] double cost() const;

    double operator()(std::uint32_t k, std::uint32_t l) const {
        switch (storage_) {
        case Storage::none:
            return k == l ? 0 : 1;
        case Storage::positions: {
            const double gap = (*numbers_)[k] - (*numbers_)[l];
            return gap * gap;
        }
        case Storage::table:
            return (*numbers_)[k * size_ + l];
        case Storage::formula:
            break;
        }
        return k == l ? 0 : (*formula_)(k, l);
    }

    /// For each category k, the sum over l of mass[l] times the distance from k to l (`reversed`: from l to k).
    [[nodiscard]] std::vector<double> expected(std::span<const double> mass, bool reversed = false) const;

    /// The sum over k and l of from[k] times to[l] times the squared distance from k to l.
    [[nodiscard]] double squares_between(std::span<const double> from, std::span<const double> to) const;

    /// For each row, the mean distance between two of its ratings; 0 if it has only one.
    [[nodiscard]] std::vector<double> within_rows(const Sample& sample) const;

    /// The same distances between just these categories, which become 0, 1, 2...
    [[nodiscard]] Distance restricted(std::span<const std::uint32_t> kept) const;

private:
    using Formula = std::function<double(std::uint32_t, std::uint32_t)>;
    enum class Storage : std::uint8_t { none, positions, table, formula };

    Distance(Metric metric, std::size_t size) : metric_(metric), size_(size), levels_(static_cast<double>(size)) {}
    static Distance from_formula(Metric metric, std::size_t size, const Formula& formula, bool rescale);
    void store(Formula formula);

    Metric metric_ = Metric::nominal;
    Storage storage_ = Storage::none;
    bool symmetric_ = true;
    std::size_t size_ = 0;
    double levels_ = 0;
    double mean_ = 0;
    std::shared_ptr<const std::vector<double>> numbers_;
    std::shared_ptr<const Formula> formula_;
};

} // namespace agreement::inline core
