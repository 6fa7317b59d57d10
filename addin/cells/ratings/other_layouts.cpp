#include "addin/cells/patterns.hpp"
#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/vocabulary.hpp"
#include "core/coefficients/lin.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>

namespace agreement {
namespace {

bool is_count_or_blank(Cell label) {
    return label.is_blank() || (is_whole(label) && label.number() >= 0);
}

bool looks_like_counts(const Block& block) {
    std::optional<double> common_sum;
    bool has_zero = false;
    std::size_t fewest_filled = block.columns.size();
    std::size_t most_filled = 0;
    for (const std::uint32_t row : block.rows) {
        double sum = 0;
        const std::vector<Cell> labels = block.labels_in_row(row);
        for (const Cell label : labels) {
            if (!is_count_or_blank(label)) {
                return false;
            }
            sum += label.number();
            has_zero |= label.number() == 0;
        }
        if (labels.empty()) {
            continue;
        }
        if (sum < 2 || sum != common_sum.value_or(sum)) {
            return false;
        }
        common_sum = sum;
        fewest_filled = std::min(fewest_filled, labels.size());
        most_filled = std::max(most_filled, labels.size());
    }
    const bool zeros_left_blank = fewest_filled < most_filled && block.rows.size() >= 5;
    return block.rows.size() >= 2 && (has_zero || zeros_left_blank);
}

/// Counts in which a few rows are short or mistyped. Ratings with one sum in so many rows are unanimous ones.
bool mostly_look_like_counts(const Block& block) {
    std::map<double, std::size_t> split_rows_of_sum;
    std::size_t rows_with_zero = 0;
    const Lines probed = block.probe_rows();
    for (const std::uint32_t row : probed) {
        const std::vector<Cell> labels = block.labels_in_row(row);
        if (!std::ranges::all_of(labels, is_count_or_blank)) {
            return false;
        }
        const double sum =
            std::transform_reduce(labels.begin(), labels.end(), 0.0, std::plus<>(), std::mem_fn(&Cell::number));
        split_rows_of_sum[sum] += sum >= 2 && count_different(labels) > 1 ? 1U : 0U;
        rows_with_zero += std::ranges::count(labels, Cell::of_number(0)) > 0 ? 1U : 0U;
    }
    const auto heads_a_level = [&](std::uint32_t column) {
        return vocabulary::familiar_rank(block.heading(column)).has_value();
    };
    const std::size_t alike =
        std::ranges::max_element(split_rows_of_sum, {}, [](const auto& entry) { return entry.second; })->second;
    if (std::ranges::all_of(block.columns, heads_a_level)) {
        return 2 * alike >= probed.size();
    }
    return probed.size() >= 8 && 4 * alike >= 3 * probed.size() && 4 * rows_with_zero >= probed.size();
}

bool looks_like_a_table(const Block& block) {
    constexpr std::size_t largest_square = 12;
    const std::size_t side = block.rows.size();
    if (side != block.columns.size() || side < 2 || side > largest_square) {
        return false;
    }
    std::vector<Cell> cells;
    std::size_t peaks_on_diagonal = 0;
    for (std::size_t i = 0; i < side; ++i) {
        const Cell diagonal = block.sheet.label(block.rows[i], block.columns[i]);
        std::size_t smaller = 0;
        for (const std::uint32_t column : block.columns) {
            cells.push_back(block.sheet.label(block.rows[i], column));
            smaller += cells.back().is_blank() || cells.back().number() < diagonal.number() ? 1U : 0U;
        }
        peaks_on_diagonal += smaller + 1 == side && diagonal.is_number() ? 1U : 0U;
    }
    if (!std::ranges::all_of(cells, is_count_or_blank)) {
        return false;
    }
    const bool mostly_different =
        (!block.options.measurements || block.options.ordinal) && 2 * count_different(cells) > cells.size();
    return mostly_different || (side >= 3 && peaks_on_diagonal == side);
}

/// Whether the labels across this row stand down the first column too, around nothing but counts.
bool labels_both_sides(const Block& block, std::size_t top) {
    const std::vector<Cell> across = block.labels_in_row(block.rows[top], 1);
    std::vector<Cell> down;
    for (const std::uint32_t row : std::span(block.rows).subspan(top + 1)) {
        down.push_back(block.sheet.label(row, block.columns.front()));
        if (!std::ranges::all_of(block.labels_in_row(row, 1), is_count_or_blank)) {
            return false;
        }
    }
    const auto is_down = [&](Cell label) { return std::ranges::count(down, label) > 0; };
    const auto shared = static_cast<std::size_t>(std::ranges::count_if(across, is_down));
    // Numbers may match by chance, so all of them must, beside a corner that is no rating.
    const bool convincing = std::ranges::none_of(across, &Cell::is_number)
                                ? 2 * shared >= across.size()
                                : shared == across.size() && shared == down.size() &&
                                      !block.sheet.label(block.rows[top], block.columns.front()).is_number();
    return shared >= 2 && convincing && never_repeats(across) && never_repeats(down);
}

bool has_long_header(const Block& block) {
    const auto heads_one = [&](bool (*heads)(std::string_view)) {
        return std::ranges::count_if(block.columns, [&](std::uint32_t column) {
                   return heads(block.heading(column)) && !vocabulary::numbered_stem(block.heading(column));
               }) == 1;
    };
    // A subject's name stands once for each of its raters.
    return heads_one(vocabulary::heads_subjects) && heads_one(vocabulary::heads_raters) &&
           heads_one(vocabulary::heads_ratings) && !never_repeats(block.probe(block.columns.front()));
}

/// Spares most large blocks a pass over all rows: their last two columns are plainly both raters.
bool is_large_and_agrees(const Block& block) {
    const Lines probed = block.probe_rows();
    if (probed.size() == block.rows.size()) {
        return false;
    }
    Moments moments;
    for (const std::uint32_t row : probed) {
        const Cell second = block.sheet.label(row, block.columns[1]);
        const Cell third = block.sheet.label(row, block.columns[2]);
        if (second.is_number() && third.is_number()) {
            moments.add(second.number(), third.number(), 1);
        }
    }
    // Raters in words share their labels, which the rule for foreign columns looks into.
    const bool numbers_the_raters = are_whole(block.probe(block.columns[1]));
    return !numbers_the_raters || moments.correlation() > 0.3;
}

[[noreturn]] void refuse_as_table() {
    refuse_data({}, tr("This square of numbers looks like a table of counts. For a table add \"layout\";\"table\" "
                       "or use COHENKAPPA. If these are ratings, add \"layout\";\"ratings\"."));
}

} // namespace

Text long_data_cure() {
    return tr("If the columns are subject, rater and rating, add \"layout\";\"long\".");
}

void refuse_long_data(const Block& block) {
    if (block.columns.size() != 3 || block.options.layout_is_given || block.options.raters != nullptr) {
        return;
    }
    if (has_long_header(block)) {
        refuse_data(block.sheet.row_place(*block.header),
                    tr("These are the headings of long data.") + " " + long_data_cure());
    }
    if (!is_headed_like_the_first(block, block.columns[1]) && !is_large_and_agrees(block) &&
        cross_like_long_data(block.sheet, block.rows, block.columns[0], block.columns[1])) {
        refuse_data({}, tr("The first two columns seem to name the subject and the rater of each row.") + " " +
                            long_data_cure() + " " + tr("If these are ratings, add \"layout\";\"ratings\"."));
    }
}

void refuse_frequency_list(const Block& block) {
    const std::uint32_t last = block.columns.back();
    if (block.columns.size() < 3 || !vocabulary::heads_frequencies(block.heading(last))) {
        return;
    }
    std::set<std::vector<std::uint64_t>> combinations;
    for (const std::uint32_t row : block.probe_rows()) {
        std::vector<std::uint64_t> combination;
        for (const std::uint32_t column : std::span(block.columns).first(block.columns.size() - 1)) {
            combination.push_back(block.sheet.label(row, column).bits());
        }
        if (!is_count_or_blank(block.sheet.label(row, last)) || !combinations.insert(combination).second) {
            return;
        }
    }
    // Under "n" there may also be the number of ratings, or a rater among others who go by a letter.
    const std::vector<Cell> frequencies = block.probe(last);
    const auto passes_the_raters = [&](Cell count) {
        return count.number() >= static_cast<double>(block.columns.size());
    };
    const bool is_among_letters = block.heading(last).size() == 1 && block.heading(block.columns.front()).size() == 1;
    if (std::ranges::any_of(frequencies, passes_the_raters) && !is_among_letters &&
        !is_headed_like_the_first(block, last)) {
        refuse_data(block.sheet.column_place(last),
                    tr("These cells seem to count how often each combination of ratings occurs. Sum them in a pivot "
                       "table of one rater against the other, and use that with COHENKAPPA or \"layout\";\"table\". "
                       "If they are ratings, choose the raters with \"raters\"."));
    }
}

void refuse_raters_in_rows(const Block& block) {
    if (block.options.transpose.has_value() || block.options.raters != nullptr || block.rows.size() < 2 ||
        block.columns.size() <= block.rows.size() + 1) {
        return;
    }
    const std::uint32_t first = block.columns.front();
    const std::vector<Cell> names = block.probe(first);
    const auto is_rater = [&](Cell name) { return vocabulary::heads_raters(block.sheet.lexicon().folded(name)); };
    const std::string_view heading = block.heading(block.columns.back());
    const bool heads_subjects = vocabulary::heads_subjects(vocabulary::numbered_stem(heading).value_or("?"));
    if (names.size() == block.rows.size() && std::ranges::all_of(names, &Cell::is_text) && never_repeats(names) &&
        !vocabulary::heads_raters(heading) && !vocabulary::heads_subjects(block.heading(first)) &&
        (heads_subjects || vocabulary::heads_raters(block.heading(first)) || std::ranges::all_of(names, is_rater))) {
        refuse_data(block.sheet.column_place(first),
                    tr("These cells seem to name the raters. If those stand in rows, add \"transpose\";TRUE, and "
                       "otherwise \"transpose\";FALSE."));
    }
}

void refuse_other_layouts(const Block& block) {
    if (block.options.layout_is_given || !block.options.takes_counts || block.options.is_pair) {
        return;
    }
    if (looks_like_counts(block) || mostly_look_like_counts(block)) {
        refuse_data({},
                    tr("All or most rows have one sum, as counts of raters do. For counts add \"layout\";\"counts\" "
                       "or use FLEISSKAPPA. If these are ratings, add \"layout\";\"ratings\"."));
    }
    if (looks_like_a_table(block)) {
        refuse_as_table();
    }
}

void refuse_labelled_table(const Block& block) {
    constexpr std::size_t largest_table = 200;
    if (block.options.layout_is_given || block.options.is_pair || block.options.raters != nullptr ||
        std::max(block.rows.size(), block.columns.size()) > largest_table) {
        return;
    }
    for (std::size_t top = 0; top < std::min(most_title_rows, block.rows.size()); ++top) {
        if (labels_both_sides(block, top)) {
            refuse_as_table();
        }
        if (std::ranges::any_of(block.labels_in_row(block.rows[top], 1), &Cell::is_number)) {
            return;
        }
    }
}

} // namespace agreement
