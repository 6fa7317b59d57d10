#include "addin/cells/patterns.hpp"
#include "addin/cells/tallies/edges.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>

namespace agreement {
namespace {

/// Cells that are no number count as 0 here, and are refused later.
double sum_in_row(const Block& block, std::uint32_t row, std::size_t from_column) {
    double sum = 0;
    for (const std::uint32_t column : std::span(block.columns).subspan(from_column)) {
        const Cell label = block.sheet.label(row, column);
        sum += label.is_number() ? label.number() : 0;
    }
    return sum;
}

/// Whether the corner above a column of names shows that its row is a header.
bool corner_heads_names(const Block& block, const std::vector<Cell>& names) {
    const Lexicon& lexicon = block.sheet.lexicon();
    const Cell corner = block.sheet.label(block.rows.front(), block.columns.front());
    if (corner.is_blank()) {
        return first_column_is_words(block) ||
               (!common_sum(block, 1, 0) &&
                (common_sum(block, 1, 1) || (names.size() >= 5 && are_consecutive(names)) || mostly_count_up(names)));
    }
    return vocabulary::heads_subjects(lexicon.folded(corner)) ||
           (block.is_word(corner) &&
            (are_whole(names) || (heads_numbered_names(lexicon, corner, names) &&
                                  are_evenly_spaced(block.labels_in_row(block.rows.front(), 1)))));
}

/// Whether a first row is a header, given that it doesn't have the `total` of all other rows.
bool is_scale_above_equal_totals(const Block& block, const std::vector<Cell>& labels, double total) {
    const auto impossible = std::ranges::count_if(
        labels, [&](Cell label) { return !is_whole(label) || label.number() < 0 || label.number() > total; });
    const bool looks_like_a_scale =
        count_from_the_start(labels) || (are_strictly_rising(labels) && labels.size() > 2 && impossible > 0);
    if (looks_like_a_scale && impossible == 0 && block.options.incomplete) {
        refuse_doubtful_labels(block);
    }
    return looks_like_a_scale ||
           (are_evenly_spaced(labels) &&
            (impossible >= 2 || (labels.size() > 2 && !block.options.incomplete && labels.back().number() == 1)));
}

/// Whether a first row looks like a scale where the totals can't tell, since they vary anyway.
bool may_be_scale_above_unequal_totals(const Block& block, const std::vector<Cell>& labels, std::size_t from_column) {
    const double own = sum_in_row(block, block.rows.front(), from_column);
    std::size_t smaller = 0;
    std::size_t larger = 0;
    const Lines probed = block.probe_rows();
    for (const std::uint32_t row : probed) {
        smaller += sum_in_row(block, row, from_column) < own ? 1U : 0U;
        larger += sum_in_row(block, row, from_column) > own ? 1U : 0U;
    }
    if (count_from_the_start(labels)) {
        return labels.back().number() >= 3 || std::max(smaller, larger) + 1 == probed.size();
    }
    return are_strictly_rising(labels) && labels.size() >= 3 && smaller + 1 == probed.size();
}

} // namespace

std::optional<double> common_sum(const Block& block, std::size_t from_row, std::size_t from_column) {
    std::optional<double> common;
    double all = 0;
    for (const std::uint32_t row : std::span(block.rows).subspan(from_row)) {
        const double sum = sum_in_row(block, row, from_column);
        if (sum > 0 && sum != common.value_or(sum)) {
            return row == block.rows.back() && sum == all ? common : std::nullopt;
        }
        common = sum > 0 ? sum : common;
        all += sum;
    }
    return common;
}

bool has_numeric_count_header(Block& block) {
    if (block.rows.size() < 3 || block.columns.size() < 2) {
        return false;
    }
    const std::uint32_t row = block.rows.front();
    const std::vector<Cell> names = first_column_below(block, row);
    const bool has_numbered_names = names.size() >= 2 && never_repeats(names) && block.columns.size() > 2 &&
                                    !block.sheet.label(row, block.columns.front()).is_number();
    const std::size_t from_column = first_column_is_words(block) || has_numbered_names ? 1 : 0;
    const std::vector<Cell> labels = block.labels_in_row(row, from_column);
    if (labels.size() + from_column != block.columns.size() || !never_repeats(labels) ||
        std::ranges::none_of(labels, &Cell::is_number)) {
        return false;
    }
    if (from_column == 1 && corner_heads_names(block, names)) {
        return true;
    }
    if (are_evenly_spaced(labels) && labels.size() >= 3 && labels.front().number() < 0) {
        return true;
    }
    const std::optional<double> total = common_sum(block, 1, from_column);
    if (total && sum_in_row(block, row, from_column) != *total) {
        return is_scale_above_equal_totals(block, labels, *total);
    }
    // Without "incomplete", unequal totals are the better thing to point out.
    if (total ? count_from_the_start(labels) && labels.back().number() >= 3
              : block.options.incomplete && may_be_scale_above_unequal_totals(block, labels, from_column)) {
        refuse_doubtful_labels(block);
    }
    if (count_from_the_start(labels)) {
        block.note(block.sheet.row_place(row), tr("read as data. If these numbers are a header, add \"header\";TRUE."));
    }
    return false;
}

bool has_count_names(const Block& block) {
    const std::uint32_t first = block.columns.front();
    if (first_column_is_words(block)) {
        return true;
    }
    const std::vector<Cell> numbers = block.probe(first);
    // Subject numbers may restart in each group, and a row of totals has none.
    const bool unrepeated = (never_repeats(numbers) || mostly_count_up(numbers)) &&
                            numbers.size() + (numbers.size() >= 5 ? 1 : 0) >= block.probe_rows().size();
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

} // namespace agreement
