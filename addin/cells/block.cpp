#include "addin/cells/block.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace agreement {

void Block::take_filled() {
    columns.resize(sheet.columns());
    std::iota(columns.begin(), columns.end(), 0U);
    rows.reserve(sheet.rows());
    for (std::uint32_t row = 0; row < sheet.rows(); ++row) {
        if (std::ranges::any_of(columns, [&](std::uint32_t column) { return !sheet.is_blank(row, column); })) {
            rows.push_back(row);
        }
    }
    drop_empty_columns();
    require_data();
}

void Block::drop_empty_columns() {
    std::erase_if(columns, [&](std::uint32_t column) {
        return (!header || sheet.is_blank(*header, column)) &&
               std::ranges::all_of(rows, [&](std::uint32_t row) { return sheet.is_blank(row, column); });
    });
}

void Block::require_data() const {
    if (rows.empty() || columns.empty()) {
        refuse_data({}, header || names ? tr("The range holds labels, but no data. Select the data as well.")
                                        : tr("The range is empty. Select the cells that hold the data."));
    }
}

void Block::skip_titles(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        if (filled_in(rows[i]) > 0) {
            note(sheet.row_place(rows[i]), tr("skipped as a title."));
        }
    }
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(count));
    if (count > 0) {
        drop_empty_columns();
        require_data();
    }
}

void Block::take_header() {
    header = rows.front();
    note(sheet.row_place(*header), tr("read as the header."));
    rows.erase(rows.begin());
    require_data();
}

void Block::take_names(std::uint32_t column) {
    names = column;
    note(sheet.column_place(column),
         options.layout == Layout::table ? tr("read as category labels.") : tr("read as subject names."));
    std::erase(columns, column);
    require_data();
}

std::size_t Block::filled_in(std::uint32_t row) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(columns, [&](std::uint32_t column) { return !sheet.is_blank(row, column); }));
}

Lines Block::probe_rows() const {
    constexpr std::size_t ends = 50;
    constexpr std::size_t spread = 200;
    const std::size_t step = rows.size() / spread + 1;
    Lines probed;
    probed.reserve(std::min(rows.size(), spread + 2 * ends));
    for (std::size_t i = 0; i < rows.size();) {
        probed.push_back(rows[i]);
        i = i < ends || i + ends >= rows.size() ? i + 1 : std::min(i + step, rows.size() - ends);
    }
    return probed;
}

std::vector<Cell> Block::probe(std::uint32_t column) const {
    std::vector<Cell> labels;
    for (const std::uint32_t row : probe_rows()) {
        if (const Cell label = sheet.label(row, column); !codebook.is_no_rating(label)) {
            labels.push_back(label);
        }
    }
    return labels;
}

std::vector<Cell> Block::labels_in_row(std::uint32_t row, std::size_t from_column) const {
    std::vector<Cell> labels;
    labels.reserve(columns.size());
    for (std::size_t j = from_column; j < columns.size(); ++j) {
        if (const Cell label = sheet.label(row, columns[j]); !label.is_blank()) {
            labels.push_back(label);
        }
    }
    return labels;
}

void refuse_doubtful_totals(const Place& place) {
    refuse_data(place, tr("These cells are the sums of the others. Add \"totals\";TRUE if they are totals, or "
                          "\"totals\";FALSE if they are not."));
}

void refuse_as_no_subject(const Sheet& sheet, std::uint32_t row, std::uint32_t column) {
    refuse_data(sheet.place(row, column),
                tr("{0} seems to be no subject. Leave it out of the range. If it is one, add \"totals\";FALSE.",
                   quoted(sheet.written(row, column))));
}

std::size_t count_different(std::vector<Cell> labels) {
    std::ranges::sort(labels, {}, &Cell::bits);
    return static_cast<std::size_t>(std::unique(labels.begin(), labels.end()) - labels.begin());
}

bool never_repeats(const std::vector<Cell>& labels) {
    return count_different(labels) == labels.size();
}

bool is_whole(Cell label) {
    return label.is_number() && label.number() == std::floor(label.number());
}

bool are_whole(const std::vector<Cell>& labels) {
    return std::ranges::all_of(labels, is_whole);
}

bool are_strictly_rising(const std::vector<Cell>& labels) {
    // Anything but a number is NaN here, and so never less.
    return std::ranges::adjacent_find(labels, [](Cell a, Cell b) { return !(a.number() < b.number()); }) ==
           labels.end();
}

bool are_evenly_spaced(const std::vector<Cell>& labels) {
    for (std::size_t j = 1; j < labels.size(); ++j) {
        const double step = labels[j].number() - labels[j - 1].number();
        if (step == 0 || step != labels[1].number() - labels[0].number()) {
            return false;
        }
    }
    return labels.size() >= 2;
}

} // namespace agreement
