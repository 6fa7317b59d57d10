#pragma once

#include "addin/cells/refusal.hpp"

#include <cstddef>

// Past these a formula gives #NUM!. docs/limits.md lists them.
namespace agreement::limits {

inline constexpr std::size_t categories = 10'000;
inline constexpr std::size_t different_texts = 100'000;
inline constexpr std::size_t raters = 20'000;
inline constexpr std::size_t groups = 1'000;
inline constexpr double table_count = 1e12;
inline constexpr double ratings_of_a_subject = 1e9;
inline constexpr double resamples = 1e6;
/// Cells in a table that a formula returns.
inline constexpr double result_cells = 12e6;
/// Pairs of ratings of the same subject, which the tables of raters and pairs and Light's kappa go through.
inline constexpr double rating_pairs = 1e9;
/// Numbers held per rater and category (Conger), or per pair of raters and category (Light).
inline constexpr double margins = 2e7;
/// Raters (Conger) or pairs of raters (Light) times the pairs of categories that weights must visit.
inline constexpr double weighing_steps = 2e9;

[[noreturn]] inline void refuse_categories(std::size_t most = categories) {
    refuse_size(tr("There are more than {0} categories, which is the limit.", most));
}

[[noreturn]] inline void refuse_raters(const Place& place = {}) {
    refuse_size(tr("There are more than {0} raters, which is the limit.", raters), place);
}

[[noreturn]] inline void refuse_groups() {
    refuse_size(tr("There are more than {0} groups, which is the limit.", groups));
}

} // namespace agreement::limits
