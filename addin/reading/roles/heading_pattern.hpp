#pragma once

#include "addin/reading/roles/roles.hpp"

namespace agreement::inline reading {

/// Headings that are made of a part for the variable and a mark for the rater, as "full_r1" and "Ann topic" are.
struct HeadingPattern {
    /// With one variable, its columns are merely headed alike: "Coder A", "Coder B".
    std::vector<Variable> variables;
    bool names_raters = false; ///< a word such as "coder" goes with the marks
    bool is_numbered = false;  ///< the marks are 1, 2, 3 or A, B, C
};

/// Of the ways to part the headings, the one whose variables cover most columns that share a scale and agree. It has
/// no variables if no headings are alike.
HeadingPattern find_heading_pattern(const Range& range, const Lines& columns);

/// The columns whose headings hold the words of a name, with the rest of each heading as its rater.
Variable variable_headed(const Range& range, const Lines& columns, const std::string& name);

} // namespace agreement::inline reading
