#include "addin/cells/layouts.hpp"
#include "addin/cells/tabulator.hpp"
#include "addin/cells/tallies/edges.hpp"
#include "addin/cells/vocabulary.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <numeric>

namespace agreement {
namespace {

/// The sum that all rows with counts have, from a row and a column of the block on. Cells that are no number count
/// as 0 here, and are refused later.
std::optional<double> common_sum(const Block& block, std::size_t from_row, std::size_t from_column) {
    std::optional<double> common;
    for (const std::uint32_t row : std::span(block.rows).subspan(from_row)) {
        double sum = 0;
        for (const std::uint32_t column : std::span(block.columns).subspan(from_column)) {
            const Cell label = block.sheet.label(row, column);
            sum += label.is_number() ? label.number() : 0;
        }
        if (sum > 0 && sum != common.value_or(sum)) {
            return std::nullopt;
        }
        common = sum > 0 ? sum : common;
    }
    return common;
}

std::vector<Cell> first_column_from(const Block& block, std::size_t from_row) {
    std::vector<Cell> labels = block.probe(block.columns.front());
    if (from_row > 0 && !block.codebook.is_no_rating(block.sheet.label(block.rows.front(), block.columns.front()))) {
        labels.erase(labels.begin());
    }
    return labels;
}

/// Whether a first row of numbers labels the columns.
bool has_numeric_header(const Block& block) {
    if (block.rows.size() < 3 || block.columns.size() < 2) {
        return false;
    }
    const std::uint32_t row = block.rows.front();
    const Cell corner = block.sheet.label(row, block.columns.front());
    const std::vector<Cell> below = first_column_from(block, 1);
    const bool names_below = below.size() >= 2 && never_repeats(below) && block.columns.size() > 2;
    const bool beside_names =
        first_column_is_words(block) || (names_below && (block.is_word(corner) || corner.is_blank()));
    const std::vector<Cell> labels = block.labels_in_row(row, beside_names ? 1 : 0);
    if (labels.size() + (beside_names ? 1 : 0) != block.columns.size() || !never_repeats(labels) ||
        std::ranges::none_of(labels, &Cell::is_number)) {
        return false;
    }
    const bool corner_heads = vocabulary::heads_subjects(block.sheet.folded(row, block.columns.front())) ||
                              (corner.is_blank() && first_column_is_words(block)) ||
                              (block.is_word(corner) && !first_column_is_words(block));
    if (beside_names && corner_heads) {
        return true;
    }
    const std::optional<double> others = common_sum(block, 1, beside_names ? 1 : 0);
    const double own =
        std::accumulate(labels.begin(), labels.end(), 0.0, [](double sum, Cell label) { return sum + label.number(); });
    const auto is_no_count = [&](Cell label) {
        return !is_whole(label) || label.number() < 0 || label.number() > *others;
    };
    const bool counts_up =
        are_evenly_spaced(labels) && labels[1].number() == labels[0].number() + 1 && labels[0].number() <= 1;
    if (others && own != *others && std::ranges::all_of(labels, &Cell::is_number)) {
        const bool rising = are_strictly_rising(labels);
        const bool looks_like_a_scale =
            rising && (counts_up || (labels.size() > 2 && std::ranges::any_of(labels, is_no_count)));
        const bool may_be_short = block.options.incomplete && std::ranges::none_of(labels, is_no_count);
        if (looks_like_a_scale && !may_be_short) {
            return true;
        }
        if (!looks_like_a_scale) {
            return are_evenly_spaced(labels) && std::ranges::count_if(labels, is_no_count) >= 2;
        }
    } else if (!counts_up || labels.size() < (others || labels[0].number() == 0 ? 4U : 3U)) {
        return false;
    }
    if (!others && !block.options.incomplete) {
        return false; // The unequal totals are the better thing to point out.
    }
    refuse_data(block.sheet.row_place(row),
                tr("These numbers may be counts, or label the categories. Add \"header\";TRUE or \"header\";FALSE."));
}

bool has_count_names(const Block& block) {
    const std::uint32_t first = block.columns.front();
    if (first_column_is_words(block)) {
        return true;
    }
    const std::vector<Cell> numbers = block.probe(first);
    const bool unrepeated = never_repeats(numbers) && numbers.size() == block.probe_rows().size();
    if (block.columns.size() < 3) {
        return false;
    }
    if (vocabulary::heads_subjects(block.heading(first)) && !vocabulary::familiar_rank(block.heading(first))) {
        // "Case" beside "Control" is a category, as the sums show.
        return unrepeated || !common_sum(block, 0, 0);
    }
    if (block.header && block.sheet.is_blank(*block.header, first)) {
        return unrepeated;
    }
    if (numbers.size() < 3 || !unrepeated || common_sum(block, 0, 0)) {
        return false;
    }
    if (common_sum(block, 0, 1) && (!block.options.incomplete || numbers.size() >= 5)) {
        return true;
    }
    if (!block.options.incomplete && numbers.size() < 5) {
        return false; // The unequal totals are the better thing to point out.
    }
    refuse_data(block.sheet.column_place(first),
                tr("These numbers never repeat, and the totals are unequal: they may be counts, or number the "
                   "subjects. Add \"ids\";TRUE or \"ids\";FALSE. If the range holds the ratings themselves, use "
                   "FLEISSKAPPA.RAW."));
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
    if (!block.header && !block.options.header.has_value() && has_numeric_header(block)) {
        block.take_header();
    }
    if (block.options.ids ? *block.options.ids : has_count_names(block)) {
        block.take_names(block.columns.front());
    }
    const bool had_totals = peel_headed_totals(block);
    if (!had_totals || !block.options.totals.has_value()) {
        peel_bare_totals(block);
    }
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
    for (const std::uint32_t row : block.rows) {
        double total = 0;
        for (std::size_t j = 0; j < categories.size(); ++j) {
            const double count = count_in(block, row, block.columns[j]);
            if (count > 0 && categories[j] != Tabulator::not_rated) {
                total += count;
                if (total > limits::ratings_of_a_subject) {
                    refuse_size(tr("A subject may not have more than {0} ratings.", limits::ratings_of_a_subject),
                                sheet.place(row, block.columns[j]));
                }
                sample.add({categories[j], 0, static_cast<std::uint32_t>(count)});
            }
        }
        if (total > 0) {
            sample.end_row();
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
