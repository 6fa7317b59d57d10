#include "addin/cells/label_doubts.hpp"
#include "addin/cells/patterns.hpp"
#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>

namespace agreement {
namespace {

/// Figures stand in the last rows, under enough ratings to tell them from.
constexpr std::size_t most_figure_rows = 8;
constexpr std::size_t fewest_rows_above = 4;

/// Whether the last column flags the agreement of two raters, or is their difference or mean. A rater may follow such
/// a formula for a few subjects by chance, the more easily the more pairs there are to try.
bool is_computed_from(const Block& block, const Lines& probed, std::uint32_t first, std::uint32_t second) {
    std::array<Cell, 2> flags; // where the two differ, and where they agree
    bool is_flag = true;
    std::bitset<4> formulas = 0b1111;
    std::size_t telling = 0;
    for (const std::uint32_t row : probed) {
        const Cell one = block.sheet.label(row, first);
        const Cell other = block.sheet.label(row, second);
        const Cell last = block.sheet.label(row, block.columns.back());
        if (one.is_blank() || other.is_blank() || last.is_blank()) {
            continue;
        }
        Cell& flag = flags[one == other ? 1 : 0];
        flag = flag.is_blank() ? last : flag;
        is_flag &= flag == last;
        const double a = one.number();
        const double b = other.number();
        const std::array results{a - b, b - a, std::abs(a - b), (a + b) / 2};
        for (std::size_t f = 0; f < results.size(); ++f) {
            formulas[f] = formulas[f] && std::abs(last.number() - results[f]) <= 1e-9 * (std::abs(a) + std::abs(b));
        }
        if (!is_flag && formulas.none()) {
            return false;
        }
        telling += last != one && last != other ? 1U : 0U;
    }
    const bool is_headed_apart = block.header && !is_headed_like_the_first(block, block.columns.back());
    return telling >= (block.columns.size() == 3 && is_headed_apart ? 4U : 7U) &&
           (formulas.any() || (flags[0] != flags[1] && !flags[0].is_blank() && !flags[1].is_blank()));
}

/// 1 where all raters agree, and 0 elsewhere.
bool flags_unanimity(const Block& block, const Lines& probed) {
    std::size_t telling = 0;
    for (const std::uint32_t row : probed) {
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

/// The first place from `start` at which a row holds the mean of each column above it. Whole means occur by chance,
/// so those count only in a row that lacks the name which the subjects have.
std::optional<std::size_t> find_means(const Block& block, std::size_t start) {
    std::vector<std::size_t> places;
    for (std::size_t place = start; place < block.rows.size(); ++place) {
        const std::uint32_t row = block.rows[place];
        if ((block.names && block.sheet.is_blank(row, *block.names)) ||
            !std::ranges::all_of(block.labels_in_row(row),
                                 [](Cell label) { return label.is_text() || is_whole(label); })) {
            places.push_back(place);
        }
    }
    for (const std::uint32_t column : block.columns) {
        double sum = 0;
        double count = 0;
        std::size_t next = 0;
        std::erase_if(places, [&](std::size_t place) {
            for (; next < place; ++next) {
                const Cell label = block.sheet.label(block.rows[next], column);
                sum += label.is_number() ? label.number() : 0;
                count += label.is_number() ? 1 : 0;
            }
            const double mean = block.sheet.label(block.rows[place], column).number();
            return !(std::abs(sum / count - mean) <= 1e-12 * std::abs(mean));
        });
    }
    return places.empty() ? std::nullopt : std::optional(places.front());
}

/// The first place from `start` at which numbers begin under nothing but words, and go on to the end.
std::optional<std::size_t> find_numbers_under_words(const Block& block, std::size_t start) {
    const auto holds = [&](std::uint32_t row, auto kind) {
        return std::ranges::any_of(block.labels_in_row(row), kind);
    };
    std::size_t place = block.rows.size();
    while (place > start && !holds(block.rows[place - 1], &Cell::is_text)) {
        --place;
    }
    // 0 may be the lowest level of a scale in words.
    const auto is_not_zero = [](Cell label) { return label != Cell::of_number(0); };
    while (place < block.rows.size() &&
           (block.filled_in(block.rows[place]) < 2 || !holds(block.rows[place], is_not_zero))) {
        ++place;
    }
    const auto has_number_above = [&](std::uint32_t row) {
        return row < block.rows[place] && holds(row, &Cell::is_number);
    };
    return place < block.rows.size() && block.codebook.categories().empty() &&
                   std::ranges::none_of(block.probe_rows(), has_number_above)
               ? std::optional(place)
               : std::nullopt;
}

} // namespace

void refuse_computed_column(const Block& block) {
    constexpr std::size_t most_paired_columns = 8;
    if (block.options.totals == false || block.columns.size() < 3) {
        return;
    }
    const Lines probed = block.probe_rows();
    bool is_computed = block.columns.size() > 3 && flags_unanimity(block, probed);
    for (std::size_t second = 1; second < std::min(block.columns.size() - 1, most_paired_columns); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            is_computed = is_computed || is_computed_from(block, probed, block.columns[first], block.columns[second]);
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
    for (const std::uint32_t row : block.names ? last_rows : last_rows.first(0)) {
        const std::string_view name = name_in(row);
        if (vocabulary::opens_with_statistic(name) || (has_extremes && (name == "min" || name == "max"))) {
            refuse_as_no_subject(block.sheet, row, *block.names);
        }
    }
    for (const auto find : {find_means, find_numbers_under_words}) {
        if (const std::optional<std::size_t> place = find(block, start)) {
            refuse_data(block.sheet.row_place(block.rows[*place]),
                        tr("These numbers seem to be computed from the ratings above. Leave them out of the range. If "
                           "they are ratings, add \"totals\";FALSE."));
        }
    }
}

void refuse_linked_blanks(const Block& block) {
    const Cell zero = Cell::of_number(0);
    if (block.codebook.lists_all_missing_codes() || block.codebook.lists_as_missing(zero) ||
        block.options.categories != nullptr) {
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
                    tr("From here on all cells hold 0, as formulas do that refer to empty cells.") + " " +
                        cure_for_code(block, 0));
    }
}

} // namespace agreement
