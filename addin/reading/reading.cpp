#include "addin/reading/reading.hpp"

#include "core/ratings/reshape.hpp"

#include <algorithm>

namespace agreement::inline reading {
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
    part.subject_columns = whole.subject_columns;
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

} // namespace agreement::inline reading
