#include "addin/reading/range.hpp"

#include "addin/cells/limits.hpp"

#include <algorithm>
#include <numeric>

namespace agreement::inline reading {

Range::Range(const LabelView& cells, const ReadOptions& given, const DeclaredLabels& labels)
    : sheet(cells), options(given), declared(labels), columns(cells.columns()), profiler_(cells, labels) {
    std::iota(columns.begin(), columns.end(), 0U);
    rows.reserve(sheet.rows());
    for (std::uint32_t row = 0; row < sheet.rows(); ++row) {
        if (std::ranges::any_of(columns, [&](std::uint32_t column) { return !sheet.is_blank(row, column); })) {
            rows.push_back(row);
        }
    }
    drop_empty_columns();
    // Calc hands over one empty cell as 0.
    if (rows.empty() || (sheet.grid().cells.size() == 1 && sheet.raw(0, 0) == Cell::of_number(0))) {
        refuse_data({}, tr("The range is empty. Select the cells that hold the data."));
    }
    constexpr std::size_t room_for_other_columns = 100;
    if (columns.size() > limits::raters + room_for_other_columns) {
        limits::refuse_raters();
    }
    // An option may name one of the empty columns past the data, for all of which the first stands.
    headings_.resize(std::min(sheet.columns(), columns.back() + std::size_t{2}));
    known_.resize(headings_.size());
}

void Range::drop_empty_columns() {
    std::erase_if(columns, [&](std::uint32_t column) {
        return (!header || sheet.is_blank(*header, column)) &&
               std::ranges::all_of(rows, [&](std::uint32_t row) { return sheet.is_blank(row, column); });
    });
}

void Range::drop_rows(Lines unwanted) {
    if (unwanted.empty()) {
        return;
    }
    rows = without(std::move(rows), std::move(unwanted));
    drop_empty_columns();
    if (rows.empty() || columns.empty()) {
        refuse_data({}, tr("The range holds labels, but no data. Select the data as well."));
    }
    std::ranges::fill(known_, Known());
    sampled_rows_.clear();
}

void Range::name_columns(std::optional<std::uint32_t> banner) {
    std::string above;
    for (std::uint32_t column = 0; column < headings_.size(); ++column) {
        // Merged cells hold their text in the first.
        above = banner && !sheet.is_blank(*banner, column) ? sheet.written(*banner, column) : above;
        if (!sheet.is_blank(*header, column)) {
            headings_[column] = Heading(sheet.written(*header, column), above);
        } else if (banner && !sheet.is_blank(*banner, column)) {
            headings_[column] = Heading(above);
        }
    }
}

const Profile& Range::profile(std::uint32_t column) const {
    std::optional<Profile>& profile = known_[slot_of(column)].profile;
    return profile ? *profile : profile.emplace(profiler_(column, rows));
}

double Range::different(std::uint32_t column) const {
    if (profile(column).different > 0 || profile(column).filled == 0) {
        return profile(column).different;
    }
    static_cast<void>(codes(column));
    return known_[slot_of(column)].different_codes;
}

const Lines& Range::codes(std::uint32_t column) const {
    Known& known = known_[slot_of(column)];
    if (known.codes.empty()) {
        const bool by_label = profile(column).is_listed;
        KeyIndex index;
        std::vector<Cell> seen;
        known.codes.reserve(rows.size());
        for (const std::uint32_t row : rows) {
            const Cell cell = by_label ? rating(row, column) : sheet.raw(row, column);
            if (cell.is_blank()) {
                known.codes.push_back(no_code);
                continue;
            }
            known.codes.push_back(index.find_or_add(cell.bits(), [&](std::uint32_t i) { return seen[i] == cell; }));
            seen.resize(index.size(), cell);
        }
        known.different_codes = index.size();
    }
    return known.codes;
}

Cell Range::rating(std::uint32_t row, std::uint32_t column) const {
    const Cell label = sheet.label(row, column);
    if (!declared.changes_labels()) {
        const bool may_be_none = sheet.lexicon().hints(label).has({Hint::gap, Hint::pivot_blank});
        return may_be_none && declared.is_no_rating(label) ? Cell() : label;
    }
    const Cell meant = declared.recoded(label);
    return declared.is_no_rating(meant) ? Cell() : meant;
}

Lines Range::filled_in(std::uint32_t row) const {
    return those_of(columns, [&](std::uint32_t column) { return !rating(row, column).is_blank(); });
}

const Lines& Range::sampled_rows() const {
    constexpr std::size_t most_rows = 600;
    constexpr std::size_t fewest_rows = 60;
    constexpr std::size_t most_cells = 100'000;
    if (sampled_rows_.empty()) {
        sampled_rows_ = spread_over(rows, std::clamp(most_cells / columns.size(), fewest_rows, most_rows));
    }
    return sampled_rows_;
}

const std::vector<Cell>& Range::sample(std::uint32_t column) const {
    std::vector<Cell>& ratings = known_[slot_of(column)].sample;
    if (ratings.empty()) {
        ratings.reserve(sampled_rows().size());
        for (const std::uint32_t row : sampled_rows()) {
            ratings.push_back(rating(row, column));
        }
    }
    return ratings;
}

Text Range::name_of(std::uint32_t column) const {
    if (!heading(column).empty()) {
        return in_quotes(heading(column).full());
    }
    return options.transpose == true ? tr("row {0}", column + 1) : tr("column {0}", column + 1);
}

Text Range::names_of(const Lines& some) const {
    std::vector<Text> names;
    std::ranges::transform(some, std::back_inserter(names), [&](std::uint32_t column) { return name_of(column); });
    return listed(names);
}

Lines spread_over(std::span<const std::uint32_t> rows, std::size_t count) {
    if (rows.size() <= count) {
        return {rows.begin(), rows.end()};
    }
    // Within its stretch each row lies elsewhere, lest the spread keep step with a cycle of raters.
    constexpr std::size_t scatter = 7919;
    const std::size_t stretch = rows.size() / count;
    Lines spread;
    for (std::size_t i = 0; i < count; ++i) {
        spread.push_back(rows[i * rows.size() / count + i * i * scatter % stretch]);
    }
    return spread;
}

Lines without(Lines lines, Lines unwanted) {
    std::ranges::sort(unwanted);
    std::erase_if(lines, [&](std::uint32_t line) { return std::ranges::binary_search(unwanted, line); });
    return lines;
}

} // namespace agreement::inline reading
