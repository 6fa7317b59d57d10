#include "addin/reading/rules/raters.hpp"

#include "addin/reading/roles/likeness.hpp"

#include <boost/math/distributions/binomial.hpp>

#include <algorithm>
#include <numeric>

namespace agreement::inline reading {
namespace {

using Finding = std::optional<Objection>;
using enum Objection::Kind;

/// Raters of more columns are no hand-kept sheet, and can't each be compared with the rest.
constexpr std::size_t most_compared = 30;
constexpr double beyond_chance = 1e-3;

struct Candidates {
    const Range& range;
    const Variable& variable;
    const HeadingPattern& pattern;
    const Lines& columns = variable.columns;

    /// "Coder C" beside "Coder A" and "Coder B".
    [[nodiscard]] bool is_headed_like_the_others(std::uint32_t column) const {
        return pattern.variables.size() == 1 && pattern.is_numbered &&
               std::ranges::count(pattern.variables.front().columns, column) > 0;
    }
};

Finding by_heading(const Candidates& all) {
    constexpr Hints no_rater{Hint::verdict,    Hint::standard, Hint::statistic, Hint::total,
                             Hint::comparison, Hint::notes,    Hint::context,   Hint::time};
    std::vector<Heading> names;
    std::ranges::transform(all.variable.raters, std::back_inserter(names),
                           [](const auto& name) { return Heading(name); });
    // Max and Min are names too, but hardly of two raters at once.
    const bool has_extremes =
        std::ranges::count_if(names, [](const Heading& name) { return hints_of(name.key()).has(Hint::extreme); }) > 1;
    const auto is_suspect = [&](const Heading& name) {
        const bool is_settled = &name == names.data() && all.range.options.ids == false;
        const bool is_rater =
            name.mentions(Hint::rater) && !name.mentions({Hint::verdict, Hint::standard, Hint::statistic, Hint::notes});
        const bool is_subject = name.names_subjects() && name.key().size() > 1;
        return !is_settled && !is_rater &&
               (name.mentions(no_rater) || is_subject || (has_extremes && name.mentions(Hint::extreme)));
    };
    const auto suspects = static_cast<std::size_t>(std::ranges::count_if(names, is_suspect));
    if (suspects == 0 || suspects + 2 > names.size()) {
        return std::nullopt;
    }
    const auto name = std::ranges::find_if(names, is_suspect);
    const std::uint32_t column = all.columns[static_cast<std::size_t>(name - names.begin())];
    if (Finding computed = as_computed_from(all.range, column, without(all.columns, {column}));
        computed && computed->kind == certain) {
        return computed;
    }
    return Objection{column, tr("The heading {0} suggests that this is no rater.", all.range.name_of(column)),
                     name->mentions(Hint::standard) ? standard : doubt};
}

Finding by_formula(const Candidates& all) {
    std::vector<Objection> found;
    for (const std::uint32_t column : all.range.options.totals == false ? Lines() : all.columns) {
        if (const Finding one =
                all.is_headed_like_the_others(column)
                    ? std::nullopt
                    : as_computed_from(all.range, column, without(all.columns, {column}), all.pattern.is_numbered)) {
            found.push_back(*one);
        }
    }
    // Of a sum and its terms, each follows from the others. The figure is the one that agrees least.
    const auto likeness = [&](const Objection& one) {
        return likeness_with(all.range, one.column, without(all.columns, {one.column})).value;
    };
    return found.empty() ? Finding() : std::ranges::min(found, {}, likeness);
}

/// For each column the sampled rows in which it is filled, in which the others then disagree, and in which it departs
/// from what most of them chose.
struct Conduct {
    double compared = 0;
    double in_disputes = 0;
    double dissents = 0;
    double disputes_seen = 0; ///< among the others, whether or not it is filled
    double rows_seen = 0;
};

std::vector<Conduct> conduct_of(const Candidates& all) {
    std::vector<Conduct> conduct(all.columns.size());
    std::vector<Cell> cells(all.columns.size());
    std::vector<std::ptrdiff_t> votes(cells.size());
    for (std::size_t i = 0; i < all.range.sampled_rows().size(); ++i) {
        std::ranges::transform(all.columns, cells.begin(), [&](auto column) { return all.range.sample(column)[i]; });
        std::ranges::transform(cells, votes.begin(),
                               [&](Cell cell) { return cell.is_blank() ? 0 : std::ranges::count(cells, cell); });
        const auto filled = std::ssize(cells) - std::ranges::count(votes, 0);
        for (std::size_t j = 0; j < cells.size(); ++j) {
            std::ptrdiff_t most_for_another = 0;
            for (std::size_t k = 0; k < cells.size() && votes[j] < filled; ++k) {
                most_for_another = cells[k] == cells[j] ? most_for_another : std::max(most_for_another, votes[k]);
            }
            const auto others = filled - (cells[j].is_blank() ? 0 : 1);
            const bool is_dispute = std::max(most_for_another, votes[j] - 1) < others;
            const double counts = others >= 2 ? 1 : 0;
            conduct[j].rows_seen += counts;
            conduct[j].disputes_seen += is_dispute ? counts : 0;
            if (!cells[j].is_blank()) {
                conduct[j].compared += counts;
                conduct[j].in_disputes += is_dispute ? counts : 0;
                conduct[j].dissents += votes[j] - 1 < most_for_another ? counts : 0;
            }
        }
    }
    return conduct;
}

double chance_of_at_most(double successes, double trials, double chance) {
    return chance >= 1 ? (successes < trials ? 0 : 1) : cdf(boost::math::binomial(trials, chance), successes);
}

/// A tie-breaker rates only where the others disagree, and a majority never departs from them.
Finding by_conduct(const Candidates& all) {
    const std::vector<Conduct> conduct = conduct_of(all);
    const auto sum_of = [&](double Conduct::*count) {
        return std::transform_reduce(conduct.begin(), conduct.end(), 0.0, std::plus<>(), std::mem_fn(count));
    };
    const double dissents = sum_of(&Conduct::dissents);
    for (std::size_t j = 0; j < conduct.size(); ++j) {
        const Conduct& own = conduct[j];
        const std::uint32_t column = all.columns[j];
        const double in_agreements = own.compared - own.in_disputes;
        if (own.compared == 0) {
            continue;
        }
        if (!all.range.options.incomplete && 5 * in_agreements <= own.compared &&
            2 * in_agreements < own.rows_seen - own.disputes_seen &&
            chance_of_at_most(in_agreements, own.compared, 1 - own.disputes_seen / own.rows_seen) < 5 * beyond_chance) {
            return Objection{column,
                             tr("These cells are filled only where the others disagree, as a tie-breaker's are.")};
        }
        const double share = own.compared / sum_of(&Conduct::compared);
        if (!all.is_headed_like_the_others(column) && 20 * own.dissents <= share * dissents &&
            chance_of_at_most(own.dissents, dissents, share) * static_cast<double>(conduct.size()) < beyond_chance) {
            return Objection{column, tr("These cells always follow the majority of the others, as a consensus does.")};
        }
    }
    return std::nullopt;
}

/// "label" beside "Coder 1", "Coder 2" and "Coder 3".
Finding by_unlike_heading(const Candidates& all) {
    if (all.pattern.variables.size() != 1) {
        return std::nullopt;
    }
    const Variable& family = all.pattern.variables.front();
    const Lines members = without(family.columns, without(family.columns, all.columns));
    const bool is_telling = all.pattern.is_numbered ? !family.name.empty() || members.size() > 2
                                                    : Heading(family.name).mentions({Hint::rater, Hint::rating});
    for (const std::uint32_t column : members.size() >= 2 ? without(all.columns, members) : Lines()) {
        const bool stands_aside = likeness_within_rows(all.range, members).is_substantial() &&
                                  likeness_with(all.range, column, members).value < 0.1;
        const bool is_short_name = family.name.empty() && all.range.heading(column).key().size() <= 3;
        if (!all.range.heading(column).mentions(Hint::rater) && ((is_telling && !is_short_name) || stands_aside)) {
            return Objection{column, tr("The heading {0} is unlike those of the raters.", all.range.name_of(column))};
        }
    }
    return std::nullopt;
}

/// A trait of the subjects that happens to be on the raters' scale. A rater who guesses looks the same.
Finding as_unrelated(const Candidates& all) {
    constexpr double far_beyond_chance = 3.5;
    constexpr double least_agreement = 0.3;
    for (const std::uint32_t column : all.range.header&& all.variable.name.empty() ? all.columns : Lines()) {
        const Lines others = without(all.columns, {column});
        if (all.is_headed_like_the_others(column) || all.range.heading(column).mentions(Hint::rater)) {
            continue;
        }
        const Likeness own = likeness_with(all.range, column, others);
        if (own.is_beyond_chance() || 2 * own.pairs < static_cast<double>(all.range.sampled_rows().size())) {
            continue;
        }
        if (const Likeness theirs = likeness_within_rows(all.range, others);
            (theirs.value - own.value) * std::sqrt(own.pairs) >= far_beyond_chance && theirs.value >= least_agreement &&
            5 * own.value < theirs.value) {
            return Objection{column, tr("These cells have nothing to do with those of the others, who agree.")};
        }
    }
    return std::nullopt;
}

/// Each label once, set apart by an empty column or without a heading.
Finding as_legend(const Candidates& all) {
    for (const std::uint32_t column : all.columns) {
        const Profile& profile = all.range.profile(column);
        const bool is_apart =
            (all.range.header && all.range.heading(column).empty()) ||
            (column > all.columns.front() && !std::ranges::binary_search(all.range.columns, column - 1));
        const bool is_list = profile.filled >= 2 && profile.different == profile.filled &&
                             2 * profile.filled <= static_cast<double>(all.range.rows.size());
        if (is_apart && is_list && !all.is_headed_like_the_others(column)) {
            return Objection{column, tr("These cells seem to list the labels.")};
        }
    }
    return std::nullopt;
}

struct RaterRule {
    Finding (*test)(const Candidates&);
    std::size_t most_columns;
};

constexpr std::array rater_rules{RaterRule{by_heading, SIZE_MAX},        RaterRule{as_legend, most_compared},
                                 RaterRule{by_formula, most_compared},   RaterRule{by_conduct, most_compared},
                                 RaterRule{by_unlike_heading, SIZE_MAX}, RaterRule{as_unrelated, most_compared}};

} // namespace

std::vector<Objection> dismiss_non_raters(const Range& range, Variable& variable, const HeadingPattern& pattern) {
    std::vector<Objection> objections;
    for (const auto* rule = rater_rules.begin(); rule != rater_rules.end() && variable.columns.size() > 2;) {
        const Finding found =
            variable.columns.size() <= rule->most_columns ? rule->test({range, variable, pattern}) : std::nullopt;
        if (!found) {
            ++rule;
            continue;
        }
        const auto place = std::ranges::find(variable.columns, found->column) - variable.columns.begin();
        variable.columns.erase(variable.columns.begin() + place);
        variable.raters.erase(variable.raters.begin() + place);
        objections.push_back(*found);
    }
    return objections;
}

} // namespace agreement::inline reading
