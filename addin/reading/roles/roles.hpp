#pragma once

#include "addin/reading/range.hpp"

// The third step of reading: what each column is. The options decide first, then the cells; headings only support them.
namespace agreement::inline reading {

/// One thing that was rated.
struct Variable {
    std::string name;
    /// In wide data one for each rater, the reference included. In long data just one. In counts one for each category.
    Lines columns;
    std::vector<std::string> raters;        ///< of wide data; empty where a column has no heading
    std::optional<std::uint32_t> reference; ///< the column that holds the standard
    std::optional<Lines> rows;              ///< unless all rows hold this variable
    std::string option;                     ///< the text by which the option `variable` picks it
};

struct Roles {
    Layout layout = Layout::ratings;
    Lines subject;                      ///< in long data, none pairs the raters' rows in their order
    std::optional<std::uint32_t> rater; ///< in long data, none takes each subject's rows in their order
    std::optional<std::uint32_t> count;
    std::vector<Variable> variables;
};

/// Refuses a range whose roles are not plain, with the options that most likely settle them.
Roles find_roles(Range& range);

/// In quotation marks, as a message lists them.
Text names_of(const std::vector<Variable>& variables);

/// The roles as options, so that they no longer depend on what the data suggests.
Cure spelled_out(const Range& range, const Roles& roles);

// By layout. `open` are the columns that no option has given a role.
Roles wide_roles(Range& range, Roles given, const Lines& open);
Roles long_roles(Range& range, Roles given, const Lines& open);
Roles count_roles(Range& range, Roles given, const Lines& open);
Roles table_roles(Range& range, const Lines& open);

} // namespace agreement::inline reading
