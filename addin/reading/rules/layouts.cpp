#include "addin/reading/rules/layouts.hpp"

#include "addin/cells/list.hpp"
#include "addin/reading/frame/header_odds.hpp"
#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/roles/long.hpp"

#include <algorithm>
#include <set>

namespace agreement::inline reading {
namespace {

constexpr double close_agreement = 0.5;

using OtherLayout = std::optional<Refusal>;

struct Wide {
    const Range& range;
    const Panel& panel;
    const Lines& columns;

    /// All columns that can be ratings are on one scale.
    [[nodiscard]] bool is_tidy() const { return panel.kinds.scales.size() == 1 && panel.variables.size() == 1; }
};

Text if_ratings() {
    return " " + tr("If these are ratings, add \"layout\";\"ratings\".");
}

Refusal refusal_as_table() {
    return {Error::unreadable,
            tr("This square of numbers looks like a table of counts.") + if_ratings(),
            {},
            {{"layout", "table"}}};
}

OtherLayout as_labelled_table(const Wide& wide) {
    const Range& range = wide.range;
    return range.header && labels_both_sides(range, *range.header, range.rows) ? OtherLayout(refusal_as_table())
                                                                               : std::nullopt;
}

/// A small square of mostly different numbers, or with its peaks on the diagonal.
OtherLayout as_bare_table(const Wide& wide) {
    constexpr std::size_t largest_square = 12;
    const Range& range = wide.range;
    const Lines square = those_of(wide.columns, [&](auto column) {
        return !range.profile(column).is_worded() && !range.heading(column).names_a_total();
    });
    const std::size_t side = range.rows.size();
    if (!range.options.takes_counts || side != square.size() || side < 2 || side > largest_square ||
        wide.panel.is_headed ||
        !std::ranges::all_of(square, [&](auto column) { return range.profile(column).holds_counts(); })) {
        return std::nullopt;
    }
    std::set<std::uint64_t> different;
    std::size_t peaks = 0;
    for (std::size_t i = 0; i < side; ++i) {
        const Cell diagonal = range.rating(range.rows[i], square[i]);
        std::size_t smaller = 0;
        for (const std::uint32_t column : square) {
            const Cell cell = range.rating(range.rows[i], column);
            different.insert(cell.bits());
            smaller += cell.is_blank() || cell.number() < diagonal.number() ? 1U : 0U;
        }
        peaks += smaller + 1 == side && diagonal.is_number() ? 1U : 0U;
    }
    const bool are_categories = !range.options.measurements || range.options.ordinal;
    return (are_categories && 2 * different.size() > side * side) || (side >= 3 && peaks == side)
               ? OtherLayout(refusal_as_table())
               : std::nullopt;
}

/// Every combination of ratings once, beside a number.
OtherLayout as_frequencies(const Wide& wide) {
    constexpr std::size_t most_columns = 12;
    constexpr std::size_t most_rows = 5000;
    const Range& range = wide.range;
    if (range.options.count != nullptr || wide.columns.size() > most_columns || range.rows.size() > most_rows) {
        return std::nullopt;
    }
    Lines counts = those_of(wide.columns, [&](auto column) {
        return range.profile(column).holds_counts() && range.profile(column).filled > 0;
    });
    std::ranges::stable_sort(counts, std::greater<>(), [&](std::uint32_t column) {
        return std::pair(range.heading(column).mentions(Hint::frequency),
                         !range.heading(column).names_subjects() * (column + 1));
    });
    for (const std::uint32_t count :
         std::span(counts).first(wide.columns.size() == 3 ? counts.size() : std::min<std::size_t>(counts.size(), 1))) {
        const bool is_headed =
            hints_of(range.heading(count).key()).has(Hint::frequency) &&
            (range.heading(count).key().size() > 1 || range.heading(wide.columns.front()).key().size() > 1 ||
             range.profile(count).numbers.highest > 9);
        const Lines others =
            those_of(without(wide.columns.size() == 3 ? wide.columns : wide.panel.kinds.possible_ratings(), {count}),
                     [&](auto column) {
                         return range.profile(column).is_listed &&
                                range.profile(column).different < range.profile(column).filled;
                     });
        for (std::size_t raters = 2; raters <= others.size(); ++raters) {
            const Lines first(others.begin(), others.begin() + static_cast<std::ptrdiff_t>(raters));
            const Profile& scale = range.profile(first.front());
            const auto stem_of = [&](std::uint32_t column) { return numbered_stem(range.heading(column).key()); };
            const bool are_headed_apart =
                stem_of(first.front()) && stem_of(first.front()) == stem_of(first.back()) && !stem_of(count);
            const bool stands_out = scale.is_worded() || are_headed_apart ||
                                    (range.header && range.different(count) > 2 * scale.different) ||
                                    range.profile(count).numbers.highest > 2 * scale.numbers.highest;
            const bool is_full = 2 * static_cast<double>(range.rows.size()) > std::pow(scale.different, raters) &&
                                 raters == others.size();
            if (!(is_headed || (stands_out && is_full)) || !share_a_scale(range, first.front(), first.back())) {
                break;
            }
            if (RowGroups(range, first).all_groups() == range.rows.size() && (is_headed || range.rows.size() > 3) &&
                !is_their_sum(range, count, first) &&
                range.profile(count).numbers.highest > static_cast<double>(raters)) {
                return Refusal(Error::unreadable,
                               tr("These cells seem to count how often each combination of ratings occurs."),
                               range.place_of(count),
                               {{"raters", option_text(range, first)}, {"count", option_text(range, {count})}});
            }
        }
    }
    return std::nullopt;
}

OtherLayout as_counts(const Wide& wide) {
    const Range& range = wide.range;
    const Lines columns = those_of(without(wide.columns, wide.panel.kinds.names),
                                   [&](auto column) { return !range.heading(column).names_a_total(); });
    const bool tries_parts = !wide.panel.is_headed && !(wide.is_tidy() && wide.panel.is_supported());
    const Lines run = range.options.takes_counts ? run_of_counts(range, columns, tries_parts) : Lines();
    if (run.empty()) {
        return std::nullopt;
    }
    Cure cure{{"layout", "counts"}};
    if (run.size() < wide.panel.kinds.possible_ratings().size() || wide.columns.size() > run.size() + 1) {
        cure.push_back({"count", option_text(range, run)});
    }
    return Refusal(Error::unreadable, tr("All or most rows have one sum, as counts of raters do.") + if_ratings(), {},
                   cure);
}

/// Participants cross with conditions too, and their rows are alike. Raters who are headed alike and agree outweigh
/// that.
bool is_design_of_wide_data(const Wide& wide, const Keys& keys) {
    const auto agree = [&](const Variable& variable) {
        return likeness_within_rows(wide.range, variable.columns).exact >= close_agreement;
    };
    const bool has_plain_keys =
        keys.is_headed ||
        (keys.subject.size() == 1 && !(keys.rater && wide.range.heading(*keys.rater).mentions(Hint::subject)));
    const auto holds_rater = [&](const Variable& variable) {
        const Likeness likeness = likeness_within_rows(wide.range, variable.columns);
        return likeness.exact >= close_agreement && !likeness.is_perfect &&
               std::ranges::count(variable.columns, keys.rater) > 0;
    };
    constexpr std::size_t large_panel = 8;
    if (!keys.is_headed && wide.panel.variables.size() == 1 &&
        wide.panel.variables.front().columns.size() >= large_panel && wide.panel.likeness.value > close_agreement) {
        return true;
    }
    return has_plain_keys ? std::ranges::any_of(wide.panel.pattern.variables, holds_rater)
                          : std::ranges::any_of(wide.panel.pattern.variables, agree);
}

/// Where both readings are possible, the headings choose, or else the cells that are more alike.
OtherLayout as_long_data(const Wide& wide) {
    const Range& range = wide.range;
    const Panel& panel = wide.panel;
    const auto repeats = [&](std::uint32_t column) {
        return range.profile(column).different > 0 &&
               range.profile(column).different < 0.8 * range.profile(column).filled;
    };
    const bool has_repeated_names =
        std::ranges::any_of(panel.kinds.names, repeats) || std::ranges::any_of(panel.kinds.texts, repeats);
    if (wide.columns.size() < 2 || (wide.is_tidy() && panel.is_supported() && !has_repeated_names &&
                                    (panel.is_headed || wide.columns.size() > 3 || panel.likeness.value > 0.5))) {
        return std::nullopt;
    }
    std::optional<Keys> keys = wide.columns.size() > 2 ? find_keys(range, wide.columns) : std::nullopt;
    if (const std::optional<Keys> headed =
            keys || panel.is_supported() ? std::nullopt : headed_keys(range, wide.columns);
        headed && wide.columns.size() > 2 &&
        range.different(headed->subject.front()) < range.profile(headed->subject.front()).filled) {
        keys = headed;
    }
    const Lines raters = those_of(wide.columns, [&](auto column) {
        return range.heading(column).size() == 1 && range.heading(column).mentions(Hint::rater) &&
               range.profile(column).different > 1 && repeats(column);
    });
    if (!keys && raters.size() == 1 && !panel.is_headed && !wide.is_tidy() && panel.likeness.exact < close_agreement) {
        return Refusal(Error::unreadable, tr("This seems to be long data with the rater in {0}. Name the columns that "
                                             "tell the subjects apart with \"subject\", and add \"rater\".",
                                             range.name_of(raters.front())));
    }
    keys = keys || panel.is_headed ? keys : find_repeated_subjects(range, wide.columns);
    if (!keys || is_design_of_wide_data(wide, *keys)) {
        return std::nullopt;
    }
    const bool is_likelier = keys->is_headed != panel.is_headed ? keys->is_headed
                             : panel.is_supported()
                                 ? keys->likeness.is_substantial() &&
                                       keys->likeness.exact > panel.likeness.exact - (panel.is_headed ? 0 : 0.25)
                                 : keys->likeness.is_substantial() || wide.columns.size() == 3 || keys->is_headed;
    if (!is_likelier) {
        return std::nullopt;
    }
    const Refusal refusal = refusal_as_long_data(range, *keys, wide.columns);
    return Refusal(refusal.error(), refusal.reason() + (wide.is_tidy() ? if_ratings() : Text()), {}, refusal.cure());
}

/// The names down the side are raters', the headings are subjects', or the rows agree where the columns don't.
OtherLayout as_raters_in_rows(const Wide& wide) {
    const Range& range = wide.range;
    const Panel& panel = wide.panel;
    if (range.options.transpose.has_value() || range.rows.size() < 2 || panel.is_headed) {
        return std::nullopt;
    }
    // A few cells say little about the scale of their column, so only headings part the columns.
    const Lines possible = panel.kinds.possible_ratings();
    const bool is_much_wider = possible.size() >= 5 * range.rows.size();
    const bool are_parted =
        panel.variables.size() > 1 ||
        (!panel.variables.empty() &&
         (!is_much_wider ||
          (range.header && pattern_of(range, panel.variables.front().columns).find('|') == std::string::npos)));
    const std::vector<Variable> variables = are_parted ? panel.variables : std::vector{variable_of(range, possible)};
    const Lines& first = variables.front().columns;
    const auto names_raters = [&](std::uint32_t column) {
        const auto is_rater = [&](std::uint32_t row) {
            return Heading(range.sheet.written(row, column)).mentions(Hint::rater);
        };
        return range.heading(column).mentions(Hint::rater) ||
               (!range.heading(column).names_subjects() && std::ranges::all_of(spread_over(range.rows, 5), is_rater));
    };
    const auto names_a_subject = [&](std::uint32_t column) {
        return range.heading(column).size() > 1 && range.heading(column).mentions(Hint::subject);
    };
    const bool is_said =
        std::ranges::any_of(panel.kinds.names, names_raters) || std::ranges::all_of(first, names_a_subject);
    const bool is_wider = first.size() > range.rows.size();
    if (first.size() < 3 || (!is_said && !is_wider)) {
        return std::nullopt;
    }
    Likeness across;
    for (const Variable& variable : variables) {
        across = std::max(across, likeness_within_columns(range, variable.columns),
                          [](const Likeness& a, const Likeness& b) { return a.z < b.z; });
    }
    const bool rows_agree = across.is_beyond_chance() && across.value > (is_said ? 1 : 3) * panel.likeness.value;
    if (!(is_said && is_wider) && !(is_much_wider && across.value > std::max(panel.likeness.value, 0.0)) &&
        !(rows_agree && (is_said || !panel.likeness.is_beyond_chance()))) {
        return std::nullopt;
    }
    Cure cure{{"transpose", "1"}};
    if (range.header && are_parted && first.size() + 1 < wide.columns.size()) {
        std::vector<std::string> patterns;
        for (const Variable& variable : variables) {
            patterns.push_back(pattern_of(range, variable.columns));
        }
        cure.push_back({"variable", list_text(patterns)});
    }
    return Refusal(Error::unreadable, tr("The raters seem to stand in rows. If they don't, add \"transpose\";FALSE."),
                   {}, cure);
}

struct LayoutRule {
    OtherLayout (*test)(const Wide&);
    bool is_settled_by_layout;
};

constexpr std::array layout_rules{LayoutRule{as_labelled_table, true}, LayoutRule{as_frequencies, false},
                                  LayoutRule{as_counts, true},         LayoutRule{as_long_data, true},
                                  LayoutRule{as_bare_table, true},     LayoutRule{as_raters_in_rows, false}};

} // namespace

void refuse_other_than_ratings(const Range& range, const Panel& panel, const Lines& columns) {
    for (const LayoutRule& rule : layout_rules) {
        const bool is_settled =
            rule.is_settled_by_layout && (range.options.layout_is_given || range.options.count != nullptr);
        if (const OtherLayout found = is_settled ? std::nullopt : rule.test({range, panel, columns})) {
            throw Refusal(*found);
        }
    }
}

} // namespace agreement::inline reading
