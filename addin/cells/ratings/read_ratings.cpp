#include "addin/cells/layouts.hpp"
#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/ratings/rater_choice.hpp"
#include "addin/cells/tabulator.hpp"
#include "addin/cells/text_numbers.hpp"

#include <algorithm>

namespace agreement {
namespace {

void require_few_raters(std::size_t columns, std::size_t room = 0) {
    if (columns > limits::raters + room) {
        limits::refuse_raters();
    }
}

void peel_names(Block& block, const WordCensus& census, const RaterChoice& choice) {
    const std::uint32_t first = block.columns.front();
    const bool is_chosen = std::ranges::count(choice.raters, first) > 0 || choice.reference == first;
    if (block.options.is_pair || block.options.ids == false) {
        return;
    }
    const FirstColumn judged = block.options.ids == true ? FirstColumn::names : judge_first_column(block, census);
    if (is_chosen) {
        if (judged == FirstColumn::names) {
            refuse_data(block.sheet.column_place(first),
                        tr("These cells name the subjects, but were chosen as a rater. Column numbers count from the "
                           "start of the range. If they are ratings, add \"ids\";FALSE."));
        }
    } else if (judged == FirstColumn::names || (judged == FirstColumn::doubtful && !choice.raters.empty())) {
        block.take_names(first);
    } else if (judged == FirstColumn::doubtful) {
        refuse_data(block.sheet.column_place(first),
                    tr("These cells may be a rater, or number the subjects. Add \"ids\";TRUE or \"ids\";FALSE."));
    }
}

/// Leaves the subjects' rows and the raters' columns, the reference among them.
void peel_to_ratings(Block& block, const RaterChoice& choice) {
    if (!choice.raters.empty()) {
        // The first column stays for now, since it may hold the names.
        Lines chosen = choice.raters;
        chosen.insert(chosen.end(), {block.columns.front(), choice.reference.value_or(block.columns.front())});
        std::ranges::sort(chosen);
        std::erase_if(block.columns, [&](std::uint32_t column) { return !std::ranges::binary_search(chosen, column); });
    }
    constexpr std::size_t room_for_names_and_totals = 10;
    require_few_raters(block.columns.size(), room_for_names_and_totals);
    refuse_labelled_table(block);
    const WordCensus census(block);
    peel_rating_header(block, census, choice.header);
    refuse_long_data(block);
    refuse_raters_in_rows(block);
    peel_names(block, census, choice);
    if (!block.names) {
        skip_section_titles(block, census);
    }
    if (!choice.raters.empty()) {
        block.columns = choice.raters;
    }
    if (choice.reference) {
        std::erase(block.columns, *choice.reference);
    }
    block.require_data();
    bool had_totals = peel_summary_rows(block);
    if (choice.raters.empty()) {
        refuse_frequency_list(block);
        refuse_other_layouts(block);
        if (peel_total_columns(block)) {
            had_totals = true;
            refuse_other_layouts(block);
        }
        refuse_unheaded_totals(block);
        refuse_other_columns(block);
        refuse_computed_column(block);
        if (block.options.totals == true && !had_totals) {
            refuse_data({}, tr("Neither the last row nor the last column adds up to totals. Correct them, or leave "
                               "them out of the range and drop \"totals\"."));
        }
    }
    refuse_computed_rows(block);
    refuse_linked_blanks(block);
    if (choice.reference) {
        // It keeps its place, since for two raters their order gives the sign of a difference.
        const Lines& listed = choice.raters;
        const auto place = listed.empty()
                               ? std::ranges::lower_bound(block.columns, *choice.reference) - block.columns.begin()
                               : std::ranges::find(listed, *choice.reference) - listed.begin();
        block.columns.insert(block.columns.begin() + place, *choice.reference);
    }
    refuse_numeric_header(block);
}

} // namespace

void read_ratings(Block& block, Reading& reading) {
    const Sheet& sheet = block.sheet;
    const RaterChoice choice = choose_raters(block);
    peel_to_ratings(block, choice);
    const auto raters = static_cast<std::uint32_t>(block.columns.size());
    require_few_raters(raters);

    Tabulator tabulator(block);
    Sample& sample = reading.sample = Sample(0, raters);
    sample.reserve(block.rows.size(), block.rows.size() * raters);
    reading.sheet_rows.reserve(block.rows.size());
    const std::span<const std::uint32_t> columns = block.columns;
    for (const std::uint32_t row : block.rows) {
        const Sheet::RawRow cells = sheet.raw_row(row);
        bool rated = false;
        for (std::uint32_t rater = 0; rater < raters; ++rater) {
            const std::uint32_t column = columns[rater];
            const std::uint32_t category = tabulator.category_of_raw(cells[column], row, column);
            if (category != Tabulator::not_rated) {
                sample.add({category, rater});
                rated = true;
            }
        }
        if (rated) {
            sample.end_row();
            reading.sheet_rows.push_back(row);
        }
    }
    check_text_numbers(block, block.columns);
    tabulator.finish(reading);

    for (const std::uint32_t column : block.columns) {
        const std::string heading = block.header ? sheet.written(*block.header, column) : "";
        reading.rater_names.push_back(heading.empty() ? tr("Rater {0}", reading.rater_names.size() + 1)
                                                      : Text(heading));
    }
    if (choice.reference) {
        reading.reference = static_cast<std::uint32_t>(std::ranges::find(columns, *choice.reference) - columns.begin());
    }
    if (sample.rows() < block.rows.size()) {
        block.note({}, tr("Subjects without a rating, skipped: {0}.", block.rows.size() - sample.rows()));
    }
    if (const std::vector<Text> idle = drop_idle_raters(reading); !idle.empty()) {
        block.note({}, tr("Raters without a rating, skipped: {0}.", listed(idle)));
    }
}

} // namespace agreement
