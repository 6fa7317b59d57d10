#include "addin/cells/layouts.hpp"
#include "addin/cells/tabulator.hpp"
#include "addin/cells/tallies/edges.hpp"
#include "addin/cells/vocabulary.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>

namespace agreement {
namespace {

/// Skips a column of notes, and refuses a last row of means, which would pass for a subject.
void peel_remarks(Block& block) {
    std::erase_if(block.columns, [&](std::uint32_t column) {
        const auto has_count = [&](std::uint32_t row) { return block.sheet.label(row, column).is_number(); };
        const bool is_notes = vocabulary::heads_notes(block.heading(column)) &&
                              !block.codebook.place_of(block.sheet.label(*block.header, column)) &&
                              std::ranges::none_of(block.rows, has_count);
        if (is_notes) {
            block.note(block.sheet.column_place(column), tr("skipped as text without counts."));
        }
        return is_notes;
    });
    block.require_data();
    const std::uint32_t last = block.rows.back();
    if (block.names && block.options.totals != false &&
        vocabulary::heads_statistic(block.sheet.folded(last, *block.names))) {
        refuse_as_no_subject(block.sheet, last, *block.names);
    }
}

/// Without a header, an empty column between the counts is a category that nobody chose.
void restore_empty_columns(Block& block) {
    const std::size_t declared = block.codebook.categories().size();
    const std::uint32_t start = block.names ? *block.names + 1 : 0;
    const bool fill_the_range = declared > 0 && declared == block.sheet.columns() - start;
    const std::uint32_t first = fill_the_range ? start : block.columns.front();
    const std::size_t end = fill_the_range ? block.sheet.columns() : block.columns.back() + std::size_t{1};
    Lines all;
    for (std::uint32_t column = first; column < end; ++column) {
        const auto is_empty = [&](std::uint32_t row) { return block.sheet.is_blank(row, column); };
        if (std::ranges::binary_search(block.columns, column) || std::ranges::all_of(block.rows, is_empty)) {
            all.push_back(column);
        }
    }
    if (declared != block.columns.size()) {
        block.columns = std::move(all);
    }
}

std::optional<Refusal> find_unequal_totals(const Reading& reading) {
    const Sample& sample = reading.sample;
    if (const SizeRange sizes = ratings_per_subject(sample); sizes.fewest == sizes.most) {
        return std::nullopt;
    }
    const double usual = modal_size(sample);
    std::vector<Text> rows;
    std::optional<std::size_t> first;
    for (std::size_t i = 0; i < sample.rows() && rows.size() <= 10; ++i) {
        if (sample.size_of(i) != usual) {
            first = first.value_or(i);
            rows.push_back(rows.size() < 10 ? Text(reading.sheet_rows[i] + 1) : Text("…"));
        }
    }
    return Refusal(
        Error::unreadable,
        joined({tr("These counts add up to {0}, where most subjects have {1}.", sample.size_of(*first), usual),
                rows.size() > 1 ? tr("Unequal totals stand at {0}.", joined(rows, ", ")) : Text(),
                tr("Correct the counts, or add \"incomplete\";\"use\" if ratings are missing. If the range "
                   "holds the ratings themselves, use FLEISSKAPPA.RAW.")},
               " "),
        reading.sheet->row_place(reading.sheet_rows[*first]));
}

} // namespace

void read_counts(Block& block, Reading& reading) {
    const Sheet& sheet = block.sheet;
    const TopEdge top = peel_top(block);
    if (!block.header && !block.options.header.has_value() && has_numeric_count_header(block)) {
        block.take_header();
    }
    if (block.options.ids ? *block.options.ids : has_count_names(block)) {
        block.take_names(block.columns.front());
    }
    peel_remarks(block);
    peel_bare_totals(block, peel_headed_totals(block));
    refuse_other_than_counts(block);
    if (!block.header) {
        restore_empty_columns(block);
    }

    std::vector<Cell> labels = block.header ? std::vector<Cell>() : labels_by_position(block, block.columns.size());
    std::vector<Place> places;
    for (const std::uint32_t column : block.header ? block.columns : Lines()) {
        labels.push_back(sheet.label(*block.header, column));
        places.push_back(sheet.place(*block.header, column));
    }
    if (block.header) {
        // Words below the header say more about what is wrong than a repeat within it.
        std::ranges::for_each(block.columns,
                              [&](std::uint32_t column) { count_in(block, block.rows.front(), column); });
        refuse_repeated_label(block, labels, places);
    }
    Tabulator tabulator(block);
    Lines categories;
    for (std::size_t j = 0; j < labels.size(); ++j) {
        categories.push_back(
            tabulator.category_of(labels[j], block.header.value_or(block.rows.front()), block.columns[j]));
    }

    Sample& sample = reading.sample;
    sample.reserve(block.rows.size(), block.rows.size() * std::min<std::size_t>(categories.size(), 8));
    reading.sheet_rows.reserve(block.rows.size());
    std::vector<Rating> chosen(categories.size());
    for (const std::uint32_t row : block.rows) {
        double total = 0;
        std::size_t used = 0;
        for (std::size_t j = 0; j < categories.size(); ++j) {
            const double found = count_in(block, row, block.columns[j]);
            const double count = categories[j] == Tabulator::not_rated ? 0 : found;
            total += count;
            if (total > limits::ratings_of_a_subject) {
                refuse_size(tr("A subject may not have more than {0} ratings.", limits::ratings_of_a_subject),
                            sheet.place(row, block.columns[j]));
            }
            // Without a branch, since zeros come at random.
            chosen[used] = {categories[j], 0, static_cast<std::uint32_t>(count)};
            used += static_cast<std::size_t>(chosen[used].count > 0);
        }
        if (used > 0) {
            sample.add_row(Row(chosen).first(used));
            reading.sheet_rows.push_back(row);
        }
    }
    std::erase_if(labels, [&](Cell label) { return block.codebook.is_no_rating(label); });
    tabulator.finish_declared(reading, doubt_about_order(sheet.lexicon(), labels, top.is_pivot_table));
    if (sample.rows() < block.rows.size()) {
        block.note({}, tr("Subjects without a rating, skipped: {0}.", block.rows.size() - sample.rows()));
    }
    if (!block.options.incomplete) {
        reading.unequal_totals = find_unequal_totals(reading);
    }
}

} // namespace agreement
