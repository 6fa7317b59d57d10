#include "addin/reading/grouping.hpp"

#include "addin/cells/limits.hpp"
#include "addin/cells/name_index.hpp"

#include <algorithm>

namespace agreement::inline reading {
namespace {

constexpr std::uint32_t no_group = UINT32_MAX;

bool holds_the_same(const Range& range, std::uint32_t column, const LabelView& by) {
    return std::ranges::all_of(range.rows, [&](std::uint32_t row) {
        const Cell own = range.sheet.raw(row, column);
        const Cell other = row < by.rows() ? by.raw(row, 0) : Cell();
        return own.is_text() && other.is_text() ? range.sheet.grid().texts[own.text()] == by.grid().texts[other.text()]
                                                : own == other;
    });
}

void take_out(Range& range, std::uint32_t column) {
    range.note(range.place_of(column), tr("read as the groups."));
    if (std::erase(range.columns, column); range.columns.empty()) {
        refuse_data({}, tr("The range holds no ratings."));
    }
}

} // namespace

std::size_t Grouping::read_names(const Range& range, const LabelView& names, std::uint32_t column) {
    constexpr std::size_t room_for_headings = 20;
    if (range.options.layout == Layout::table) {
        refuse_argument(tr("A table has no row for each subject, so \"by\" can't split it. Give each group its own "
                           "table, or use the ratings themselves."));
    }
    NameIndex index(range.options.keep_case);
    group_of_row_.assign(std::max(names.rows(), range.sheet.rows()), no_group);
    std::size_t last_filled = 0;
    for (std::size_t row = 0; row < names.rows(); ++row) {
        if (!names.is_blank(row, column)) {
            last_filled = row;
            group_of_row_[row] = index.number_of(names, row, column);
            if (group_of_row_[row] == names_.size()) {
                names_.push_back(names.written(row, column));
            }
            if (names_.size() > limits::groups + room_for_headings) {
                limits::refuse_groups();
            }
        }
    }
    return last_filled;
}

Grouping::Grouping(Range& range, std::uint32_t column) {
    read_names(range, range.sheet, column);
    take_out(range, column);
}

Grouping::Grouping(Range& range, const Grid& names)
    : may_hold_heading_(!range.options.header.has_value() && names.cells.front().is_text()) {
    if (names.rows != 1 && names.columns != 1) {
        refuse_argument(tr("The option \"by\" needs one column of group names."));
    }
    const LabelView by(names, range.sheet.lexicon(), names.rows == 1);
    if (read_names(range, by, 0) != range.rows.back() && by.rows() != range.sheet.rows()) {
        refuse_data({}, tr("The data has {0} rows and \"by\" has {1}. Give both the same rows, header included.",
                           range.sheet.rows(), by.rows()));
    }
    const std::size_t fewest_columns = range.options.layout == Layout::long_form ? 3 : 2;
    const auto own =
        std::ranges::find_if(range.columns, [&](auto column) { return holds_the_same(range, column, by); });
    if (range.columns.size() > fewest_columns && own != range.columns.end()) {
        take_out(range, *own);
    }
}

Groups Grouping::groups_of(const Reading& reading) const {
    Groups groups;
    Lines place_of_group(names_.size(), no_group);
    for (std::uint32_t i = 0; i < reading.sheet_rows.size(); ++i) {
        const std::uint32_t group = group_of_row_[reading.sheet_rows[i]];
        if (group == no_group) {
            refuse_data(reading.sheet->row_place(reading.sheet_rows[i]),
                        tr("This subject has no group. Fill in \"by\" beside every subject, and give it the same rows "
                           "as the data, header included."));
        }
        if (place_of_group[group] == no_group) {
            place_of_group[group] = static_cast<std::uint32_t>(groups.names.size());
            groups.names.push_back(names_[group]);
            groups.rows.emplace_back();
        }
        groups.rows[place_of_group[group]].push_back(i);
    }
    const auto is_lone = [](const Lines& rows) { return rows.size() == 1; };
    if (may_hold_heading_ && !reading.header_row && reading.sheet_rows.front() == 0 && groups.rows.size() > 1 &&
        is_lone(groups.rows.front()) && std::ranges::count_if(groups.rows, is_lone) == 1) {
        refuse_data(reading.sheet->row_place(0),
                    tr("{0} seems to be the heading of \"by\", but the data has no header. Give both the same rows. If "
                       "it is a group, add \"header\";FALSE.",
                       in_quotes(groups.names.front())));
    }
    if (groups.names.size() > limits::groups) {
        limits::refuse_groups();
    }
    return groups;
}

} // namespace agreement::inline reading
