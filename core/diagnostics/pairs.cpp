#include "core/diagnostics/pairs.hpp"

#include "core/coefficients/estimator.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <vector>

namespace agreement::inline core {
namespace {

void add_rating_pair(Sample& shared, std::uint32_t first, std::uint32_t second, double weight) {
    shared.add({first, 0});
    shared.add({second, 1});
    shared.end_row(weight);
}

/// The ratings in a row of `rater`, first, and of all later raters.
Row from_rater(Row row, std::uint32_t rater) {
    return {rating_by(row, rater), row.data() + row.size()};
}

void visit_by_lists(const Sample& sample, std::span<const std::uint32_t> rows, std::uint32_t first,
                    std::vector<Sample>& with, const PairVisitor& visit) {
    for (const std::uint32_t i : rows) {
        const Row row = from_rater(sample.row(i), first);
        for (const Rating& other : row.subspan(1)) {
            add_rating_pair(with[other.rater], row.front().category, other.category, sample.weight(i));
        }
    }
    for (std::uint32_t second = first + 1; second < sample.raters(); ++second) {
        if (with[second].rows() > 0) {
            visit(first, second, with[second]);
            with[second] = Sample(sample.categories(), 2);
        }
    }
}

void visit_by_tables(const Sample& sample, std::span<const std::uint32_t> rows, std::uint32_t first,
                     const PairVisitor& visit) {
    const std::size_t q = sample.categories();
    std::vector<double> tables(sample.raters() * q * q);
    for (const std::uint32_t i : rows) {
        const Row row = from_rater(sample.row(i), first);
        double* const of_category = &tables[row.front().category * q];
        const double weight = sample.weight(i);
        for (const Rating& other : row.subspan(1)) {
            of_category[other.rater * q * q + other.category] += weight;
        }
    }
    for (std::uint32_t second = first + 1; second < sample.raters(); ++second) {
        Sample shared(q, 2);
        for (std::uint32_t k = 0; k < q; ++k) {
            for (std::uint32_t l = 0; l < q; ++l) {
                if (const double subjects = tables[(second * q + k) * q + l]; subjects > 0) {
                    add_rating_pair(shared, k, l, subjects);
                }
            }
        }
        if (shared.rows() > 0) {
            visit(first, second, shared);
        }
    }
}

} // namespace

void for_each_rater_pair(const Sample& sample, const PairVisitor& visit) {
    const RowsWith rows_with(sample, &Rating::rater);
    std::vector<Sample> with(sample.raters(), Sample(sample.categories(), 2));
    for (std::uint32_t first = 0; first + 1 < sample.raters(); ++first) {
        const std::span<const std::uint32_t> rows = rows_with(first);
        const std::size_t pairings = rows.size() * sample.ratings().size() / std::max<std::size_t>(sample.rows(), 1);
        if (sample.raters() * sample.categories() * sample.categories() <= pairings) {
            visit_by_tables(sample, rows, first, visit);
        } else {
            visit_by_lists(sample, rows, first, with, visit);
        }
    }
}

void for_each_pair_with(const Sample& sample, std::uint32_t reference, const PairVisitor& visit) {
    std::vector<Sample> with(sample.raters(), Sample(sample.categories(), 2));
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const Rating* truth = rating_by(sample.row(i), reference);
        for (const Rating& rating : truth == nullptr ? Row() : sample.row(i)) {
            if (rating.rater != reference) {
                add_rating_pair(with[rating.rater], rating.category, truth->category, sample.weight(i));
            }
        }
    }
    for (std::uint32_t rater = 0; rater < with.size(); ++rater) {
        if (with[rater].rows() > 0) {
            visit(rater, reference, with[rater]);
        }
    }
}

double pair_value(const Sample& shared, const Method& method) {
    if (shared.categories() <= 16 + shared.ratings().size()) {
        return make_estimator(shared, method)->estimate().value;
    }
    std::vector<std::uint32_t> used;
    for (const Rating& rating : shared.ratings()) {
        used.push_back(rating.category);
    }
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    const auto place = [&](const Rating& rating) {
        return static_cast<std::uint32_t>(std::ranges::lower_bound(used, rating.category) - used.begin());
    };
    Sample compact(used.size(), 2);
    for (std::size_t i = 0; i < shared.rows(); ++i) {
        add_rating_pair(compact, place(shared.row(i)[0]), place(shared.row(i)[1]), shared.weight(i));
    }
    std::vector<double> scores;
    for (std::size_t k = 0; !method.scores.empty() && k < used.size(); ++k) {
        scores.push_back(method.scores[used[k]]);
    }
    return make_estimator(compact, {method.coefficient, method.distance.restricted(used), method.form, scores})
        ->estimate()
        .value;
}

} // namespace agreement::inline core
