#pragma once

#include "addin/reading/range.hpp"
#include "addin/reading/reading.hpp"

#include <string>
#include <vector>

namespace agreement::inline reading {

/// The option `by`: a group name beside each row of the data.
class Grouping {
public:
    /// Refuses a column that is not aligned with the range, and takes it out of the range if it stands there too.
    Grouping(Range& range, const Grid& names);
    /// Takes that column out of the range.
    Grouping(Range& range, std::uint32_t column);

    /// By row of the sheet.
    [[nodiscard]] const Lines& group_of_row() const { return group_of_row_; }
    /// The groups that hold a subject, in order of first appearance.
    [[nodiscard]] Groups groups_of(const Reading& reading) const;

private:
    /// Returns the last row that has a name.
    std::size_t read_names(const Range& range, const LabelView& names, std::uint32_t column);

    bool may_hold_heading_ = false;
    Lines group_of_row_;
    std::vector<std::string> names_;
};

} // namespace agreement::inline reading
