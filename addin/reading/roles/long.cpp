#include "addin/reading/roles/long.hpp"

#include "addin/cells/list.hpp"
#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/roles/kinds.hpp"

#include <algorithm>

namespace agreement::inline reading {
namespace {

/// Fewer pairs of rows are equal by chance.
constexpr double telling_pairs = 5;
constexpr double most_levels = 10;

struct Others {
    Lines variables;
    std::optional<std::uint32_t> standard;
};

/// Parts the rated columns from those about the subject, the rater or the row.
Others sort_other_columns(const Range& range, const Keys& keys, const Lines& columns) {
    if (columns.size() <= 1) {
        return {columns};
    }
    const std::optional<RowGroups> subjects =
        keys.subject.empty() ? std::nullopt : std::optional(RowGroups(range, keys.subject));
    const std::optional<RowGroups> raters = keys.rater ? std::optional(RowGroups(range, {*keys.rater})) : std::nullopt;
    Lines rated;
    Lines agreed_on; ///< the same in all rows of a subject
    Lines doubtful;
    for (const std::uint32_t column : columns) {
        const Profile& profile = range.profile(column);
        const Heading& heading = range.heading(column);
        if (profile.filled == 0 || profile.different == 1 || holds_times(profile) ||
            (heading.mentions(Hint::notes) && heading.size() <= 3) || (range.header && heading.empty())) {
            continue;
        }
        const Likeness of_subject = subjects ? subjects->likeness(column) : Likeness();
        const Likeness of_rater = raters ? raters->likeness(column) : Likeness();
        const bool is_of_a_row =
            (!is_short_scale(profile) && profile.different > most_levels && !heading.mentions(Hint::rating)) ||
            heading.is_identifier() || heading.mentions({Hint::time, Hint::context});
        if (of_subject.is_perfect && of_subject.pairs >= telling_pairs) {
            agreed_on.push_back(column);
        } else if (of_subject.is_substantial() && !(of_rater.value > 0.95) && !heading.is_identifier() &&
                   !(holds_free_text(profile) && profile.mean_text_length > 40)) {
            rated.push_back(column);
        } else if (!(of_rater.value > 0.9 && of_rater.pairs >= telling_pairs) &&
                   !(holds_free_text(profile) && profile.different > most_levels) &&
                   (of_subject.pairs > 0 || !subjects)) {
            (is_of_a_row && subjects ? doubtful : rated).push_back(column);
        }
    }
    const auto is_standard = [&](std::uint32_t column) { return range.heading(column).mentions(Hint::standard); };
    const auto is_like_a_rated_one = [&](std::uint32_t column) {
        return std::ranges::any_of(rated, [&](std::uint32_t other) { return share_a_scale(range, column, other); });
    };
    Others others{rated.empty()
                      ? doubtful.empty()
                            ? those_of(agreed_on, [&](auto column) { return !holds_free_text(range.profile(column)); })
                            : doubtful
                      : rated};
    for (const std::uint32_t column : those_of(agreed_on, is_like_a_rated_one)) {
        // Among several variables, the coders may well agree on one throughout.
        if (rated.size() == 1 && is_standard(column)) {
            others.standard = column;
        } else if (rated.size() > 1 && is_short_scale(range.profile(column)) &&
                   !range.heading(column).mentions({Hint::standard, Hint::verdict, Hint::context})) {
            others.variables.push_back(column);
        }
    }
    std::ranges::sort(others.variables);
    return others;
}

Variable variable_in(const Range& range, std::uint32_t column) {
    const std::string heading = range.heading(column).written();
    return {.name = heading.empty() ? std::to_string(column + 1) : heading,
            .columns = {column},
            .option = option_text(range, {column})};
}

Lines beside(const Keys& keys, const Lines& columns) {
    return without(without(columns, keys.subject), keys.rater ? Lines{*keys.rater} : Lines());
}

[[noreturn]] void refuse_without_keys() {
    refuse_data({}, tr("Long data has a column for the subject, one for the rater and one for each variable. Name them "
                       "with \"subject\", \"rater\" and \"variable\"."));
}

/// For long data of which no option names the subject or the rater.
Keys unnamed_keys(const Range& range, const Lines& open) {
    if (const std::optional<Keys> headed = headed_keys(range, open)) {
        return *headed;
    }
    const std::optional<Keys> found = find_keys(range, open);
    if (open.size() == 3) {
        Keys in_order{{open[0]}, open[1]};
        const bool is_settled = range.options.header.has_value() && !range.header;
        const bool is_other = found && (found->subject != in_order.subject || found->rater != in_order.rater);
        const bool is_better = is_other && (found->is_headed ||
                                            (1.5 * range.different(open[0]) < range.different(found->subject.front()) &&
                                             found->likeness.z > RowGroups(range, {open[0]}).likeness(open[2]).z));
        if (!is_better || is_settled) {
            return in_order;
        }
    }
    if (!found) {
        refuse_without_keys();
    }
    throw refusal_as_long_data(range, *found, open);
}

Keys keys_of(const Range& range, const Roles& given, const Lines& open) {
    const ReadOptions& options = range.options;
    Keys keys{given.subject};
    if (options.rater != nullptr && !is_by_row(range, options.rater)) {
        keys.rater = column_of_option(range, *options.rater, "rater");
    }
    if (options.subject == nullptr && options.rater == nullptr) {
        return unnamed_keys(range, open);
    }
    if (options.subject != nullptr && options.rater != nullptr) {
        if (keys.rater ? std::ranges::count(keys.subject, *keys.rater) > 0 : keys.subject.empty()) {
            refuse_argument(tr("The options \"subject\" and \"rater\" need different columns."));
        }
        return keys;
    }
    if (keys.subject.empty() && !keys.rater) {
        refuse_without_keys();
    }
    const Lines rated = options.variable != nullptr ? columns_of_option(range, *options.variable, "variable") : Lines();
    std::optional<Keys> found = find_keys(range, open, keys);
    if (const Lines rest = without(beside(keys, open), rated); !found && rest.size() == (rated.empty() ? 2U : 1U)) {
        found = keys.rater ? Keys{{rest.front()}, keys.rater} : Keys{keys.subject, rest.front()};
    }
    if (!found) {
        refuse_without_keys();
    }
    return *found;
}

/// Long data may name the standard as one of the raters, or keep it in a column.
std::optional<std::uint32_t> reference_column(const Range& range) {
    if (range.options.reference == nullptr) {
        return std::nullopt;
    }
    const std::vector<Name> names = names_in(range, *range.options.reference, "reference");
    const Lines headed = those_of(
        range.columns, [&](auto column) { return goes_by(range, range.heading(column).written(), names.front()); });
    return names.size() == 1 && headed.size() == 1 && !names.front().is_number ? std::optional(headed.front())
                                                                               : std::nullopt;
}

} // namespace

Refusal refusal_as_long_data(const Range& range, const Keys& keys, const Lines& columns) {
    Roles roles{Layout::long_form, keys.subject, keys.rater};
    const Others others = sort_other_columns(range, keys, beside(keys, columns));
    for (const std::uint32_t column : others.variables) {
        roles.variables.push_back(variable_in(range, column));
        roles.variables.back().reference = others.standard;
    }
    Cure cure;
    // A second key that tells the question stacks several variables in one column.
    const Lines questions = those_of(keys.subject, [&](auto column) {
        return range.heading(column).mentions(Hint::variable) && !range.heading(column).is_identifier() &&
               is_short_scale(range.profile(column));
    });
    if (keys.subject.size() > 1 && questions.size() == 1 && roles.variables.size() == 1 &&
        range.options.by == nullptr) {
        roles.subject = without(roles.subject, questions);
        cure = {{"by", option_text(range, questions)}, {"result", "groups"}};
    }
    if (!roles.variables.empty()) {
        const Cure spelled = spelled_out(range, roles);
        cure.insert(cure.begin(), spelled.begin(), spelled.end());
    }
    return {Error::unreadable,
            keys.rater ? tr("This seems to be long data, with the subject in {0} and the rater in {1}.",
                            range.names_of(keys.subject), range.name_of(*keys.rater))
                       : tr("This seems to be long data, with several rows for each subject in {0}.",
                            range.names_of(keys.subject)),
            {},
            cure};
}

Roles long_roles(Range& range, Roles given, const Lines& open) {
    const ReadOptions& options = range.options;
    const std::optional<std::uint32_t> reference = reference_column(range);
    const Lines columns = without(open, reference ? Lines{*reference} : Lines());
    const Keys keys = keys_of(range, given, columns);
    given.subject = keys.subject;
    given.rater = keys.rater;
    const Lines others = beside(keys, columns);
    Lines rated = those_of(others, [&](auto column) {
        return range.heading(column).mentions(Hint::rating) && !range.heading(column).names_subjects();
    });
    if (options.variable != nullptr) {
        rated = columns_of_option(range, *options.variable, "variable");
        if (!without(rated, others).empty()) {
            refuse_argument(tr("The option \"variable\" names {0}, which has another role.",
                               range.names_of(without(rated, others))));
        }
    } else if (rated.size() != 1 || options.rater != nullptr) {
        rated = sort_other_columns(range, keys, others).variables;
    }
    if (rated.empty()) {
        refuse_without_keys();
    }
    for (const std::uint32_t column : rated) {
        given.variables.push_back(variable_in(range, column));
        given.variables.back().reference = reference;
    }
    if (keys.rater && !keys.subject.empty() && (options.subject == nullptr || options.rater == nullptr) &&
        (range.columns.size() > 3 || keys.subject.front() > *keys.rater || *keys.rater > rated.front())) {
        range.note({}, tr("The subject is in {0}, the rater in {1} and the rating in {2}.",
                          range.names_of(keys.subject), range.name_of(*keys.rater), range.names_of(rated)));
    }
    if (const Lines left_out = without(others, rated); options.variable == nullptr && !left_out.empty()) {
        range.note({}, tr("Left out, as they are not ratings: {0}.", range.names_of(left_out)));
    }
    return given;
}

} // namespace agreement::inline reading
