#include "addin/reading/frame/header_odds.hpp"
#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/rules/layouts.hpp"

#include <algorithm>
#include <map>

namespace agreement::inline reading {
namespace {

double count_or_zero(Cell cell) {
    return cell.is_number() ? cell.number() : 0;
}

/// One rater's choice takes from the other categories, so the sums of counts vary far less than their columns do.
/// Those of ratings vary more, or with raters who disagree just as much.
bool add_up_like_counts(const Range& range, std::span<const std::uint32_t> columns) {
    const std::size_t rows = range.sampled_rows().size();
    std::vector<double> sums(rows);
    std::vector<std::size_t> filled(rows);
    double variances = 0;
    bool has_zero = false;
    bool are_levels = true;
    for (const std::uint32_t column : columns) {
        Numbers own;
        for (std::size_t i = 0; const Cell cell : range.sample(column)) {
            own.add(count_or_zero(cell));
            sums[i] += count_or_zero(cell);
            filled[i++] += cell.is_blank() ? 0U : 1U;
        }
        variances += own.variance();
        has_zero |= range.profile(column).numbers.lowest == 0;
        are_levels &= familiar_rank(range.heading(column).key()).has_value();
    }
    Numbers all;
    std::map<double, double> rows_of_sum;
    for (const double sum : sums) {
        if (sum > 0 || has_zero) {
            all.add(sum);
            ++rows_of_sum[sum];
        }
    }
    if (all.count < 2 || all.mean() < 2 || variances == 0) {
        return false;
    }
    const auto [fewest, most] = std::ranges::minmax(filled);
    const double alike =
        std::ranges::max_element(rows_of_sum, {}, [](const auto& entry) { return entry.second; })->second;
    if (fewest < columns.size()) {
        // A panel that takes turns leaves gaps too, but as many in each row.
        return (has_zero || (fewest < most && all.count >= 5)) &&
               (alike == all.count || (all.count >= 8 && 4 * alike >= 3 * all.count && 4 * all.variance() < variances));
    }
    const double least_by_chance = are_levels ? 0.8 : std::min(std::exp(-7 / std::sqrt(all.count)), 0.5);
    const bool has_one_sum = alike == all.count && all.count >= 5 && columns.size() > 2;
    return (has_zero || are_levels || has_one_sum) && all.variance() <= least_by_chance * variances;
}

/// Without a column at either end that passes along with the counts, because it hardly varies.
Lines without_bystander(const Range& range, const Lines& run) {
    for (const std::uint32_t end :
         run.size() > 2 && !common_sum(range, run) ? Lines{run.front(), run.back()} : Lines()) {
        if (Lines shorter = without(run, {end}); common_sum(range, shorter) > 1) {
            return shorter;
        }
    }
    return run;
}

/// Counts of panels of any size, next to the number of raters. Unlike ratings beside their sum, they vary more than it.
Lines counts_beside_their_total(const Range& range, const Lines& columns) {
    for (std::size_t start = 0; start < columns.size(); ++start) {
        Lines run;
        double variances = 0;
        for (std::size_t end = start; end < columns.size() && range.profile(columns[end]).numbers.lowest == 0; ++end) {
            run.push_back(columns[end]);
            variances += range.profile(columns[end]).numbers.variance();
            for (const std::size_t total : {start - 1, end + 1}) {
                if (run.size() >= 2 && total < columns.size() && range.profile(columns[total]).numbers.lowest >= 2 &&
                    2 * range.profile(columns[total]).numbers.variance() < variances &&
                    is_their_sum(range, columns[total], run)) {
                    return run;
                }
            }
        }
    }
    return {};
}

struct Counts {
    const Range& range;
    const Lines& columns;
};

using NoCounts = std::optional<Refusal>;

NoCounts as_table(const Counts& counts) {
    const Range& range = counts.range;
    // Subjects and categories may well both be numbered from 1.
    if (range.options.layout_is_given || !range.header || !range.profile(range.columns.front()).is_worded() ||
        !labels_both_sides(range, *range.header, range.rows)) {
        return std::nullopt;
    }
    return Refusal(Error::unreadable,
                   tr("The same labels stand along both sides, as in a table of two raters. If the rows are subjects, "
                      "add \"layout\";\"counts\"."),
                   {}, {{"layout", "table"}});
}

NoCounts as_raters(const Counts& counts) {
    const Range& range = counts.range;
    const auto names_a_rater = [&](std::uint32_t column) { return range.heading(column).mentions(Hint::rater); };
    if (range.options.layout_is_given || !std::ranges::all_of(counts.columns, names_a_rater) ||
        common_sum(range, counts.columns)) {
        return std::nullopt;
    }
    return Refusal(Error::unreadable,
                   tr("These headings seem to name raters. If they are categories, add \"layout\";\"counts\"."),
                   range.sheet.row_place(*range.header), as_ratings());
}

/// Every number is the share of one or more of a few raters, and the rows add up to about 100.
NoCounts as_percentages(const Counts& counts) {
    constexpr int largest_panel = 20;
    const Range& range = counts.range;
    std::vector<double> sums(range.sampled_rows().size());
    std::vector<double> numbers;
    for (const std::uint32_t column : range.options.categories == nullptr ? counts.columns : Lines()) {
        std::ranges::transform(sums, range.sample(column), sums.begin(),
                               [](double sum, Cell cell) { return sum + count_or_zero(cell); });
        std::ranges::transform(range.profile(column).tallies, std::back_inserter(numbers),
                               [](const Tally& tally) { return count_or_zero(tally.label); });
    }
    if (!std::ranges::all_of(
            sums, [&](double sum) { return std::abs(sum - 100) <= static_cast<double>(counts.columns.size()) / 2; })) {
        return std::nullopt;
    }
    bool are_shares = std::ranges::all_of(counts.columns,
                                          [&](auto column) { return range.heading(column).mentions(Hint::statistic); });
    for (int raters = 2; raters <= largest_panel && sums.size() >= 4 && !numbers.empty(); ++raters) {
        are_shares |= std::ranges::all_of(
            numbers, [&](double number) { return std::abs(std::remainder(number, 100.0 / raters)) <= 0.5; });
    }
    return are_shares ? NoCounts(Refusal(Error::unreadable,
                                         tr("These seem to be percentages, and kappa needs the numbers of raters. If "
                                            "there are 100 raters, list these headings under \"categories\".")))
                      : std::nullopt;
}

/// Beside counts that vary: the number of raters, or in enough rows any other number.
NoCounts with_constant_column(const Counts& counts) {
    const Range& range = counts.range;
    const Lines constant = those_of(counts.columns, [&](std::uint32_t column) {
        const Profile& profile = range.profile(column);
        return profile.different == 1 && profile.numbers.count == static_cast<double>(range.rows.size()) &&
               profile.numbers.lowest > 0;
    });
    for (const std::uint32_t column :
         range.options.totals == false || constant.size() + 2 > counts.columns.size() ? Lines() : constant) {
        const bool is_the_total = common_sum(range, counts.columns) == 2 * range.profile(column).numbers.lowest;
        if (range.heading(column).mentions(Hint::context) || range.rows.size() >= (is_the_total ? 4U : 8U)) {
            return Refusal(Error::unreadable,
                           tr("This number is the same for every subject, as a total or a round is. If it is a "
                              "category, add \"totals\";FALSE."),
                           range.place_of(column), {{"count", option_text(range, without(counts.columns, constant))}});
        }
    }
    return std::nullopt;
}

constexpr std::array count_rules{as_table, as_raters, as_percentages, with_constant_column};

} // namespace

bool is_their_sum(const Range& range, std::uint32_t total, const Lines& counts) {
    return std::ranges::all_of(range.sampled_rows(), [&](std::uint32_t row) {
        double rest = count_or_zero(range.rating(row, total));
        std::ranges::for_each(counts, [&](auto column) { rest -= count_or_zero(range.rating(row, column)); });
        return rest == 0;
    });
}

Lines run_of_counts(const Range& range, const Lines& columns, bool tries_parts) {
    constexpr std::size_t most_tried_in_parts = 24;
    const Lines whole = those_of(columns, [&](auto column) { return range.profile(column).holds_counts(); });
    const bool has_parts = tries_parts && whole.size() <= most_tried_in_parts && range.rows.size() >= 8;
    if (Lines run = has_parts ? counts_beside_their_total(range, whole) : Lines(); !run.empty()) {
        return run;
    }
    for (std::size_t length = whole.size(); length >= 2 && (has_parts || length == whole.size()); --length) {
        for (std::size_t start = 0; start + length <= whole.size(); ++start) {
            if (const auto run = std::span(whole).subspan(start, length); add_up_like_counts(range, run)) {
                return without_bystander(range, {run.begin(), run.end()});
            }
        }
    }
    return {};
}

double sum_in(const Range& range, std::uint32_t row, const Lines& columns) {
    double sum = 0;
    for (const std::uint32_t column : columns) {
        sum += count_or_zero(range.sheet.label(row, column));
    }
    return sum;
}

std::optional<double> common_sum(const Range& range, const Lines& columns) {
    std::optional<double> common;
    for (const std::uint32_t row : range.rows) {
        const double sum = sum_in(range, row, columns);
        if (sum > 0 && sum != common.value_or(sum)) {
            return std::nullopt;
        }
        common = sum > 0 ? sum : common;
    }
    return common;
}

void refuse_other_than_counts(const Range& range, const Lines& columns) {
    for (const auto rule : count_rules) {
        if (const NoCounts found = rule({range, columns})) {
            throw Refusal(*found);
        }
    }
}

} // namespace agreement::inline reading
