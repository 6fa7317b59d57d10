#include "addin/reading/roles/panel.hpp"

#include "addin/reading/roles/column_names.hpp"

#include <algorithm>
#include <numeric>

namespace agreement::inline reading {
namespace {

bool are_headed_as_raters(const Range& range, const Lines& columns) {
    return 2 * those_of(columns, [&](auto column) { return range.heading(column).mentions(Hint::rater); }).size() >
           columns.size();
}

/// Columns on one scale may still be several variables: blocks that agree within, and not between.
std::vector<Lines> blocks_of(const Range& range, const Lines& scale) {
    constexpr std::size_t most_columns = 40;
    constexpr double agreeing = 0.3;
    if (scale.size() < 4 || scale.size() > most_columns || are_headed_as_raters(range, scale)) {
        return {scale};
    }
    std::vector<Lines> blocks;
    for (Lines rest = scale; !rest.empty(); rest = without(rest, blocks.back())) {
        Lines& block = blocks.emplace_back(Lines{rest.front()});
        for (std::size_t i = 0; i < block.size() && block.size() < rest.size(); ++i) {
            for (const std::uint32_t column : without(rest, block)) {
                if (const Likeness one = likeness_with(range, column, {block[i]});
                    one.z >= 3.5 && one.value >= agreeing) {
                    block.push_back(column);
                }
            }
        }
        std::ranges::sort(block);
    }
    std::vector<Lines> large = blocks;
    std::erase_if(large, [](const Lines& block) { return block.size() < 2; });
    const auto stands_apart = [&](const Lines& block) {
        const Lines others = without(scale, block);
        const double between = std::transform_reduce(block.begin(), block.end(), 0.0, std::plus<>(), [&](auto column) {
            return likeness_with(range, column, others).value;
        });
        const Likeness within = likeness_within_rows(range, block);
        return within.z >= 4 && 4 * between / static_cast<double>(block.size()) < within.value;
    };
    return large.size() >= 2 && std::ranges::all_of(large, stands_apart) ? blocks : std::vector<Lines>{scale};
}

/// The length of the runs of neighbours that agree most, if that parts the groups.
std::optional<std::size_t> run_of_raters(const Range& range, const Lines& columns) {
    std::optional<std::size_t> best;
    double best_value = 0.2;
    for (std::size_t run = 2; 2 * run <= columns.size(); ++run) {
        double sum = 0;
        for (auto start = columns.begin(); columns.size() % run == 0 && start != columns.end();
             start += static_cast<std::ptrdiff_t>(run)) {
            sum += likeness_within_rows(range, {start, start + static_cast<std::ptrdiff_t>(run)}).exact;
        }
        // Half of a run agrees as well as all of it.
        if (const double mean = sum * static_cast<double>(run) / static_cast<double>(columns.size());
            mean > (best ? 0.8 : 1) * best_value) {
            best = run;
            best_value = std::max(mean, best_value);
        }
    }
    return best;
}

/// Ratings are mostly on a short scale. Other numbers, such as a start and an end, may go together too.
double merit_as_raters(const Range& range, const Lines& columns) {
    constexpr double for_structure = 0.05;
    const Likeness likeness = likeness_within_rows(range, columns);
    const double agreement = likeness.suggests_a_copy() ? 0 : std::max((likeness.value + likeness.exact) / 2, 0.0);
    const double coverage = std::min(2 * likeness.pairs / static_cast<double>(range.sampled_rows().size()), 1.0);
    return (agreement + for_structure) * std::sqrt(coverage * static_cast<double>(columns.size())) *
           (are_headed_as_raters(range, columns) ? 4 : 1);
}

/// "Expert 1", "Expert 2", "Novice 1" and "Novice 2" all rate one variable.
bool are_teams(const Range& range, const HeadingPattern& pattern, const Lines& all) {
    const auto names_raters = [](const Variable& variable) { return Heading(variable.name).mentions(Hint::rater); };
    const double within = likeness_within_rows(range, pattern.variables.front().columns).value;
    // After discussion, a team's columns are copies of each other.
    const auto is_reconciled = [&](const Variable& variable) {
        constexpr double telling_pairs = 30;
        const Likeness likeness = likeness_within_rows(range, variable.columns);
        return likeness.is_perfect && likeness.pairs >= telling_pairs;
    };
    return std::ranges::any_of(pattern.variables, names_raters) &&
           std::ranges::none_of(pattern.variables, is_reconciled) &&
           likeness_within_rows(range, all).value >= within / 2 - 0.1;
}

Lines columns_in(const std::vector<Variable>& variables) {
    Lines all;
    for (const Variable& variable : variables) {
        all.insert(all.end(), variable.columns.begin(), variable.columns.end());
    }
    return all;
}

} // namespace

Variable variable_of(const Range& range, const Lines& columns, const std::string& name) {
    Variable variable{.name = name, .columns = columns, .option = name};
    for (const std::uint32_t column : columns) {
        variable.raters.push_back(range.heading(column).written());
    }
    return variable;
}

Panel find_panel(const Range& range, const Lines& columns) {
    Panel panel{sort_columns(range, columns)};
    const Lines possible = panel.kinds.possible_ratings();
    panel.pattern = find_heading_pattern(range, possible);
    const std::vector<Variable>& headed = panel.pattern.variables;
    const Lines covered = columns_in(headed);
    std::vector<Lines> groups;
    for (const Lines& scale : panel.kinds.scales) {
        const bool is_one_family = headed.size() == 1 && without(scale, covered).empty();
        std::ranges::copy_if(is_one_family && panel.pattern.names_raters ? std::vector<Lines>{scale}
                                                                         : blocks_of(range, scale),
                             std::back_inserter(groups), [](const Lines& group) { return group.size() >= 2; });
    }
    const bool is_one_scale = groups.size() == 1 && groups.front() == possible;
    std::vector<Lines> rivals = groups;
    std::erase_if(rivals, [&](const Lines& group) {
        return without(group, covered).size() < std::max<std::size_t>(group.size() / 2 + 1, 2);
    });
    double merit_of_headed = 0;
    for (const Variable& variable : is_one_scale&& headed.size() < 2 ? std::vector<Variable>() : headed) {
        merit_of_headed += 2 * merit_as_raters(range, variable.columns);
    }
    const auto merit = [&](const Lines& group) { return merit_as_raters(range, group); };
    const bool headed_win =
        !headed.empty() &&
        (rivals.empty() || is_one_scale ||
         std::ranges::all_of(covered, [&](auto column) { return range.heading(column).numbers_a_rater(); }) ||
         merit(std::ranges::max(rivals, {}, merit)) < merit_of_headed);
    if (headed.size() > 1 && headed_win && 2 * covered.size() >= (is_one_scale ? possible.size() : 0) &&
        !(is_one_scale && are_teams(range, panel.pattern, possible))) {
        panel.variables = headed;
    } else if (is_one_scale) {
        panel.variables = {variable_of(range, possible)};
    } else if (!range.header && groups.size() > 1 && (panel.run = run_of_raters(range, possible))) {
        panel.variables = {
            variable_of(range, Lines(possible.begin(), possible.begin() + static_cast<std::ptrdiff_t>(*panel.run)))};
    } else if (headed_win && headed.size() == 1) {
        // Others on that scale may be raters too, which the rules look into.
        const auto holds_them = [&](const Lines& group) { return without(covered, group).empty(); };
        const auto group = std::ranges::find_if(groups, holds_them);
        panel.variables = {variable_of(range, group == groups.end() ? covered : *group)};
    } else if (!groups.empty()) {
        panel.variables = {variable_of(range, std::ranges::max(groups, {}, merit))};
    }
    for (const Variable& variable : panel.variables) {
        const bool has_family = panel.variables.size() == 1 && headed_win && without(covered, variable.columns).empty();
        const Likeness likeness = likeness_within_rows(range, has_family ? covered : variable.columns);
        panel.likeness =
            likeness.z > panel.likeness.z || &variable == panel.variables.data() ? likeness : panel.likeness;
        panel.is_headed |= are_headed_as_raters(range, has_family ? covered : variable.columns) &&
                           (panel.variables.size() == 1 || panel.pattern.names_raters);
    }
    return panel;
}

} // namespace agreement::inline reading
