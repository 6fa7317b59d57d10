#include "core/coefficients/method.hpp"

#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <limits>

namespace agreement::inline core {

std::vector<std::uint32_t> usable_rows(const Sample& sample, const Method& method, Incomplete rule) {
    const Coefficient c = method.coefficient;
    // The one-way model doesn't ask who rated, only that every subject was rated equally often.
    const bool any_raters = c == Coefficient::icc && method.form.model == IccModel::one_way;
    const bool complete_only = takes_measurements(c) && (!any_raters || rule != Incomplete::modal);

    SizeRange wanted{traits_of(c).needs_pairs ? 2.0 : 1.0, std::numeric_limits<double>::infinity()};
    if (rule == Incomplete::drop || complete_only) {
        const auto everyone = static_cast<double>(sample.raters());
        wanted.fewest = std::max(2.0, sample.anonymous() ? ratings_per_subject(sample).most : everyone);
    } else if (rule == Incomplete::modal) {
        wanted.fewest = wanted.most = std::max(2.0, modal_size(sample));
    }
    std::vector<std::uint32_t> rows;
    rows.reserve(sample.rows());
    for (std::uint32_t i = 0; i < sample.rows(); ++i) {
        const double size = sample.size_of(i);
        if (size >= wanted.fewest && size <= wanted.most && sample.weight(i) > 0) {
            rows.push_back(i);
        }
    }
    return rows;
}

Sample condensed(const Sample& sample, Coefficient coefficient) {
    return traits_of(coefficient).needs_known_raters ? distinct(sample) : distinct(pooled(distinct(sample)));
}

} // namespace agreement::inline core
