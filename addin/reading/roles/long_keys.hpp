#pragma once

#include "addin/reading/roles/likeness.hpp"

// The columns that tell, in long data, whose rating of what a row holds.
namespace agreement::inline reading {

/// For `subject` or `rater`: the order of the rows takes the place of that column.
inline constexpr std::string_view by_row_word = "row";
/// Unless a column is so headed.
bool is_by_row(const Range& range, const Grid* option);

struct Keys {
    Lines subject;
    std::optional<std::uint32_t> rater;
    /// Among the rows of a subject, in the column where that is highest without being perfect.
    Likeness likeness = {};
    bool is_headed = false; ///< the rater's heading or names say what they are
};

/// Looks for columns that cross as subject and rater do: each repeats, but far fewer of their pairs do than chance
/// would have it. What `given` holds is kept.
std::optional<Keys> find_keys(const Range& range, const Lines& columns, const Keys& given = {});

/// Without a column of raters: a name that stands in equally many rows, which agree.
std::optional<Keys> find_repeated_subjects(const Range& range, const Lines& columns);

/// The one column that is headed as the subjects, with the one that is headed as the raters.
std::optional<Keys> headed_keys(const Range& range, const Lines& columns);

/// Rows that have the same cells in some columns. Of a large range it holds the first groups only.
class RowGroups {
public:
    RowGroups(const Range& range, const Lines& columns);

    /// Of a column's cells within the groups.
    [[nodiscard]] Likeness likeness(std::uint32_t column) const;
    [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
    /// Places among the range's rows.
    [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t group) const {
        return std::span(places_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
    }
    [[nodiscard]] std::size_t rows() const { return places_.size(); }
    /// In the whole range.
    [[nodiscard]] std::size_t all_groups() const { return all_groups_; }

private:
    const Range& range_;
    Lines places_;
    Lines starts_{0};
    std::size_t all_groups_ = 0;
};

} // namespace agreement::inline reading
