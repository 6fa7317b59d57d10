#include "addin/cells/tallies/edges.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>

namespace agreement {
namespace {

bool repeats_its_header_down(const Block& block) {
    if (!block.header || !block.names || block.rows.size() != block.columns.size()) {
        return false;
    }
    const std::vector<Cell> down = block.probe(*block.names);
    // Subjects and categories may well both be numbered from 1.
    return std::ranges::all_of(down, &Cell::is_text) &&
           std::ranges::is_permutation(down, block.labels_in_row(*block.header));
}

/// Beside counts that vary: the number of raters, or in enough rows any other number.
void refuse_constant_column(const Block& block) {
    const auto first_in = [&](std::uint32_t column) { return block.sheet.label(block.rows.front(), column); };
    Lines constant = block.columns;
    std::erase_if(constant, [&](std::uint32_t column) {
        return std::ranges::any_of(
            block.rows, [&](std::uint32_t row) { return block.sheet.label(row, column) != first_in(column); });
    });
    if (constant.empty() || constant.size() == block.columns.size() || block.columns.size() < 3) {
        return;
    }
    const std::optional<double> sum = common_sum(block, 0, 0);
    for (const std::uint32_t column : constant) {
        const double number = first_in(column).number();
        const bool is_the_total = number > 1 && sum == 2 * number;
        const bool is_remark =
            vocabulary::heads_remark(block.heading(column)) && !vocabulary::familiar_rank(block.heading(column));
        if (number > 0 && (is_remark || block.rows.size() >= (is_the_total ? 4U : 8U))) {
            refuse_data(block.sheet.column_place(column),
                        tr("This number is the same for every subject, as a total or a round is. Leave it out of the "
                           "range. If it is a category, add \"totals\";FALSE."));
        }
    }
}

} // namespace

void refuse_other_than_counts(const Block& block) {
    const Sheet& sheet = block.sheet;
    const auto all_headings = [&](auto holds) {
        return block.header &&
               std::ranges::all_of(block.columns, [&](auto column) { return holds(block.heading(column)); });
    };
    if (!block.options.layout_is_given && repeats_its_header_down(block)) {
        refuse_data({},
                    tr("The same labels stand along both sides, as in a table of two raters. For that, use "
                       "COHENKAPPA or add \"layout\";\"table\". If the rows are subjects, add \"layout\";\"counts\"."));
    }
    if (!block.options.layout_is_given && block.options.incomplete && all_headings(vocabulary::heads_raters) &&
        !common_sum(block, 0, 0)) {
        refuse_data(sheet.row_place(*block.header),
                    tr("These headings seem to name raters. For the ratings themselves, use FLEISSKAPPA.RAW. If they "
                       "are categories, add \"layout\";\"counts\"."));
    }
    const auto has_percent_sign = [](std::string_view heading) { return heading.find('%') != std::string_view::npos; };
    if (block.options.categories == nullptr && all_headings(has_percent_sign) && common_sum(block, 0, 0) == 100) {
        refuse_data(sheet.row_place(*block.header),
                    tr("These seem to be percentages, and kappa needs the numbers of raters. If there are 100 raters, "
                       "list these headings under \"categories\"."));
    }
    if (block.options.totals != false) {
        refuse_constant_column(block);
    }
}

} // namespace agreement
