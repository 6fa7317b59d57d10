#include "addin/cells/limits.hpp"
#include "addin/reading/rules/layouts.hpp"
#include "addin/reading/tabulate/count_cells.hpp"
#include "addin/reading/tabulate/table_sides.hpp"
#include "addin/reading/tabulate/tabulate.hpp"
#include "addin/reading/tabulate/tabulator.hpp"

#include <algorithm>
#include <numeric>

namespace agreement::inline reading {
namespace {

[[noreturn]] void refuse_shape(const Square& square) {
    refuse_data({},
                tr("A table of counts is square, or labelled on both sides. These counts are {0} by {1}. For numbers "
                   "as labels, add \"header\";TRUE or \"ids\";TRUE.",
                   square.rows.size(), square.columns.size()),
                square.rows.size() > square.columns.size() + 1 ? as_ratings() : Cure());
}

Lines consecutive(std::size_t first, std::size_t count) {
    Lines lines(count);
    std::iota(lines.begin(), lines.end(), static_cast<std::uint32_t>(first));
    return lines;
}

/// Without labels to go by, finds the square that the counts stand in, empty rows and columns included.
void find_bare_square(Square& square, bool starts_the_range) {
    const Range& range = square.range;
    const LabelView& sheet = range.sheet;
    const std::size_t top = square.rows.front();
    const std::size_t left = square.columns.front();
    const std::size_t height = square.rows.back() - top + 1;
    const std::size_t width = square.columns.back() - left + 1;
    const std::size_t side = std::max(height, width);
    const auto take = [&](std::size_t row, std::size_t column, std::size_t size) {
        square.rows = consecutive(row, size);
        square.columns = consecutive(column, size);
    };
    const bool fills_range = starts_the_range && sheet.rows() == sheet.columns();
    if (fills_range && sheet.rows() == range.declared.categories().size()) {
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
TableSides square_sides(Square& square, bool starts_the_range) {
    const Range& range = square.range;
    const LabelView& sheet = range.sheet;
    if (!range.header && !square.names) {
        find_bare_square(square, starts_the_range);
    } else if (square.rows.size() != square.columns.size()) {
        Lines& unlabelled = range.header ? square.rows : square.columns;
        const std::size_t first = (range.header ? *range.header : *square.names) + std::size_t{1};
        const std::size_t size = (range.header ? square.columns : square.rows).size();
        if (unlabelled.back() < first + size && first + size <= (range.header ? sheet.rows() : sheet.columns())) {
            unlabelled = consecutive(first, size);
        }
    }
    if (square.rows.size() != square.columns.size()) {
        refuse_shape(square);
    }
    TableSides sides;
    if (range.header || square.names) {
        std::vector<Place> places;
        for (std::size_t k = 0; k < square.rows.size(); ++k) {
            const std::uint32_t row = range.header.value_or(square.rows[k]);
            const std::uint32_t column = square.names.value_or(square.columns[k]);
            sides.down.push_back(sheet.label(row, column));
            places.push_back(sheet.place(row, column));
        }
        refuse_repeated_label(range, sides.down, places);
    } else {
        sides.down = labels_by_position(range, square.rows.size());
    }
    sides.across = sides.scale = sides.down;
    std::erase_if(sides.scale, [&](Cell label) { return range.declared.is_no_rating(label); });
    return sides;
}

void name_table_raters(const Range& range, Reading& reading) {
    reading.rater_names = {tr("Rater {0}", 1), tr("Rater {0}", 2)};
    if (range.options.reference != nullptr) {
        const double side = number_in(*range.options.reference, "\"reference\"");
        if (side != 1 && side != 2) {
            refuse_argument(tr("In a table, \"reference\" is 1 for the rater down the side, or 2 for the one across."));
        }
        reading.reference = side == 1 ? 0 : 1;
    }
}

} // namespace

void tabulate_table(const Range& range, const Roles& roles, Reading& reading) {
    Square square{range, range.rows, roles.variables.front().columns,
                  roles.subject.empty() ? std::nullopt : std::optional(roles.subject.front())};
    if (square.rows.size() > limits::categories + 1 && square.columns.size() < square.rows.size()) {
        refuse_shape(square);
    }
    std::ranges::for_each(square.columns, [&](std::uint32_t column) { count_in(range, square.rows.front(), column); });
    TableSides sides =
        range.header && square.names ? match_sides(square, reading.notes) : square_sides(square, range.notes.empty());
    Tabulator tabulator(range, sides.scale.size());
    const auto category_of = [&](Cell label) {
        const auto down = std::ranges::find(sides.down, label);
        const auto across = std::ranges::find(sides.across, label);
        if (range.header && across != sides.across.end()) {
            return tabulator.category_of(label, *range.header,
                                         square.columns[static_cast<std::size_t>(across - sides.across.begin())]);
        }
        return tabulator.category_of(label, square.rows[static_cast<std::size_t>(down - sides.down.begin())],
                                     square.names.value_or(square.columns.front()));
    };
    std::ranges::for_each(sides.scale, category_of);
    Lines across(sides.across.size());
    std::ranges::transform(sides.across, across.begin(), category_of);
    Sample& sample = reading.sample = Sample(0, 2);
    for (std::size_t i = 0; i < square.rows.size(); ++i) {
        const std::uint32_t down = category_of(sides.down[i]);
        for (std::size_t j = 0; j < square.columns.size(); ++j) {
            const double count = count_in(range, square.rows[i], square.columns[j]);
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
        sides.lacks_order = doubt_about_order(range.sheet.lexicon(), sides.scale, range.is_pivot_table);
    }
    tabulator.finish_declared(reading, sides.lacks_order);
    name_table_raters(range, reading);
}

} // namespace agreement::inline reading
