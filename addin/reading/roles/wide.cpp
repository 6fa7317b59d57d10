#include "addin/cells/list.hpp"
#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/roles/panel.hpp"
#include "addin/reading/roles/wide_choice.hpp"
#include "addin/reading/rules/layouts.hpp"
#include "addin/reading/rules/raters.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>

namespace agreement::inline reading {
namespace {

[[noreturn]] void refuse_without_panel(const Range& range, const Panel& panel) {
    const Lines possible = panel.kinds.possible_ratings();
    if (possible.size() > 1) {
        refuse_data({}, tr("{0} are on different scales, as one coder's variables are, and agreement takes "
                           "two raters of one variable. If there are such, choose them with \"raters\".",
                           range.names_of(possible)));
    }
    const Lines left_out = without(range.columns, possible);
    refuse_data({}, left_out.empty()
                        ? tr("The data holds the ratings of one rater, and agreement takes two.")
                        : tr("Agreement takes two raters, but {0} can't be ratings, which leaves one rater "
                             "at most. If they are ratings, choose the raters with \"raters\".",
                             range.names_of(left_out)));
}

/// What speaks against the columns that may be ratings, but are not on the raters' scale.
std::vector<Objection> object_to_other_scales(const Range& range, Variable& variable, const Lines& others) {
    std::vector<Objection> objections;
    const Lines raters = variable.columns;
    for (const std::uint32_t column : others) {
        const std::optional<Objection> computed = as_computed_from(range, column, raters);
        const bool is_settled = (computed && range.options.totals == false) ||
                                (range.options.ids == false && column == range.columns.front());
        if (is_settled) {
            Lines more = variable.columns;
            more.insert(std::ranges::upper_bound(more, column), column);
            variable = variable_of(range, more);
        } else {
            objections.push_back(computed.value_or(
                Objection{column, tr("These cells are on another scale than those of {0}.", range.names_of(raters))}));
        }
    }
    return objections;
}

/// Leaves out the figures that need no question, and refuses what else stands beside the raters.
void settle(Range& range, Roles& roles, const Panel& panel, std::vector<Objection> objections) {
    using enum Objection::Kind;
    std::erase_if(objections, [&](const Objection& one) {
        const bool is_figure = one.kind == certain || (one.kind == figure && range.options.totals == true);
        if (is_figure) {
            range.note(range.place_of(one.column), tr("left out as totals."));
            range.had_totals = true;
        }
        return is_figure;
    });
    if (objections.empty()) {
        return;
    }
    Variable& variable = roles.variables.front();
    const auto is_rater_on_another_scale = [&](const Objection& one) {
        const auto stem = numbered_stem(range.heading(one.column).key());
        return stem && panel.is_headed && stem == numbered_stem(range.heading(variable.columns.front()).key()) &&
               !share_a_scale(range, one.column, variable.columns.front());
    };
    if (const auto stray = std::ranges::find_if(objections, is_rater_on_another_scale); stray != objections.end()) {
        refuse_data(range.place_of(stray->column),
                    tr("This rater's labels are not those of the others. Write them alike, match them with \"recode\", "
                       "or choose the raters with \"raters\"."));
    }
    // Among other columns, only agreement or the headings tell raters from columns that happen to share a scale.
    const bool is_only_scale = std::ranges::none_of(objections, [&](const Objection& one) {
        return one.kind == doubt && !share_a_scale(range, one.column, variable.columns.front());
    });
    const Likeness likeness = likeness_within_rows(range, variable.columns);
    const bool is_majority =
        variable.columns.size() > objections.size() && (variable.columns.size() > 2 || likeness.value > 0.2);
    if (!panel.is_headed && (!likeness.is_substantial() || likeness.suggests_a_copy()) && !is_only_scale &&
        !is_majority) {
        refuse_without_panel(range, panel);
    }
    if (const auto gold = std::ranges::find(objections, standard, &Objection::kind);
        gold != objections.end() && !variable.reference) {
        variable.reference = gold->column;
    }
    const Objection& first = objections.front();
    const Text settled_by = first.kind == figure ? tr("If they are ratings, add \"totals\";FALSE.")
                                                 : tr("If this is a rater, list it under \"raters\".");
    refuse_data(range.place_of(first.column), first.reason + " " + settled_by, spelled_out(range, roles));
}

/// Of columns that share a scale among unrelated ones, those that have nothing to do with the rest.
void keep_those_that_agree(const Range& range, Variable& variable, std::vector<Objection>& objections) {
    constexpr std::size_t most_compared = 30;
    while (variable.columns.size() > 2 && variable.columns.size() <= most_compared) {
        const auto likeness = [&](std::uint32_t column) {
            return likeness_with(range, column, without(variable.columns, {column})).value;
        };
        const std::uint32_t least = std::ranges::min(variable.columns, {}, likeness);
        const Lines rest = without(variable.columns, {least});
        if (const Likeness of_rest = likeness_within_rows(range, rest);
            !of_rest.is_beyond_chance() || 5 * likeness(least) > of_rest.value) {
            return;
        }
        objections.push_back({least, {}});
        variable = variable_of(range, rest);
    }
}

/// Without an option that names the raters or the variable.
void find_variables(Range& range, Roles& roles, const Lines& open, std::optional<std::uint32_t> reference) {
    const Panel panel = find_panel(range, open);
    refuse_other_than_ratings(range, panel, open);
    if (!panel.kinds.doubtful_names.empty() && roles.subject.empty()) {
        const std::uint32_t column = panel.kinds.doubtful_names.front();
        const Lines possible = panel.kinds.possible_ratings();
        const bool agrees = panel.variables.size() == 1 &&
                            likeness_with(range, column, without(possible, {column})).exact >= 0.25 &&
                            column != range.columns.front();
        refuse_data(range.place_of(column),
                    tr("These cells may number the subjects. If they are ratings, list them under \"raters\"."),
                    {agrees ? Setting{"raters", option_text(range, possible)}
                            : Setting{"subject", option_text(range, {column})}});
    }
    if (panel.run) {
        refuse_data({}, tr("The columns seem to hold several variables, each in {0} columns.", *panel.run),
                    {{"nraters", std::to_string(*panel.run)}});
    }
    const Lines possible = panel.kinds.possible_ratings();
    roles.variables = panel.variables;
    if (const Lines like_it = those_of(open,
                                       [&](auto column) {
                                           return reference && possible.size() < 2 &&
                                                  range.profile(column).filled > 0 &&
                                                  share_a_scale(range, column, *reference);
                                       });
        like_it.size() == 1) {
        roles.variables = {variable_of(range, like_it)};
        return;
    }
    if (roles.variables.empty()) {
        refuse_without_panel(range, panel);
    }
    if (const auto names = best_names(range, without(open, possible)); names && roles.subject.empty()) {
        roles.subject = {*names};
    }
    note_left_out(range, panel.kinds, roles.subject);
    if (roles.variables.size() > 1) {
        dismiss_marks(range, roles.variables);
        return;
    }
    Variable& variable = roles.variables.front();
    const Lines others = without(possible, variable.columns);
    std::vector<Objection> objections = dismiss_non_raters(range, variable, panel.pattern);
    const std::vector<Objection> foreign = object_to_other_scales(range, variable, others);
    objections.insert(objections.end(), foreign.begin(), foreign.end());
    if (std::ranges::count(foreign, Objection::Kind::doubt, &Objection::kind) > 0 && !panel.is_headed) {
        keep_those_that_agree(range, variable, objections);
    }
    settle(range, roles, panel, objections);
}

void refuse_names_as_rater(const Range& range, const Lines& raters) {
    const std::uint32_t first = range.columns.front();
    const bool are_names = std::ranges::count(raters, first) > 0 && raters.size() > 1 && range.options.ids != false &&
                           sort_columns(range, raters).names == Lines{first};
    if (are_names) {
        refuse_data(range.place_of(first),
                    tr("These cells name the subjects, but were chosen as a rater. Column numbers count from the "
                       "start of the range. If they are ratings, add \"ids\";FALSE."));
    }
}

Roles pair_roles(const Range& range, Roles roles) {
    const Lines both{0, 1};
    const bool are_words = range.profile(0).is_worded() || range.profile(1).is_worded();
    if (are_words && range.profile(0).is_listed && range.profile(1).is_listed && range.columns.size() == 2 &&
        range.declared.categories().empty() &&
        std::ranges::none_of(range.profile(0).tallies,
                             [&](const Tally& tally) { return range.profile(1).count_of(tally.label) > 0; }) &&
        !share_a_scale(range, 0, 1)) {
        refuse_data({}, tr("The two raters share no label. Use the same labels for both, or give the whole scale with "
                           "\"categories\"."));
    }
    roles.variables = {variable_of(range, both)};
    return roles;
}

} // namespace

Roles wide_roles(Range& range, Roles given, const Lines& open) {
    const ReadOptions& options = range.options;
    Roles roles = options.is_pair ? pair_roles(range, std::move(given)) : std::move(given);
    const std::optional<Lines> raters = columns_unless_marks(range, options.raters, "raters");
    const std::optional<Lines> reference = columns_unless_marks(range, options.reference, "reference");
    const Lines candidates = columns_unless_marks(range, options.candidates, "candidates").value_or(Lines());
    if (reference && reference->size() != 1) {
        refuse_argument(tr("The option \"reference\" takes one rater."));
    }
    const Lines rest = without(without(open, reference.value_or(Lines())), candidates);
    if (options.variable != nullptr || options.nraters) {
        roles.variables = named_variables(range, rest);
    } else if (raters) {
        refuse_names_as_rater(range, *raters);
        roles.variables = {variable_of(range, without(*raters, candidates))};
    } else if (!options.is_pair) {
        find_variables(range, roles, rest, reference ? std::optional(reference->front()) : std::nullopt);
    }
    Lines unused = rest;
    for (Variable& variable : roles.variables) {
        choose_raters(range, variable, raters, reference);
        unused = without(unused, variable.columns);
    }
    if (roles.subject.empty() && options.ids != false &&
        (raters || reference || options.variable != nullptr || options.nraters)) {
        const auto is_like_a_rater = [&](std::uint32_t column) {
            return range.profile(column).is_numeric() && !range.heading(column).names_subjects() &&
                   !is_numbering(range, column) &&
                   share_a_scale(range, column, roles.variables.front().columns.front());
        };
        if (const auto names = best_names(range, unused); names && !is_like_a_rater(*names)) {
            roles.subject = {*names};
        }
    }
    if (const Lines unchosen = without(unused, roles.subject); raters && !unchosen.empty()) {
        range.note({}, tr("Not chosen with \"raters\": {0}.", range.names_of(unchosen)));
    }
    if (options.totals == true && !range.had_totals && !raters) {
        refuse_data({}, tr("Neither the last row nor the last column adds up to totals. Correct them, or leave "
                           "them out of the range and drop \"totals\"."));
    }
    if (roles.subject.size() == 1) {
        range.note(range.place_of(roles.subject.front()), tr("read as subject names."));
    }
    return roles;
}

} // namespace agreement::inline reading
