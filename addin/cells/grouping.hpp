#pragma once

#include "addin/cells/block.hpp"
#include "addin/cells/reading.hpp"

#include <string>
#include <vector>

namespace agreement {

/// The option `by`: a group name beside each row of the data.
class Grouping {
public:
    /// Refuses a column that is not aligned with the block, and takes it out of the block if it stands there too.
    explicit Grouping(Block& block);

    /// By row of the sheet.
    [[nodiscard]] const Lines& group_of_row() const { return group_of_row_; }
    /// The groups that hold a subject, in order of first appearance.
    [[nodiscard]] Groups groups_of(const Reading& reading) const;

private:
    bool may_hold_heading_;
    Lines group_of_row_;
    std::vector<std::string> names_;
};

} // namespace agreement
