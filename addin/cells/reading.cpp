#include "addin/cells/reading.hpp"

#include "addin/cells/grouping.hpp"
#include "addin/cells/layouts.hpp"
#include "addin/cells/list.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <deque>

namespace agreement {
namespace {

void drop_unused_categories(Reading& reading, const Scale& whole) {
    constexpr std::uint32_t unused = UINT32_MAX;
    Scale& scale = reading.scale;
    Lines places(whole.size(), unused);
    for (const Rating& rating : reading.sample.ratings()) {
        if (places[rating.category] == unused) {
            places[rating.category] = static_cast<std::uint32_t>(scale.size());
            scale.labels.push_back(whole.labels[rating.category]);
        }
    }
    reading.sample.recode(places, scale.size());
    const Lines sorted = sort_found_labels(scale, *reading.lexicon);
    reading.sample.recode(sorted, scale.size());
    if (whole.has_sets()) {
        split_into_codes(scale, *reading.lexicon, {});
    }
}

} // namespace

Reading read_range(const Grid& grid, const ReadOptions& given) {
    if (grid.cells.size() == 1 && grid.cells.front() == Cell::of_number(0)) {
        // That is how Calc hands over one empty cell.
        refuse_data({}, tr("The range is empty. Select the cells that hold the data."));
    }
    ReadOptions options = given;
    std::deque<Grid> lists;
    for (const Grid** list : {&options.categories, &options.missing, &options.raters}) {
        if (*list != nullptr) {
            // Under this separator, no label holds a semicolon.
            *list = &lists.emplace_back(options.separator == u";" ? items_of(**list) : items_of(**list, grid));
        }
    }
    Reading reading;
    reading.layout = options.layout;
    reading.lexicon = std::make_shared<Lexicon>(options.keep_case);
    const Codebook codebook(options, *reading.lexicon);
    reading.sheet = std::make_shared<const Sheet>(grid, *reading.lexicon, options.transpose == true, options.separator);
    Block block{*reading.sheet, options, codebook, reading.notes};
    block.take_filled();
    const std::size_t empty_rows = block.rows.back() - block.rows.front() + 1 - block.rows.size();
    const std::optional<Grouping> grouping = options.by == nullptr ? std::nullopt : std::optional(Grouping(block));
    switch (options.layout) {
    case Layout::table:
        read_table(block, reading);
        break;
    case Layout::counts:
        read_counts(block, reading);
        break;
    case Layout::ratings:
        read_ratings(block, reading);
        break;
    case Layout::long_form:
        read_long(block, reading, grouping ? grouping->group_of_row() : Lines());
        break;
    }
    if (reading.sample.rows() == 0) {
        refuse_data({}, tr("The range holds no ratings."));
    }
    if (options.layout != Layout::table) {
        reading.header_row = block.header;
        reading.names_column = block.names;
        if (empty_rows > 0) {
            block.note({}, tr("Empty lines, skipped: {0}.", empty_rows));
        }
    }
    if (grouping) {
        reading.groups = grouping->groups_of(reading);
    }
    return reading;
}

Grid side_by_side(const Grid& first, const Grid& second) {
    for (const Grid* one : {&first, &second}) {
        if (one->rows != 1 && one->columns != 1) {
            refuse_data({}, tr("Give each rater as one row or one column."));
        }
    }
    if (first.cells.size() != second.cells.size()) {
        refuse_data({}, tr("The first rater has {0} cells and the second has {1}. Select the same subjects for both.",
                           first.cells.size(), second.cells.size()));
    }
    Grid both{first.cells.size(), 2, {}, first.texts};
    both.texts.insert(both.texts.end(), second.texts.begin(), second.texts.end());
    both.cells.reserve(2 * both.rows);
    const auto shift = static_cast<std::uint32_t>(first.texts.size());
    for (std::size_t i = 0; i < both.rows; ++i) {
        const Cell other = second.cells[i];
        both.cells.push_back(first.cells[i]);
        both.cells.push_back(other.is_text() ? Cell::of_text(other.text() + shift) : other);
    }
    return both;
}

Reading group_of(const Reading& whole, std::size_t group) {
    Reading part;
    part.lexicon = whole.lexicon;
    part.sheet = whole.sheet;
    part.layout = whole.layout;
    part.rater_names = whole.rater_names;
    part.reference = whole.reference;
    part.header_row = whole.header_row;
    part.names_column = whole.names_column;
    part.notes = whole.notes;
    part.unequal_totals = whole.unequal_totals;
    part.sample = select_rows(whole.sample, whole.groups.rows[group]);
    for (const std::uint32_t i : whole.groups.rows[group]) {
        part.sheet_rows.push_back(whole.sheet_rows[i]);
    }
    drop_idle_raters(part);
    if (whole.scale.is_declared) {
        part.scale = whole.scale;
    } else {
        drop_unused_categories(part, whole.scale);
    }
    return part;
}

std::vector<Text> drop_idle_raters(Reading& reading) {
    const std::size_t raters = reading.sample.raters();
    Lines active(raters);
    std::size_t seen = 0;
    for (const Rating& rating : reading.sample.ratings()) {
        if (seen == raters) {
            break;
        }
        seen += 1 - std::exchange(active[rating.rater], 1U);
    }
    std::vector<Text> idle;
    if (seen == raters) {
        return idle;
    }
    std::vector<Text> kept;
    Lines places(raters);
    for (std::size_t rater = 0; rater < raters; ++rater) {
        places[rater] = static_cast<std::uint32_t>(kept.size());
        (active[rater] == 1 ? kept : idle).push_back(reading.rater_names[rater]);
    }
    reading.sample.renumber_raters(places, kept.size());
    reading.rater_names = std::move(kept);
    if (reading.reference) {
        reading.reference = active[*reading.reference] == 1 ? std::optional(places[*reading.reference]) : std::nullopt;
    }
    return idle;
}

} // namespace agreement
