#pragma once

#include "addin/reading/roles/heading_pattern.hpp"
#include "addin/reading/roles/kinds.hpp"
#include "addin/reading/roles/likeness.hpp"

namespace agreement::inline reading {

/// The best reading of a range as wide data, before any rule has had its say.
struct Panel {
    Kinds kinds;
    HeadingPattern pattern;
    /// None if no two columns belong together.
    std::vector<Variable> variables = {};
    /// Where there are no headings: each variable is a run of this many columns.
    std::optional<std::size_t> run = {};
    /// Of the first variable's columns, or the one where it is highest.
    Likeness likeness = {};
    bool is_headed = false; ///< as raters

    /// Whether anything but a shared scale says that these are raters.
    [[nodiscard]] bool is_supported() const { return is_headed || likeness.is_substantial(); }
};

Panel find_panel(const Range& range, const Lines& columns);

/// With the headings as the raters' names.
Variable variable_of(const Range& range, const Lines& columns, const std::string& name = {});

} // namespace agreement::inline reading
