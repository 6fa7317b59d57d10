#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/scale.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace agreement {
namespace {

struct LineSum {
    double sum = 0;
    double filled = 0;

    void add(const Block& block, Cell label) {
        if (!block.codebook.is_no_rating(label)) {
            sum += label.is_number() ? label.number() : 0;
            ++filled;
        }
    }
    [[nodiscard]] bool sums_to(Cell total) const { return nearly(total, sum); }
    [[nodiscard]] bool averages_to(Cell mean) const { return nearly(mean, sum / filled); }
    [[nodiscard]] bool counts_to(Cell count) const { return count.number() == filled; }
    static bool nearly(Cell label, double number) {
        return std::abs(label.number() - number) <= 1e-9 * std::abs(number);
    }
};

LineSum sum_beside(const Block& block, std::uint32_t row, std::uint32_t column) {
    LineSum others;
    for (const std::uint32_t other : block.columns) {
        others.add(block, other == column ? Cell() : block.sheet.label(row, other));
    }
    return others;
}

/// The first column in which the row's cell is not the sum or number of the ratings in the other rows.
std::optional<std::uint32_t> wrong_total_in_row(const Block& block, std::uint32_t row, bool may_count) {
    for (const std::uint32_t column : block.columns) {
        LineSum others;
        for (const std::uint32_t other : block.rows) {
            others.add(block, other == row ? Cell() : block.sheet.label(other, column));
        }
        const Cell total = block.sheet.label(row, column);
        if (!others.sums_to(total) && !(may_count && (total.is_blank() || others.counts_to(total)))) {
            return column;
        }
    }
    return std::nullopt;
}

[[noreturn]] void refuse_rating_total(const Block& block, std::uint32_t row, std::uint32_t column) {
    refuse_data(block.sheet.place(row, column),
                tr("This total doesn't add up. Correct it, or leave it out of the range. If it is no total, add "
                   "\"totals\";FALSE."));
}

void peel_total_column(Block& block, std::uint32_t column) {
    for (const std::uint32_t row : block.rows) {
        const LineSum others = sum_beside(block, row, column);
        const Cell total = block.sheet.label(row, column);
        if (!total.is_blank() && !others.sums_to(total) && !others.counts_to(total)) {
            refuse_rating_total(block, row, column);
        }
    }
    block.note(block.sheet.column_place(column), tr("left out as totals."));
    std::erase(block.columns, column);
}

/// Whether the last column is the sum or the mean of the others, in more rows than chance explains.
bool last_column_is_derived(const Block& block) {
    const std::uint32_t last = block.columns.back();
    std::size_t telling = 0;
    bool sums = true;
    bool averages = true;
    for (const std::uint32_t row : block.rows) {
        const LineSum others = sum_beside(block, row, last);
        const Cell own = block.sheet.label(row, last);
        sums &= others.filled == 0 || others.sums_to(own);
        averages &= others.filled == 0 || others.averages_to(own);
        if (!sums && !averages) {
            return false;
        }
        telling += std::ranges::count(block.labels_in_row(row), own) == 1 ? 1U : 0U;
    }
    return telling >= 3;
}

bool shares_a_label(const Block& block, std::uint32_t column) {
    const Lexicon& lexicon = block.sheet.lexicon();
    std::unordered_set<std::uint64_t> own;
    std::unordered_set<std::uint64_t> others;
    for (const std::uint32_t row : block.rows) {
        for (const std::uint32_t other : block.columns) {
            const Cell label = block.sheet.label(row, other);
            for (const Cell code :
                 block.codebook.is_no_rating(label) ? std::span<const Cell>() : codes_of(label, lexicon)) {
                if ((other == column ? others : own).contains(code.bits())) {
                    return true;
                }
                (other == column ? own : others).insert(code.bits());
            }
        }
    }
    return own.empty() || others.empty();
}

/// Raters of many columns can't each be compared with all others, and those are no hand-kept sheet.
constexpr std::size_t most_compared_columns = 200;

void refuse_foreign_column(const Block& block) {
    if (!block.codebook.categories().empty() || block.columns.size() > most_compared_columns) {
        return;
    }
    // From the right, where such a column mostly stands: of two columns, either shares nothing with the other.
    for (auto column = block.columns.rbegin(); column != block.columns.rend(); ++column) {
        const std::vector<Cell> labels = block.probe(*column);
        const bool has_words = std::ranges::any_of(labels, &Cell::is_text);
        const bool codes_of_panel = !block.options.measurements && block.columns.size() > 2 && labels.size() >= 5;
        const bool may_be_foreign =
            has_words || labels.empty() ? !block.options.measurements || has_words : codes_of_panel;
        if (may_be_foreign && !shares_a_label(block, *column)) {
            refuse_data(block.sheet.column_place(*column),
                        block.options.is_pair
                            ? tr("The two raters share no label. Use the same labels for both, or give the whole scale "
                                 "with \"categories\".")
                            : tr("These cells share no label with the other raters. Leave them out of the range, or "
                                 "choose the raters with \"raters\"."));
        }
    }
}

} // namespace

void peel_other_columns(Block& block) {
    const std::optional<bool> totals = block.options.totals;
    const auto is_total = [&](std::uint32_t column) {
        const bool letter_among_letters =
            block.heading(column) == "n" && block.heading(block.columns.front()).size() == 1;
        return (vocabulary::heads_total(block.heading(column)) && !letter_among_letters) ||
               (totals == true && column == block.columns.back() && last_column_is_derived(block));
    };
    if (const auto total = std::ranges::find_if(block.columns, is_total);
        totals != false && block.columns.size() > 2 && total != block.columns.end()) {
        peel_total_column(block, *total);
    }
    const auto is_no_rater = [&](std::uint32_t column) {
        const std::string_view heading = block.heading(column);
        return vocabulary::heads_remark(heading) || vocabulary::heads_subjects(heading);
    };
    const auto is_filled = [&](std::uint32_t column) {
        return std::ranges::any_of(block.rows, [&](std::uint32_t row) { return !block.sheet.is_blank(row, column); });
    };
    if (std::ranges::count_if(block.columns, is_filled) > 2 && !std::ranges::all_of(block.columns, is_no_rater)) {
        for (const std::uint32_t column : block.columns) {
            const bool is_settled = column == block.columns.front() && block.options.ids == false;
            if (is_no_rater(column) && is_filled(column) && !is_settled) {
                refuse_data(block.sheet.column_place(column),
                            tr("The heading {0} suggests that this is no rater. Leave it out of the range, choose the "
                               "raters with \"raters\", or name a gold standard with \"reference\".",
                               quoted(block.sheet.written(*block.header, column))));
            }
        }
    }
    const bool named_like_a_rater =
        block.header && block.columns.size() > 2 &&
        reads_as_rater_names(block, {block.sheet.label(*block.header, block.columns[0]),
                                     block.sheet.label(*block.header, block.columns.back())});
    if (!totals.has_value() && block.columns.size() > 2 && !named_like_a_rater && last_column_is_derived(block)) {
        refuse_data(block.sheet.column_place(block.columns.back()),
                    tr("These cells are the sum or the mean of the other raters. Leave them out of the range. If they "
                       "are ratings, add \"totals\";FALSE."));
    }
    refuse_foreign_column(block);
}

void peel_summary_rows(Block& block) {
    if (block.options.totals == false) {
        return;
    }
    for (const std::uint32_t row : block.names ? block.probe_rows() : Lines()) {
        const std::string_view name = block.sheet.folded(row, *block.names);
        const bool is_last = row == block.rows.back();
        if (vocabulary::heads_statistic(name)) {
            refuse_data(block.sheet.place(row, *block.names),
                        tr("{0} seems to be no subject. Leave it out of the range. If it is one, add \"totals\";FALSE.",
                           quoted(block.sheet.written(row, *block.names))));
        }
        const bool may_be_a_name = name == "n" || name == "all";
        if (vocabulary::heads_total(name) && (is_last || !may_be_a_name)) {
            if (const auto column = wrong_total_in_row(block, row, true); !column) {
                block.note(block.sheet.row_place(row), tr("left out as totals."));
                std::erase(block.rows, row);
            } else if (!may_be_a_name) {
                refuse_rating_total(block, row, *column);
            }
        }
    }
    block.require_data();
    // A sum passes every rating above it, which spares most data the full comparison.
    const std::uint32_t last = block.rows.back();
    const auto stands_out = [&](std::uint32_t column) {
        const std::vector<Cell> above = block.probe(column);
        const auto reaches = [&](Cell label) { return !(label.number() < block.sheet.label(last, column).number()); };
        return above.size() >= 4 && std::ranges::count_if(above, reaches) == 1;
    };
    if (std::ranges::all_of(block.columns, stands_out) && !wrong_total_in_row(block, last, false)) {
        if (block.options.totals != true) {
            refuse_data(block.sheet.row_place(last),
                        tr("These cells are the sums of the others. Add \"totals\";TRUE if they are totals, or "
                           "\"totals\";FALSE if they are not."));
        }
        block.note(block.sheet.row_place(last), tr("left out as totals."));
        block.rows.pop_back();
    }
}

} // namespace agreement
