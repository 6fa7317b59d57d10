#include "addin/reading/frame/frame.hpp"
#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/roles/kinds.hpp"
#include "addin/reading/rules/layouts.hpp"

#include <algorithm>

namespace agreement::inline reading {
namespace {

std::optional<std::uint32_t> first_wrong_total(const Range& range, std::uint32_t total, const Lines& counts) {
    const auto wrong = std::ranges::find_if(range.rows, [&](std::uint32_t row) {
        return !range.sheet.is_blank(row, total) &&
               range.sheet.label(row, total).number() != sum_in(range, row, counts);
    });
    return wrong == range.rows.end() ? std::nullopt : std::optional(*wrong);
}

/// Takes out the columns of totals. One that is headed as such must add up, and a bare one needs the option `totals`.
void drop_total_columns(Range& range, Lines& columns) {
    constexpr double beyond_chance = 8;
    const std::optional<bool> given = range.options.totals;
    if (given == false || columns.size() < 2) {
        return;
    }
    const auto drop = [&](std::uint32_t column) {
        range.note(range.place_of(column), tr("left out as totals."));
        range.had_totals = true;
        std::erase(columns, column);
    };
    const Lines headed = those_of(columns, [&](auto column) {
        return range.heading(column).names_a_total() || hints_of(range.heading(column).key()).has(Hint::pivot);
    });
    for (const std::uint32_t total : headed.size() < columns.size() ? headed : Lines()) {
        const Lines counts = those_of(without(columns, headed), [&](auto column) {
            return !hints_of(range.heading(column).key()).has(Hint::doubtful_total) || column < total;
        });
        if (const auto row = first_wrong_total(range, total, counts)) {
            refuse_data(range.sheet.place(*row, total),
                        wrong_total(range.sheet.label(*row, total).number(), sum_in(range, *row, counts)),
                        run_of_counts(range, counts, true).empty() ? as_ratings() : Cure());
        }
        drop(total);
    }
    const std::uint32_t last = columns.back();
    const Lines counts = without(columns, {last});
    const bool adds_up = counts.size() >= 2 &&
                         range.profile(last).filled + (range.options.layout == Layout::table ? 1 : 0) >=
                             static_cast<double>(range.rows.size()) &&
                         range.profile(last).filled > 0 && !first_wrong_total(range, last, counts);
    // In a square table a column adds up by chance, unless a row did too.
    const bool is_square = range.options.layout == Layout::table && columns.size() == range.rows.size();
    const bool is_named = hints_of(range.heading(last).key()).has(Hint::doubtful_total) &&
                          (range.heading(last).key().size() > 3 || range.profile(last).numbers.sum >= beyond_chance);
    if (adds_up && (is_named || (given == true && !is_square))) {
        drop(last);
    } else if (adds_up && !is_square && range.rows.size() >= 2) {
        refuse_doubtful_figure(range.place_of(last), tr("These cells are the sums of the others."));
    } else if (given == true && !range.had_totals &&
               !(range.options.layout == Layout::table && range.header && range.rows.size() > columns.size())) {
        const std::uint32_t row = first_wrong_total(range, last, counts).value_or(range.rows.front());
        refuse_data(range.sheet.place(row, last), wrong_total(sum_in(range, row, {last}), sum_in(range, row, counts)));
    }
}

/// Numbers that name the subjects spoil the sums, or stand under a telling heading.
bool numbers_the_subjects(const Range& range, std::uint32_t column, const Lines& columns) {
    const Profile& profile = range.profile(column);
    const Heading& heading = range.heading(column);
    const bool has_room = profile.numbers.span() + 1 >= profile.filled || !profile.numbers.are_whole;
    const bool is_unique =
        is_numbering(range, column) || (has_room && range.different(column) == profile.filled &&
                                        profile.filled + 1 >= static_cast<double>(range.rows.size()));
    const bool is_headed = heading.names_subjects() && !familiar_rank(heading.key()) && heading.key().size() > 1;
    if (columns.size() < 3 || (!is_unique && !is_headed)) {
        return false;
    }
    if (is_headed || (range.header && heading.written().empty())) {
        // "Case" beside "Control" is a category, as the sums show.
        return is_unique || !common_sum(range, columns);
    }
    if (profile.filled < 3 || common_sum(range, columns)) {
        return false;
    }
    const Lines others = without(columns, {column});
    if (common_sum(range, others) && (!range.options.incomplete || profile.filled >= 5)) {
        return true;
    }
    if (column == columns.front() && (profile.filled >= 5 || range.options.incomplete)) {
        refuse_data(range.place_of(column),
                    tr("These numbers never repeat, and the totals are unequal: they may be counts, or number the "
                       "subjects. Add \"ids\";TRUE or \"ids\";FALSE."),
                    run_of_counts(range, others, false).empty() ? as_ratings() : Cure{{"ids", "1"}});
    }
    return false;
}

/// Without a header, an empty column between the counts is a category that nobody chose.
Lines with_empty_columns(const Range& range, const Lines& columns, std::uint32_t start) {
    const std::size_t declared = range.declared.categories().size();
    const bool fill_the_range = declared > 0 && declared == range.sheet.columns() - start;
    const std::size_t end = fill_the_range ? range.sheet.columns() : columns.back() + std::size_t{1};
    Lines all;
    for (std::uint32_t column = fill_the_range ? start : columns.front(); column < end; ++column) {
        if (std::ranges::binary_search(columns, column) || !std::ranges::binary_search(range.columns, column)) {
            all.push_back(column);
        }
    }
    return declared == columns.size() ? columns : all;
}

[[noreturn]] void refuse_words(const Range& range, std::uint32_t column) {
    const std::uint32_t row =
        *std::ranges::find_if(range.rows, [&](auto one) { return range.rating(one, column).is_text(); });
    refuse_data(range.sheet.place(row, column), tr("{0} is not a count.", in_quotes(range.sheet.written(row, column))),
                as_ratings());
}

} // namespace

Roles count_roles(Range& range, Roles given, const Lines& open) {
    const Lines worded = those_of(open, [&](auto column) { return range.profile(column).is_worded(); });
    Lines counts = without(open, worded);
    if (given.subject.empty() && range.options.ids != false) {
        const auto numbered = std::ranges::find_if(counts, [&](auto column) {
            return range.options.count == nullptr && numbers_the_subjects(range, column, counts);
        });
        if (numbered != counts.end()) {
            given.subject = {*numbered};
            counts.erase(numbered);
        }
        if (const auto names =
                !worded.empty() && worded.front() == open.front() ? worded.front() : best_names(range, worded)) {
            given.subject = {*names};
        }
    }
    const Lines texts = without(worded, given.subject);
    if (range.options.count != nullptr) {
        counts = columns_of_option(range, *range.options.count, "count");
    } else {
        std::erase_if(counts, [&](auto column) {
            return range.profile(column).filled == 0 && range.heading(column).mentions(Hint::notes);
        });
        const auto is_no_text = [&](std::uint32_t column) {
            return !holds_free_text(range.profile(column)) && !range.heading(column).mentions(Hint::notes);
        };
        const Lines labels = those_of(texts, is_no_text);
        if (counts.size() < 2 && !worded.empty()) {
            refuse_words(range, worded.back());
        }
        drop_total_columns(range, counts);
        if (!labels.empty() && run_of_counts(range, counts, true).empty()) {
            refuse_words(range, labels.front());
        }
        if (!texts.empty()) {
            range.note({}, tr("Left out as text or remarks: {0}.", range.names_of(texts)));
        }
    }
    if (counts.empty()) {
        refuse_data({}, tr("The range holds labels, but no data. Select the data as well."));
    }
    if (given.subject.size() == 1) {
        range.note(range.place_of(given.subject.front()), tr("read as subject names."));
    }
    refuse_other_than_counts(range, counts);
    const bool is_bare = !range.header && range.options.count == nullptr;
    given.variables = {
        {.columns = is_bare ? with_empty_columns(range, counts, given.subject.empty() ? 0 : given.subject.front() + 1)
                            : counts}};
    return given;
}

Roles table_roles(Range& range, const Lines& open) {
    Roles roles{Layout::table};
    Lines counts = open;
    // The first rater's name may stand alone, to the left of the labels.
    const auto is_labels = [&](std::uint32_t column) {
        return range.profile(column).is_worded() || (range.header && range.sheet.is_blank(*range.header, column));
    };
    if (counts.size() >= 4 && range.profile(counts[0]).filled <= 1 && range.profile(counts[0]).numbers.count == 0 &&
        range.profile(counts[1]).filled >= 2 && is_labels(counts[1])) {
        range.note(range.place_of(counts.front()), tr("skipped as a title."));
        counts.erase(counts.begin());
    }
    const auto has_numbers_down = [&] {
        // They stand under a corner that is not one of the labels across.
        const auto is_numbered = [&](std::uint32_t column) {
            return range.sheet.label(*range.header, column).is_number();
        };
        return range.header && std::any_of(counts.begin() + 1, counts.end(), is_numbered) &&
               (!is_numbered(counts.front()) || counts.size() == range.rows.size() + 1);
    };
    if (range.options.ids.value_or(is_labels(counts.front()) || has_numbers_down())) {
        roles.subject = {counts.front()};
        range.note(range.place_of(counts.front()), tr("read as category labels."));
        counts.erase(counts.begin());
    }
    if (const Lines worded = those_of(counts, [&](auto column) { return range.profile(column).is_worded(); });
        !worded.empty()) {
        refuse_words(range, worded.front());
    }
    if (counts.empty()) {
        refuse_data({}, tr("The range holds labels, but no data. Select the data as well."));
    }
    if (range.header || range.rows.size() <= counts.size()) {
        drop_total_columns(range, counts);
    }
    roles.variables = {{.columns = counts}};
    return roles;
}

} // namespace agreement::inline reading
