#pragma once

#include "tests/calc/harness/workbook.hpp"

/// The two worked examples. Their ratings are synthetic.
namespace agreement::calc {

/// Two teachers' grades for 50 essays: 4 rows by 4 columns, labels included.
inline Table essay_table() {
    return {{"", "Low", "Medium", "High"}, {"Low", 14, 3, 1}, {"Medium", 2, 13, 4}, {"High", 0, 2, 11}};
}

/// Four coders' choices for ten posts: 11 rows by 4 columns, labels included.
inline Table post_counts() {
    return {{"Post", "Positive", "Neutral", "Negative"},
            {1, 4, 0, 0},
            {2, 3, 1, 0},
            {3, 0, 4, 0},
            {4, 0, 3, 1},
            {5, 1, 1, 2},
            {6, 0, 0, 4},
            {7, 2, 2, 0},
            {8, 0, 1, 3},
            {9, 4, 0, 0},
            {10, 0, 4, 0}};
}

inline constexpr double essay_kappa = (0.76 - 0.3352) / (1 - 0.3352);
inline constexpr double post_kappa = (0.7 - 0.345) / (1 - 0.345);

} // namespace agreement::calc
