#include "addin/cells/layouts.hpp"
#include "addin/cells/tabulator.hpp"
#include "addin/cells/tallies/edges.hpp"
#include "addin/cells/tallies/table_sides.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <numeric>

namespace agreement {
namespace {

[[noreturn]] void refuse_shape(const Block& block) {
    refuse_data({}, tr("A table of counts is square, or labelled on both sides. These counts are {0} by {1}. If the "
                       "range holds the ratings themselves, use COHENKAPPA.RAW. For numbers as labels, add "
                       "\"header\";TRUE or \"ids\";TRUE.",
                       block.rows.size(), block.columns.size()));
}

/// Skips the name of the first rater where it stands alone, to the left of the row labels.
void peel_side_caption(Block& block) {
    if (block.columns.size() < 4 || block.rows.size() < 2) {
        return;
    }
    const std::vector<Cell> first = block.probe(block.columns[0]);
    const std::vector<Cell> second = block.probe(block.columns[1]);
    const bool is_labels = std::ranges::all_of(second, &Cell::is_text) ||
                           (block.header && block.sheet.is_blank(*block.header, block.columns[1]));
    if (!first.empty() && first.size() <= 2 && second.size() >= 2 && is_labels &&
        std::ranges::all_of(first, &Cell::is_text) &&
        (first.size() == 1 || vocabulary::heads_total(block.sheet.lexicon().folded(first.back())))) {
        block.note(block.sheet.column_place(block.columns[0]), tr("skipped as a title."));
        // In the tables of SPSS, "Total" stands under that name.
        if (first.size() == 2 && block.sheet.is_blank(block.rows.back(), block.columns[1])) {
            block.rows.pop_back();
        }
        block.columns.erase(block.columns.begin());
    }
}

/// Whether the first row and column hold numbers that label the table.
bool has_numeric_sides(const Block& block) {
    if (block.rows.size() < 2 || block.columns.size() < 2) {
        return false;
    }
    const std::uint32_t top = block.rows.front();
    const Cell corner = block.sheet.label(top, block.columns.front());
    std::vector<Cell> across = block.labels_in_row(top, 1);
    std::vector<Cell> down;
    for (const std::uint32_t row :
         std::span(block.rows).subspan(1, std::min(block.rows.size() - 1, limits::categories))) {
        down.push_back(block.sheet.label(row, block.columns.front()));
    }
    if (block.is_word(corner)) {
        return down.front().is_number();
    }
    if (across.size() + 1 != block.columns.size() || across.size() < 2 || !never_repeats(across) ||
        !never_repeats(down)) {
        return false;
    }
    const bool rising = are_strictly_rising(across) && are_strictly_rising(down);
    const bool same_labels = std::ranges::is_permutation(across, down);
    if (!corner.is_number() && (same_labels || (rising && across.size() != down.size()))) {
        return true;
    }
    const bool zero_in_corner =
        corner == Cell::of_number(0) && across == down && across.size() >= 3 && are_evenly_spaced(across);
    // Someone who writes zeros elsewhere didn't leave the corner empty for one.
    const auto holds_zero = [&](std::uint32_t row) {
        return std::ranges::count(block.labels_in_row(row), Cell::of_number(0)) > 0;
    };
    if (zero_in_corner ||
        (!corner.is_number() && (rising || (are_whole(down) && std::ranges::any_of(block.probe_rows(), holds_zero))))) {
        refuse_doubtful_labels(block);
    }
    return false;
}

TopEdge peel_table_labels(Block& block) {
    const ReadOptions& options = block.options;
    const TopEdge top = peel_top(block);
    peel_side_caption(block);
    if (!block.header && !options.header.has_value() && options.ids != false) {
        const bool corner_is_empty = block.sheet.is_blank(block.rows.front(), block.columns.front());
        const bool numbers_down =
            block.rows.size() > 1 && block.sheet.label(block.rows[1], block.columns.front()).is_number();
        const bool beside_labels =
            options.ids == true || (first_column_is_words(block) && (corner_is_empty || !numbers_down));
        if (beside_labels ? corner_is_empty || (block.rows.size() == block.columns.size() && options.ids == true)
                          : has_numeric_sides(block)) {
            block.take_header();
            block.take_names(block.columns.front());
            return top;
        }
    }
    const auto has_row_labels = [&] {
        if (!block.header || first_column_is_words(block)) {
            return first_column_is_words(block);
        }
        // Numbers down the side belong under a corner that is not one of the labels across.
        const Cell corner = block.sheet.label(*block.header, block.columns.front());
        const std::vector<Cell> across = block.labels_in_row(*block.header, 1);
        const bool numbers_across = std::ranges::any_of(across, &Cell::is_number);
        return corner.is_blank() ||
               (numbers_across && (!corner.is_number() || block.columns.size() == block.rows.size() + 1));
    };
    if (options.ids ? *options.ids : has_row_labels()) {
        block.take_names(block.columns.front());
    }
    return top;
}

Lines consecutive(std::size_t first, std::size_t count) {
    Lines lines(count);
    std::iota(lines.begin(), lines.end(), static_cast<std::uint32_t>(first));
    return lines;
}

/// Without labels to go by, finds the square that the counts stand in, empty rows and columns included.
void find_bare_square(Block& block, bool starts_the_range) {
    const Sheet& sheet = block.sheet;
    const std::size_t top = block.rows.front();
    const std::size_t left = block.columns.front();
    const std::size_t height = block.rows.back() - top + 1;
    const std::size_t width = block.columns.back() - left + 1;
    const std::size_t side = std::max(height, width);
    const auto take = [&](std::size_t row, std::size_t column, std::size_t size) {
        block.rows = consecutive(row, size);
        block.columns = consecutive(column, size);
    };
    const bool fills_range = starts_the_range && sheet.rows() == sheet.columns();
    if (fills_range && sheet.rows() == block.codebook.categories().size()) {
        take(0, 0, sheet.rows());
    } else if (fills_range) {
        const std::size_t start = std::min(top, left);
        take(start, start, std::max(top + height, left + width) - start);
    } else if (height == width) {
        take(top, left, side);
    } else {
        // The short side is made up with empty lines, if the range has them at just one end.
        const bool lacks_rows = height < width;
        const std::size_t lacking = side - std::min(height, width);
        const std::size_t before = lacks_rows ? (starts_the_range ? top : 0) : left;
        const std::size_t after = lacks_rows ? sheet.rows() - top - height : sheet.columns() - left - width;
        const bool at_end = after >= lacking && (before == 0 || top == left);
        // Two columns of ratings in a wide range are no table with a dozen empty categories.
        if (lacking <= std::min(height, width) && (at_end || (before >= lacking && after == 0))) {
            const std::size_t shift = at_end ? 0 : lacking;
            take(top - (lacks_rows ? shift : 0), left - (lacks_rows ? 0 : shift), side);
        }
    }
}

/// For a table labelled along one side or none: both sides then have the same labels.
TableSides square_sides(Block& block, bool starts_the_range) {
    const Sheet& sheet = block.sheet;
    if (!block.header && !block.names) {
        find_bare_square(block, starts_the_range);
    } else if (block.rows.size() != block.columns.size()) {
        Lines& unlabelled = block.header ? block.rows : block.columns;
        const std::size_t first = (block.header ? *block.header : *block.names) + std::size_t{1};
        const std::size_t size = (block.header ? block.columns : block.rows).size();
        if (unlabelled.back() < first + size && first + size <= (block.header ? sheet.rows() : sheet.columns())) {
            unlabelled = consecutive(first, size);
        }
    }
    if (block.rows.size() != block.columns.size()) {
        refuse_shape(block);
    }
    TableSides sides;
    if (block.header || block.names) {
        std::vector<Place> places;
        for (std::size_t k = 0; k < block.rows.size(); ++k) {
            const std::uint32_t row = block.header.value_or(block.rows[k]);
            const std::uint32_t column = block.names.value_or(block.columns[k]);
            sides.down.push_back(sheet.label(row, column));
            places.push_back(sheet.place(row, column));
        }
        refuse_repeated_label(block, sides.down, places);
    } else {
        sides.down = labels_by_position(block, block.rows.size());
    }
    sides.across = sides.scale = sides.down;
    std::erase_if(sides.scale, [&](Cell label) { return block.codebook.is_no_rating(label); });
    return sides;
}

void name_table_raters(const Block& block, Reading& reading) {
    reading.rater_names = {tr("Rater {0}", 1), tr("Rater {0}", 2)};
    if (block.options.reference != nullptr) {
        const double side = number_in(*block.options.reference, "\"reference\"");
        if (side != 1 && side != 2) {
            refuse_argument(tr("In a table, \"reference\" is 1 for the rater down the side, or 2 for the one across."));
        }
        reading.reference = side == 1 ? 0 : 1;
    }
}

} // namespace

void read_table(Block& block, Reading& reading) {
    const std::uint32_t first_filled = block.rows.front();
    const TopEdge top = peel_table_labels(block);
    if (block.rows.size() > limits::categories + 1 && block.columns.size() < 100) {
        refuse_shape(block);
    }
    const std::size_t filled_lines = block.rows.size() + block.columns.size();
    const bool had_totals = peel_headed_totals(block);
    std::ranges::for_each(block.columns, [&](std::uint32_t column) { count_in(block, block.rows.front(), column); });
    const bool is_labelled = block.header && block.names;
    if ((!had_totals || !is_labelled) &&
        std::max(block.rows.size(), block.columns.size()) <= std::min(block.rows.size(), block.columns.size()) + 1) {
        peel_bare_totals(block, had_totals);
    }
    const bool is_untouched =
        block.rows.front() == first_filled && block.rows.size() + block.columns.size() == filled_lines;
    TableSides sides = is_labelled ? match_sides(block) : square_sides(block, is_untouched);

    Tabulator tabulator(block);
    const auto category_of = [&](Cell label) {
        const auto down = std::ranges::find(sides.down, label);
        const auto across = std::ranges::find(sides.across, label);
        if (block.header && across != sides.across.end()) {
            return tabulator.category_of(label, *block.header,
                                         block.columns[static_cast<std::size_t>(across - sides.across.begin())]);
        }
        return tabulator.category_of(label, block.rows[static_cast<std::size_t>(down - sides.down.begin())],
                                     block.names.value_or(block.columns.front()));
    };
    std::ranges::for_each(sides.scale, category_of);
    Lines across(sides.across.size());
    std::ranges::transform(sides.across, across.begin(), category_of);
    Sample& sample = reading.sample = Sample(0, 2);
    for (std::size_t i = 0; i < block.rows.size(); ++i) {
        const std::uint32_t down = category_of(sides.down[i]);
        for (std::size_t j = 0; j < block.columns.size(); ++j) {
            const double count = count_in(block, block.rows[i], block.columns[j]);
            if (count > limits::table_count) {
                refuse_size(tr("A count may not be larger than {0}.", limits::table_count),
                            block.sheet.place(block.rows[i], block.columns[j]));
            }
            if (count == 0 || (down == Tabulator::not_rated && across[j] == Tabulator::not_rated)) {
                continue;
            }
            for (const Rating rating : {Rating{down, 0}, Rating{across[j], 1}}) {
                if (rating.category != Tabulator::not_rated) {
                    sample.add(rating);
                }
            }
            sample.end_row(count);
        }
    }
    if (sides.lacks_order.empty()) {
        sides.lacks_order = doubt_about_order(block.sheet.lexicon(), sides.scale, top.is_pivot_table);
    }
    tabulator.finish_declared(reading, sides.lacks_order);
    name_table_raters(block, reading);
}

} // namespace agreement
