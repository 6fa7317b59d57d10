#include "core/ratings/distance.hpp"

#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace agreement::inline core {
namespace {

constexpr std::size_t largest_table = 256;

using PairFormula = std::function<double(std::uint32_t, std::uint32_t)>;

double square_of(double x) {
    return x * x;
}

PairFormula circular_formula(const std::vector<double>& x, double lowest, double highest) {
    // The sine of a difference, from sines and cosines taken once per category.
    std::vector<std::pair<double, double>> points;
    for (const double score : x) {
        const double angle = std::numbers::pi * (score - lowest) / (highest - lowest + 1);
        points.emplace_back(std::sin(angle), std::cos(angle));
    }
    return [points](auto k, auto l) {
        return square_of(points[k].first * points[l].second - points[k].second * points[l].first);
    };
}

/// For two different categories only.
PairFormula score_formula(Metric metric, const std::vector<double>& x, double lowest, double highest) {
    switch (metric) {
    case Metric::ordinal:
        return [](double k, double l) { return std::abs(k - l) * (std::abs(k - l) + 1) / 2; };
    case Metric::radical:
        return [x](auto k, auto l) { return std::sqrt(std::abs(x[k] - x[l])); };
    case Metric::ratio:
        return [x](auto k, auto l) { return square_of((x[k] - x[l]) / (x[k] + x[l])); };
    case Metric::circular:
        return circular_formula(x, lowest, highest);
    case Metric::bipolar:
        return [=](auto k, auto l) {
            const double gap = x[k] - x[l];
            return gap / ((x[k] - lowest) + (x[l] - lowest)) * gap / ((highest - x[k]) + (highest - x[l]));
        };
    default:
        return [x](auto k, auto l) { return std::abs(x[k] - x[l]); };
    }
}

/// For each power from 0 to 4, the sum of mass times that power of the position.
std::array<double, 5> power_sums(const std::vector<double>& positions, double origin, std::span<const double> mass) {
    std::array<double, 5> sums{};
    for (std::size_t k = 0; k < positions.size(); ++k) {
        double term = mass[k];
        for (double& sum : sums) {
            sum += term;
            term *= positions[k] - origin;
        }
    }
    return sums;
}

double shared_codes(const CodeSet& a, const CodeSet& b) {
    double shared = 0;
    for (auto i = a.begin(), j = b.begin(); i != a.end() && j != b.end();) {
        const std::uint32_t left = *i;
        const std::uint32_t right = *j;
        shared += left == right ? 1 : 0;
        i += left <= right ? 1 : 0;
        j += right <= left ? 1 : 0;
    }
    return shared;
}

} // namespace

Distance Distance::nominal(std::size_t categories) {
    Distance distance(Metric::nominal, categories);
    distance.mean_ = 1 - 1 / distance.levels_;
    return distance;
}

Distance Distance::on_scores(Metric metric, std::span<const double> scores) {
    if (metric == Metric::nominal || scores.empty()) {
        return nominal(scores.size());
    }
    if (metric == Metric::midrank) {
        return {metric, scores.size()};
    }
    const auto [lowest, highest] = std::ranges::minmax(scores);
    std::vector<double> x(scores.begin(), scores.end());
    if (metric != Metric::quadratic) {
        return from_formula(metric, x.size(), score_formula(metric, x, lowest, highest), true);
    }
    Distance distance(metric, x.size());
    double sum = 0;
    double squares = 0;
    for (double& position : x) {
        position = highest > lowest ? (position - lowest) / (highest - lowest) : 0;
        sum += position;
        squares += position * position;
    }
    distance.mean_ = 2 * (squares / distance.levels_ - square_of(sum / distance.levels_));
    distance.storage_ = Storage::positions;
    distance.numbers_ = std::make_shared<const std::vector<double>>(std::move(x));
    return distance;
}

Distance Distance::on_sets(Metric metric, std::vector<CodeSet> sets, std::size_t codes) {
    const std::size_t size = sets.size();
    const auto formula = [metric, codes, sets = std::move(sets)](std::uint32_t k, std::uint32_t l) {
        const double shared = shared_codes(sets[k], sets[l]);
        const double either = static_cast<double>(sets[k].size() + sets[l].size()) - shared;
        if (metric == Metric::hamming) {
            return (either - shared) / static_cast<double>(codes);
        }
        const bool nested = shared == static_cast<double>(std::min(sets[k].size(), sets[l].size()));
        const double monotonicity = nested ? 2.0 / 3 : 1.0 / 3;
        return 1 - shared / either * (metric == Metric::masi ? monotonicity : 1);
    };
    return from_formula(metric, size, formula, false);
}

Distance Distance::from_matrix(std::size_t categories, std::vector<double> distances) {
    Distance distance(Metric::own, categories);
    distance.mean_ = std::reduce(distances.begin(), distances.end()) / square_of(distance.levels_);
    for (std::size_t k = 0; k < categories; ++k) {
        for (std::size_t l = 0; l < k; ++l) {
            distance.symmetric_ &= std::abs(distances[k * categories + l] - distances[l * categories + k]) < 1e-12;
        }
    }
    distance.storage_ = Storage::table;
    distance.numbers_ = std::make_shared<const std::vector<double>>(std::move(distances));
    return distance;
}

Distance Distance::from_formula(Metric metric, std::size_t size, const Formula& formula, bool rescale) {
    double sum = 0;
    double largest = 0;
    for (std::uint32_t k = 0; k < size; ++k) {
        for (std::uint32_t l = 0; l < k; ++l) {
            const double gap = formula(k, l);
            sum += 2 * gap;
            largest = std::max(largest, gap);
        }
    }
    const double unit = rescale && largest > 0 ? largest : 1;
    Distance distance(metric, size);
    distance.mean_ = sum / unit / square_of(distance.levels_);
    distance.store([formula, unit](std::uint32_t k, std::uint32_t l) { return formula(k, l) / unit; });
    return distance;
}

void Distance::store(Formula formula) {
    if (size_ > largest_table) {
        storage_ = Storage::formula;
        formula_ = std::make_shared<const Formula>(std::move(formula));
        return;
    }
    std::vector<double> table(size_ * size_);
    for (std::uint32_t k = 0; k < size_; ++k) {
        for (std::uint32_t l = 0; l < size_; ++l) {
            table[k * size_ + l] = k == l ? 0 : formula(k, l);
        }
    }
    storage_ = Storage::table;
    numbers_ = std::make_shared<const std::vector<double>>(std::move(table));
}

double Distance::cost() const {
    const auto size = static_cast<double>(size_);
    return storage_ == Storage::none || storage_ == Storage::positions ? size : size * size;
}

std::vector<double> Distance::expected(std::span<const double> mass, bool reversed) const {
    std::vector<double> sums(size_);
    const double total = std::reduce(mass.begin(), mass.end());
    if (storage_ == Storage::none) {
        std::ranges::transform(mass, sums.begin(), [&](double own) { return total - own; });
    } else if (storage_ == Storage::positions && total > 0) {
        const std::vector<double>& x = *numbers_;
        const double centre = std::transform_reduce(mass.begin(), mass.end(), x.begin(), 0.0) / total;
        double spread = 0;
        for (std::size_t l = 0; l < size_; ++l) {
            spread += mass[l] * square_of(x[l] - centre);
        }
        std::ranges::transform(x, sums.begin(), [&](double own) { return spread + total * square_of(own - centre); });
    } else {
        for (std::uint32_t l = 0; l < size_; ++l) {
            for (std::uint32_t k = 0; mass[l] != 0 && k < size_; ++k) {
                sums[k] += mass[l] * (reversed || symmetric_ ? (*this)(l, k) : (*this)(k, l));
            }
        }
    }
    return sums;
}

double Distance::squares_between(std::span<const double> from, std::span<const double> to) const {
    if (storage_ == Storage::none) {
        return std::transform_reduce(from.begin(), from.end(), expected(to).begin(), 0.0);
    }
    if (storage_ == Storage::positions) {
        // The binomial expansion of a gap to the fourth power, from a position in use so that no digits cancel.
        const double origin = (*numbers_)[static_cast<std::size_t>(std::ranges::max_element(to) - to.begin())];
        const std::array<double, 5> a = power_sums(*numbers_, origin, from);
        const std::array<double, 5> b = power_sums(*numbers_, origin, to);
        return a[4] * b[0] - 4 * a[3] * b[1] + 6 * a[2] * b[2] - 4 * a[1] * b[3] + a[0] * b[4];
    }
    double sum = 0;
    for (std::uint32_t k = 0; k < size_; ++k) {
        for (std::uint32_t l = 0; from[k] != 0 && l < size_; ++l) {
            sum += from[k] * to[l] * square_of((*this)(k, l));
        }
    }
    return sum;
}

std::vector<double> Distance::within_rows(const Sample& sample) const {
    constexpr std::size_t worth_pooling = 12;
    std::vector<double> means(sample.rows());
    std::vector<std::uint32_t> seen(storage_ == Storage::none ? size_ : 0);
    RowPool pool(storage_ == Storage::positions ? 0 : size_);
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const double size = sample.size_of(i);
        if (size < 2) {
            continue;
        }
        Row row = sample.row(i);
        double over_pairs = 0;
        if (storage_ == Storage::positions) {
            over_pairs = size * squared_deviations(row, *numbers_, size);
        } else if (storage_ == Storage::none) {
            std::int64_t earlier = 0;
            std::int64_t unlike = 0;
            for (const Rating& rating : row) {
                unlike += rating.count * (earlier - seen[rating.category]);
                earlier += rating.count;
                seen[rating.category] += rating.count;
            }
            for (const Rating& rating : row) {
                seen[rating.category] = 0;
            }
            over_pairs = static_cast<double>(unlike);
        } else {
            row = row.size() > worth_pooling ? pool(row) : row;
            for (std::size_t a = 1; a < row.size(); ++a) {
                double to_earlier = 0;
                for (const Rating& earlier : row.first(a)) {
                    to_earlier += earlier.count * (*this)(earlier.category, row[a].category);
                }
                over_pairs += row[a].count * to_earlier;
            }
        }
        means[i] = 2 * over_pairs / (size * (size - 1));
    }
    return means;
}

Distance Distance::restricted(std::span<const std::uint32_t> kept) const {
    Distance part = *this;
    part.size_ = kept.size();
    if (storage_ == Storage::positions) {
        std::vector<double> positions(kept.size());
        std::ranges::transform(kept, positions.begin(), [&](std::uint32_t k) { return (*numbers_)[k]; });
        part.numbers_ = std::make_shared<const std::vector<double>>(std::move(positions));
    } else if (storage_ != Storage::none) {
        part.store([whole = *this, to = std::vector(kept.begin(), kept.end())](std::uint32_t k, std::uint32_t l) {
            return whole(to[k], to[l]);
        });
    }
    return part;
}

} // namespace agreement::inline core
