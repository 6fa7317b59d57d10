#include "addin/cells/grouping.hpp"

#include "addin/cells/limits.hpp"
#include "addin/cells/name_index.hpp"

#include <algorithm>

namespace agreement {
namespace {

constexpr std::uint32_t no_group = UINT32_MAX;

bool holds_the_same(const Block& block, std::uint32_t column, const Sheet& by) {
    return std::ranges::all_of(block.rows, [&](std::uint32_t row) {
        const Cell own = block.sheet.raw(row, column);
        const Cell other = row < by.rows() ? by.raw(row, 0) : Cell();
        return own.is_text() && other.is_text() ? block.sheet.grid().texts[own.text()] == by.grid().texts[other.text()]
                                                : own == other;
    });
}

} // namespace

Grouping::Grouping(Block& block)
    : may_hold_heading_(!block.options.header.has_value() && block.options.by->cells.front().is_text()) {
    const Grid& grid = *block.options.by;
    if (block.options.layout == Layout::table) {
        refuse_argument(tr("A table has no row for each subject, so \"by\" can't split it. Give each group its own "
                           "table, or use the ratings themselves."));
    }
    if (grid.rows != 1 && grid.columns != 1) {
        refuse_argument(tr("The option \"by\" needs one column of group names."));
    }
    const Sheet by(grid, block.sheet.lexicon(), grid.rows == 1);
    NameIndex index(block.options.keep_case);
    group_of_row_.assign(std::max(by.rows(), block.sheet.rows()), no_group);
    std::size_t last_filled = 0;
    for (std::size_t row = 0; row < by.rows(); ++row) {
        if (!by.is_blank(row, 0)) {
            last_filled = row;
            group_of_row_[row] = index.number_of(by, row, 0);
            if (group_of_row_[row] == names_.size()) {
                names_.push_back(by.written(row, 0));
            }
            constexpr std::size_t room_for_headings = 20;
            if (names_.size() > limits::groups + room_for_headings) {
                limits::refuse_groups();
            }
        }
    }
    if (by.rows() != block.sheet.rows() && last_filled != block.rows.back()) {
        refuse_data({}, tr("The data has {0} rows and \"by\" has {1}. Give both the same rows, header included.",
                           block.sheet.rows(), by.rows()));
    }
    const std::size_t fewest_columns = block.options.layout == Layout::long_form ? 3 : 2;
    if (block.columns.size() > fewest_columns) {
        const auto own =
            std::ranges::find_if(block.columns, [&](auto column) { return holds_the_same(block, column, by); });
        if (own != block.columns.end()) {
            block.note(block.sheet.column_place(*own), tr("read as the groups."));
            block.columns.erase(own);
        }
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
                       quoted(groups.names.front())));
    }
    if (groups.names.size() > limits::groups) {
        limits::refuse_groups();
    }
    return groups;
}

} // namespace agreement
