#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace agreement::inline core {

/// The middle of the ranks that each category takes up, counted from 0, given its number of ratings.
inline std::vector<double> midranks(std::span<const double> totals) {
    std::vector<double> ranks(totals.size());
    double below = 0;
    for (std::size_t k = 0; k < totals.size(); ++k) {
        ranks[k] = below + totals[k] / 2;
        below += totals[k];
    }
    return ranks;
}

/// Turns the derivatives of a statistic to the mid-ranks into its derivatives to the totals behind them.
inline std::vector<double> through_midranks(std::span<const double> by_rank) {
    std::vector<double> by_total(by_rank.size());
    double above = 0;
    for (std::size_t k = by_rank.size(); k-- > 0;) {
        by_total[k] = above + by_rank[k] / 2;
        above += by_rank[k];
    }
    return by_total;
}

} // namespace agreement::inline core
