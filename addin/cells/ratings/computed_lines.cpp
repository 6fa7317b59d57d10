#include "addin/cells/patterns.hpp"
#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace agreement {
namespace {

/// Figures stand in the last rows, under enough ratings to tell them from.
constexpr std::size_t most_figure_rows = 8;
constexpr std::size_t fewest_rows_above = 4;

struct Trio {
    Cell first;
    Cell second;
    Cell last;
};

/// The cells of two raters and of the last column, in the probed rows that hold all three.
std::vector<Trio> trios_of(const Block& block, std::uint32_t first, std::uint32_t second) {
    std::vector<Trio> trios;
    for (const std::uint32_t row : block.probe_rows()) {
        const Trio trio{block.sheet.label(row, first), block.sheet.label(row, second),
                        block.sheet.label(row, block.columns.back())};
        if (!trio.first.is_blank() && !trio.second.is_blank() && !trio.last.is_blank()) {
            trios.push_back(trio);
        }
    }
    return trios;
}

/// One label where the two agree, and another where they don't.
bool flags_agreement(const std::vector<Trio>& trios) {
    std::array<Cell, 2> flags;
    return std::ranges::all_of(trios,
                               [&](const Trio& trio) {
                                   Cell& flag = flags[trio.first == trio.second ? 1 : 0];
                                   flag = flag.is_blank() ? trio.last : flag;
                                   return flag == trio.last;
                               }) &&
           flags[0] != flags[1] && !flags[0].is_blank() && !flags[1].is_blank();
}

bool is_difference_or_mean(const std::vector<Trio>& trios) {
    const auto follows = [&](auto formula) {
        return std::ranges::all_of(trios, [&](const Trio& trio) {
            const double first = trio.first.number();
            const double second = trio.second.number();
            return std::abs(trio.last.number() - formula(first, second)) <=
                   1e-9 * std::max(std::abs(first), std::abs(second));
        });
    };
    return follows([](double a, double b) { return a - b; }) || follows([](double a, double b) { return b - a; }) ||
           follows([](double a, double b) { return std::abs(a - b); }) ||
           follows([](double a, double b) { return (a + b) / 2; });
}

/// A rater may follow such a formula for a few subjects by chance, the more easily the more pairs there are to try.
bool is_computed_from(const Block& block, std::uint32_t first, std::uint32_t second) {
    const std::vector<Trio> trios = trios_of(block, first, second);
    const auto telling = std::ranges::count_if(
        trios, [](const Trio& trio) { return trio.last != trio.first && trio.last != trio.second; });
    const bool is_headed_apart = block.header && !is_headed_like_the_first(block, block.columns.back());
    return telling >= (block.columns.size() == 3 && is_headed_apart ? 4 : 7) &&
           (flags_agreement(trios) || is_difference_or_mean(trios));
}

/// 1 where all raters agree, and 0 elsewhere.
bool flags_unanimity(const Block& block) {
    std::size_t telling = 0;
    for (const std::uint32_t row : block.probe_rows()) {
        std::vector<Cell> labels = block.labels_in_row(row);
        if (labels.size() == block.columns.size()) {
            const Cell flag = labels.back();
            labels.pop_back();
            if (flag != Cell::of_number(count_different(labels) == 1 ? 1 : 0)) {
                return false;
            }
            telling += std::ranges::count(labels, flag) == 0 ? 1U : 0U;
        }
    }
    return telling >= 4;
}

/// Whether the row at this place holds the mean of each column above it. Whole means occur by chance, so those
/// count only in a row that lacks the name which the subjects have.
bool holds_the_means(const Block& block, std::size_t place) {
    const std::uint32_t own = block.rows[place];
    const bool is_nameless = block.names && block.sheet.is_blank(own, *block.names);
    return (is_nameless || !are_whole(block.labels_in_row(own))) &&
           std::ranges::all_of(block.columns, [&](std::uint32_t column) {
               const double mean = block.sheet.label(own, column).number();
               double sum = 0;
               double count = 0;
               for (const std::uint32_t row : std::span(block.rows).first(std::isnan(mean) ? 0 : place)) {
                   if (const Cell label = block.sheet.label(row, column); label.is_number()) {
                       sum += label.number();
                       ++count;
                   }
               }
               return std::abs(sum / count - mean) <= 1e-12 * std::abs(mean);
           });
}

/// Whether the rows from this place on hold only numbers, and those above only words.
bool starts_numbers_under_words(const Block& block, std::size_t place) {
    const std::uint32_t start = block.rows[place];
    return block.labels_in_row(start).size() >= 2 && std::ranges::all_of(block.probe_rows(), [&](std::uint32_t row) {
               return std::ranges::none_of(block.labels_in_row(row), row < start ? &Cell::is_number : &Cell::is_text);
           });
}

} // namespace

void refuse_computed_column(const Block& block) {
    constexpr std::size_t most_paired_columns = 8;
    if (block.options.totals == false || block.columns.size() < 3) {
        return;
    }
    bool is_computed = block.columns.size() > 3 && flags_unanimity(block);
    for (std::size_t second = 1; second < std::min(block.columns.size() - 1, most_paired_columns); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            is_computed = is_computed || is_computed_from(block, block.columns[first], block.columns[second]);
        }
    }
    if (is_computed) {
        refuse_data(block.sheet.column_place(block.columns.back()),
                    tr("These cells are computed from the other raters: their difference, their mean, or whether they "
                       "agree. Leave them out of the range. If they are ratings, add \"totals\";FALSE."));
    }
}

void refuse_computed_rows(const Block& block) {
    if (block.options.totals == false || block.rows.size() <= fewest_rows_above) {
        return;
    }
    const auto name_in = [&](std::uint32_t row) {
        return block.sheet.folded(row, block.names.value_or(block.columns.front()));
    };
    const std::size_t start = std::max(block.rows.size(), most_figure_rows + fewest_rows_above) - most_figure_rows;
    const auto last_rows = std::span(block.rows).subspan(start);
    // Max and Min are names too, but hardly of two subjects at the end.
    const bool has_extremes =
        std::ranges::count(last_rows, "min", name_in) > 0 && std::ranges::count(last_rows, "max", name_in) > 0;
    for (std::size_t place = start; place < block.rows.size(); ++place) {
        const std::uint32_t row = block.rows[place];
        const std::string_view name = name_in(row);
        if (block.names &&
            (vocabulary::opens_with_statistic(name) || (has_extremes && (name == "min" || name == "max")))) {
            refuse_as_no_subject(block.sheet, row, *block.names);
        }
        if (holds_the_means(block, place) ||
            (block.codebook.categories().empty() && starts_numbers_under_words(block, place))) {
            refuse_data(block.sheet.row_place(row),
                        tr("These numbers seem to be computed from the ratings above. Leave them out of the range. If "
                           "they are ratings, add \"totals\";FALSE."));
        }
    }
}

void refuse_linked_blanks(const Block& block) {
    const Cell zero = Cell::of_number(0);
    if (block.options.missing != nullptr || block.options.categories != nullptr) {
        return;
    }
    const auto holds_only_zeros = [&](std::uint32_t row) {
        return std::ranges::all_of(block.columns, [&](auto column) { return block.sheet.label(row, column) == zero; });
    };
    const auto tail = std::find_if_not(block.rows.rbegin(), block.rows.rend(), holds_only_zeros).base();
    if (block.rows.end() - tail < 3 || tail == block.rows.begin()) {
        return;
    }
    const auto is_nameless = [&](std::uint32_t row) {
        return block.sheet.is_blank(row, *block.names) || block.sheet.label(row, *block.names) == zero;
    };
    // Ratings that were sorted downwards end in zeros too, but hold some before, or no disagreement.
    const auto has_zero = [&](std::uint32_t row) { return std::ranges::count(block.labels_in_row(row), zero) > 0; };
    const auto is_disputed = [&](std::uint32_t row) { return count_different(block.labels_in_row(row)) > 1; };
    const std::span above(block.rows.begin(), tail);
    if (block.names ? std::all_of(tail, block.rows.end(), is_nameless)
                    : std::ranges::none_of(above, has_zero) && std::ranges::any_of(above, is_disputed)) {
        refuse_data(block.sheet.row_place(*tail),
                    tr("From here on all cells hold 0, as formulas do that refer to empty cells. Leave them out of the "
                       "range. If they are ratings, add \"missing\";\"\"."));
    }
}

} // namespace agreement
