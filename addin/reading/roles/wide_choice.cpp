#include "addin/reading/roles/wide_choice.hpp"

#include "addin/cells/name_index.hpp"
#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/roles/panel.hpp"
#include "addin/reading/rules/raters.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>
#include <map>

namespace agreement::inline reading {
namespace {

[[noreturn]] void refuse_unknown_variable(const Name& name, const std::vector<Variable>& known) {
    refuse_argument(joined({tr("The option \"variable\" names {0}, which fits no headings.", in_quotes(name.written)),
                            known.size() > 1 ? tr("The variables are: {0}.", names_of(known)) : Text()},
                           " "));
}

std::vector<Variable> runs_of(const Range& range, const Lines& all, std::size_t length) {
    Lines columns = all;
    if (columns.size() % length != 0) {
        columns = sort_columns(range, all).possible_ratings();
    }
    if (columns.size() % length != 0 || columns.empty()) {
        refuse_data({}, tr("The {0} columns of ratings can't be split into runs of {1}. Select just the ratings, or "
                           "name the subject's column with \"subject\".",
                           columns.size(), length));
    }
    std::vector<Variable> variables;
    for (auto start = columns.begin(); start != columns.end(); start += static_cast<std::ptrdiff_t>(length)) {
        variables.push_back(variable_of(range, {start, start + static_cast<std::ptrdiff_t>(length)},
                                        std::to_string(variables.size() + 1)));
    }
    return variables;
}

/// With the raters in rows, a pattern picks the subjects by their names, which stand in the first column that has any.
Variable subjects_named(const Range& range, const Lines& columns, const Name& name) {
    for (const std::uint32_t names :
         spread_over(std::span(range.columns).first(std::min<std::size_t>(range.columns.size(), 5)), 5)) {
        const Lines rows = those_of(range.rows, [&](auto row) {
            return !range.sheet.is_blank(row, names) && goes_by(range, range.sheet.written(row, names), name);
        });
        if (!rows.empty()) {
            Variable variable =
                variable_of(range, those_of(columns, [&](auto column) { return column > names; }), name.written);
            variable.rows = rows;
            return variable;
        }
    }
    refuse_unknown_variable(name, {});
}

template <class Test>
void keep_raters(Variable& variable, Test is_kept) {
    Variable kept = variable;
    kept.columns.clear();
    kept.raters.clear();
    for (std::size_t j = 0; j < variable.columns.size(); ++j) {
        if (is_kept(variable.columns[j], variable.raters[j])) {
            kept.columns.push_back(variable.columns[j]);
            kept.raters.push_back(variable.raters[j]);
        }
    }
    variable = std::move(kept);
}

/// The columns of a variable whose marks an option names.
Lines columns_marked(const Range& range, const Variable& variable, const Grid& list, std::string_view option) {
    Lines found;
    for (const Name& name : names_in(range, list, option)) {
        const std::size_t before = found.size();
        for (std::size_t j = 0; j < variable.columns.size(); ++j) {
            if (goes_by(range, variable.raters[j], name) ||
                goes_by(range, range.heading(variable.columns[j]).written(), name)) {
                found.push_back(variable.columns[j]);
            }
        }
        const Heading wanted(name.written);
        if (found.size() == before && (variable.name.empty() || std::ranges::none_of(range.columns, [&](auto column) {
                                           return range.heading(column).find(wanted).has_value();
                                       }))) {
            refuse_argument(tr("The option \"{0}\" names {1}, which is neither a heading nor a column number from 1 "
                               "to {2}.",
                               option, in_quotes(name.written), range.sheet.columns()));
        }
    }
    return found;
}

} // namespace

std::optional<Lines> columns_unless_marks(const Range& range, const Grid* list, std::string_view option) {
    if (list == nullptr) {
        return std::nullopt;
    }
    const auto is_mark = [&](const Name& name) {
        const Heading wanted(name.written);
        const Lines holding =
            those_of(range.columns, [&](auto column) { return range.heading(column).find(wanted).has_value(); });
        const Lines named = those_of(holding, [&](auto column) { return range.heading(column).key() == wanted.key(); });
        const bool is_position = spelled_number(name.key) && range.options.variable == nullptr;
        const bool under_banners = named.size() > 1 && !range.heading(named.back()).banner().empty();
        return !name.is_number && !is_position && !name.is_pattern() && !holding.empty() &&
               (named.empty() || under_banners);
    };
    constexpr std::size_t most_marks = 100;
    const std::vector<Name> names = names_in(range, *list, option);
    return names.size() <= most_marks && std::ranges::all_of(names, is_mark)
               ? std::nullopt
               : std::optional(columns_of_option(range, *list, option));
}

std::vector<Variable> named_variables(Range& range, const Lines& columns) {
    const ReadOptions& options = range.options;
    std::vector<Variable> known;
    Lines possible = columns;
    if (options.nraters) {
        known = runs_of(range, columns, *options.nraters);
    } else if (options.transpose != true) {
        const Kinds kinds = sort_columns(range, columns);
        possible = kinds.possible_ratings();
        known = find_heading_pattern(range, possible).variables;
    }
    if (options.variable == nullptr) {
        return known;
    }
    std::vector<Variable> variables;
    for (const Name& name : names_in(range, *options.variable, "variable")) {
        const auto found =
            std::ranges::find_if(known, [&](const Variable& one) { return same_name(one.name, name.written, false); });
        if (found != known.end()) {
            variables.push_back(*found);
        } else if (options.transpose == true && !options.nraters) {
            variables.push_back(subjects_named(range, columns, name));
        } else if (name.is_pattern()) {
            const Lines named = columns_named(range, name);
            variables.push_back(variable_of(range, without(named, without(named, possible)), name.written));
        } else {
            variables.push_back(variable_headed(range, options.nraters ? Lines() : possible, name.written));
        }
        if (variables.back().columns.empty()) {
            refuse_unknown_variable(name, known);
        }
    }
    if (options.raters == nullptr && options.transpose != true && !options.nraters) {
        dismiss_marks(range, variables);
    }
    return variables;
}

void choose_raters(const Range& range, Variable& variable, const std::optional<Lines>& raters,
                   const std::optional<Lines>& reference) {
    const ReadOptions& options = range.options;
    const auto holds = [](const Lines& lines, std::uint32_t column) { return std::ranges::count(lines, column) > 0; };
    const Lines standard = options.reference == nullptr ? Lines()
                           : reference                  ? *reference
                                       : columns_marked(range, variable, *options.reference, "reference");
    if (options.raters != nullptr && (!raters || !variable.name.empty())) {
        const Lines chosen = raters ? *raters : columns_marked(range, variable, *options.raters, "raters");
        keep_raters(variable, [&](std::uint32_t column, const auto& /*name*/) {
            return holds(chosen, column) || holds(standard, column);
        });
    }
    if (options.candidates != nullptr && !variable.name.empty() &&
        !columns_unless_marks(range, options.candidates, "candidates")) {
        const Lines on_trial = columns_marked(range, variable, *options.candidates, "candidates");
        keep_raters(variable, [&](std::uint32_t column, const auto& /*name*/) { return !holds(on_trial, column); });
    }
    if (!standard.empty()) {
        variable.reference = standard.front();
        if (!holds(variable.columns, standard.front())) {
            // It keeps its place, since for two raters their order gives the sign of a difference.
            const auto place =
                (raters ? variable.columns.end() : std::ranges::lower_bound(variable.columns, standard.front())) -
                variable.columns.begin();
            variable.columns.insert(variable.columns.begin() + place, standard.front());
            variable.raters.insert(variable.raters.begin() + place, range.heading(standard.front()).written());
        }
    }
    if (variable.columns.empty()) {
        refuse_argument(tr("The options leave no rater for the variable {0}.", in_quotes(variable.name)));
    }
}

void dismiss_marks(Range& range, std::vector<Variable>& variables) {
    std::map<std::string, std::size_t> objections;
    for (const Variable& variable : variables) {
        Variable tried = variable;
        // "C" beside "1" and "2".
        const auto is_number = [](const std::string& mark) { return spelled_number(mark).has_value(); };
        if (static_cast<std::size_t>(std::ranges::count_if(variable.raters, is_number)) + 1 == variable.raters.size() &&
            variable.raters.size() > 2) {
            ++objections[*std::ranges::find_if_not(variable.raters, is_number)];
            continue;
        }
        for (const Objection& objection : dismiss_non_raters(range, tried, {})) {
            ++objections[variable.raters[static_cast<std::size_t>(
                std::ranges::find(variable.columns, objection.column) - variable.columns.begin())]];
        }
    }
    Lines dismissed;
    for (Variable& variable : variables) {
        std::size_t left = variable.columns.size();
        keep_raters(variable, [&](std::uint32_t column, const std::string& mark) {
            const bool is_reference =
                range.options.reference != nullptr &&
                goes_by(range, mark, names_in(range, *range.options.reference, "reference").front());
            const bool is_rater = 3 * objections[mark] < variables.size() || left <= 2 || is_reference;
            dismissed.insert(dismissed.end(), is_rater ? 0 : 1, column);
            left -= is_rater ? 0 : 1;
            return is_rater;
        });
    }
    if (!dismissed.empty()) {
        range.note({}, tr("Left out, as they are not raters: {0}.", range.names_of(dismissed)));
    }
}

} // namespace agreement::inline reading
