#include "addin/cells/patterns.hpp"
#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <cmath>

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

/// The first row in which the column's cell is not the sum or number of the ratings beside it.
std::optional<std::uint32_t> first_wrong_total(const Block& block, std::uint32_t column) {
    const auto wrong = std::ranges::find_if(block.rows, [&](std::uint32_t row) {
        const LineSum others = sum_beside(block, row, column);
        const Cell total = block.sheet.label(row, column);
        return !total.is_blank() && !others.sums_to(total) && !others.counts_to(total);
    });
    return wrong == block.rows.end() ? std::nullopt : std::optional(*wrong);
}

/// The column is no longer among the block's.
void require_total_column(Block& block, std::uint32_t column) {
    const auto is_remark = [&](std::uint32_t other) { return vocabulary::heads_remark(block.heading(other)); };
    // A mean beside the totals spoils their sum, and is the better thing to point out.
    const auto row = std::ranges::any_of(block.columns, is_remark) ? std::nullopt : first_wrong_total(block, column);
    if (row) {
        refuse_rating_total(block, *row, column);
    }
    block.note(block.sheet.column_place(column), tr("left out as totals."));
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

} // namespace

bool peel_total_columns(Block& block) {
    const std::optional<bool> totals = block.options.totals;
    if (totals == false || block.columns.size() < 3) {
        return false;
    }
    const auto is_total = [&](std::uint32_t column) {
        const bool letter_among_letters =
            block.heading(column) == "n" && block.heading(block.columns.front()).size() == 1;
        return vocabulary::heads_total(block.heading(column)) && !letter_among_letters;
    };
    Lines found;
    Lines raters;
    std::ranges::partition_copy(block.columns, std::back_inserter(found), std::back_inserter(raters), is_total);
    if (found.empty() && totals == true && !first_wrong_total(block, block.columns.back())) {
        found.push_back(raters.back());
        raters.pop_back();
    }
    constexpr std::size_t most_totals = 4;
    if (!found.empty() && found.size() <= most_totals && raters.size() >= 2) {
        block.columns = raters;
        std::ranges::for_each(found, [&](std::uint32_t column) { require_total_column(block, column); });
        return true;
    }
    return false;
}

void refuse_unheaded_totals(const Block& block) {
    if (block.options.totals == false || block.columns.size() < 3) {
        return;
    }
    if (is_headed_like_the_first(block, block.columns.back()) || !last_column_is_derived(block)) {
        return;
    }
    const Place place = block.sheet.column_place(block.columns.back());
    if (!first_wrong_total(block, block.columns.back())) {
        refuse_doubtful_totals(place);
    }
    refuse_data(place,
                tr("These cells are the sum or the mean of the other raters. Leave them out of the range. If they "
                   "are ratings, add \"totals\";FALSE."));
}

bool peel_summary_rows(Block& block) {
    if (block.options.totals == false) {
        return false;
    }
    const std::size_t rows = block.rows.size();
    const std::uint32_t labels = block.names.value_or(block.columns.front());
    for (const std::uint32_t row : block.probe_rows()) {
        const std::string_view name = block.sheet.folded(row, labels);
        // Without a column of names, only figures beside it tell "Mean" from a rating.
        if (name.empty() || (!block.names && !labels_summary_row(block, row))) {
            continue;
        }
        const bool is_last = row == block.rows.back();
        if (vocabulary::heads_statistic(name) && !block.codebook.place_of(block.sheet.label(row, labels))) {
            refuse_as_no_subject(block.sheet, row, labels);
        }
        const bool may_be_a_name = name == "n" || name == "all";
        if (block.names && vocabulary::heads_total(name) && (is_last || !may_be_a_name)) {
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
    const bool is_expected = block.options.totals == true && block.rows.size() == rows && rows > 2;
    if ((is_expected || std::ranges::all_of(block.columns, stands_out)) && !wrong_total_in_row(block, last, false)) {
        if (block.options.totals != true) {
            refuse_doubtful_totals(block.sheet.row_place(last));
        }
        block.note(block.sheet.row_place(last), tr("left out as totals."));
        block.rows.pop_back();
    }
    return block.rows.size() < rows;
}

} // namespace agreement
