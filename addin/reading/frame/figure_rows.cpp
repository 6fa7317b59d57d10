#include "addin/reading/figures.hpp"
#include "addin/reading/frame/frame.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>
#include <set>

namespace agreement::inline reading {
namespace {

/// Notes and figures mostly stand in the last rows, so those are looked at one by one.
constexpr std::size_t foot_rows = 15;
constexpr double unseen_levels = 5;
/// Fewer rows add up by chance.
constexpr std::size_t shortest_summed_run = 4;

bool stands_apart(const Range& range, std::size_t place) {
    return place > 0 && range.rows[place] > range.rows[place - 1] + 1;
}

enum class Arithmetic : std::uint8_t { none, sum, other };

/// Looks for the rows that hold figures about the subjects.
class FigureFinder {
public:
    explicit FigureFinder(Range& range)
        : range_(range),
          numeric_(those_of(range.columns, [&](auto column) { return range.profile(column).is_numeric(); })),
          foot_(range.rows.size() - std::min(range.rows.size() - 1, foot_rows)) {}

    void drop_figures() {
        for (const std::size_t place : suspects()) {
            judge(place);
        }
        Lines rows;
        std::ranges::transform(figures_, std::back_inserter(rows),
                               [&](std::size_t place) { return range_.rows[place]; });
        range_.drop_rows(rows);
    }

private:
    /// The column of the first text in a row, if that may be its name.
    [[nodiscard]] std::optional<std::uint32_t> label_column(std::uint32_t row) const {
        constexpr std::size_t longest_label = 40;
        for (const std::uint32_t column :
             std::span(range_.columns).first(std::min<std::size_t>(range_.columns.size(), 3))) {
            const Cell raw = range_.sheet.raw(row, column);
            if (raw.is_text() && !range_.sheet.is_blank(row, column)) {
                const bool is_own = range_.sheet.characters(raw).size() <= longest_label &&
                                    range_.sheet.label(row, column).is_text() &&
                                    !range_.declared.place_of(range_.sheet.label(row, column));
                return is_own ? std::optional(column) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    /// The last rows, and whichever others show the least sign: a pass over one column of numbers and one of names.
    [[nodiscard]] std::set<std::size_t> suspects() const {
        std::set<std::size_t> places;
        for (std::size_t place = foot_; place < range_.rows.size(); ++place) {
            places.insert(place);
        }
        if (!numeric_.empty()) {
            add_running_figures(places);
            add_worded_names(places);
        }
        return places;
    }

    void add_running_figures(std::set<std::size_t>& places) const {
        constexpr double precision = 1e-12;
        const std::uint32_t column = numeric_.back();
        const Numbers& all = range_.profile(column).numbers;
        double sum = 0;
        double count = 0;
        for (std::size_t place = 0;
             place < foot_ && (all.highest >= shortest_summed_run * all.lowest || !all.are_whole); ++place) {
            const Cell cell = range_.sheet.raw(range_.rows[place], column);
            const double number = cell.number();
            const bool is_sum = std::abs(number - sum) <= precision * std::max(std::abs(sum), all.span()) &&
                                (number > 2 * all.mean() || (all.lowest < 0 && !all.are_whole));
            if (count >= shortest_summed_run &&
                (is_sum || (std::abs(number * count - sum) <= precision * sum && !cell.is_whole()))) {
                places.insert(place);
                sum = count = 0;
            } else if (cell.is_number()) {
                sum += number;
                ++count;
            }
        }
    }

    /// Only rare names without a digit, or with a word such as "total" in front, are worth normalising.
    void add_worded_names(std::set<std::size_t>& places) const {
        constexpr std::size_t most_names = 2000;
        constexpr std::size_t longest_name = 24;
        const std::uint32_t column = range_.columns.front();
        const Profile& names = range_.profile(column);
        if (names.is_listed || names.is_numeric()) {
            for (const Tally& tally : names.tallies) {
                if (tally.label.is_text() && is_figure_name(Heading(range_.sheet.lexicon().shown(tally.label)))) {
                    add_rows_named(tally.label, places);
                }
            }
            return;
        }
        const auto is_worded = [&](std::u16string_view text) {
            const auto has = [&](std::u16string_view part) { return text.find(part) != std::u16string_view::npos; };
            return text.size() <= longest_name &&
                   (std::ranges::none_of(text, [](char16_t c) { return c >= u'0' && c <= u'9'; }) || has(u"ota"));
        };
        for (std::size_t place = 0;
             place < foot_ && places.size() < most_names && names.mean_text_length <= longest_name; ++place) {
            const Cell raw = range_.sheet.raw(range_.rows[place], column);
            if (raw.is_text() && is_worded(range_.sheet.characters(raw))) {
                places.insert(place);
            }
        }
    }

    void add_rows_named(Cell label, std::set<std::size_t>& places) const {
        constexpr double most_subtotals = 1000;
        const std::uint32_t column = range_.columns.front();
        const double count = range_.profile(column).count_of(label);
        for (std::size_t place = 0; place < foot_ && count <= most_subtotals; ++place) {
            if (range_.sheet.raw(range_.rows[place], column).is_text() &&
                range_.sheet.label(range_.rows[place], column) == label) {
                places.insert(place);
            }
        }
    }

    static bool is_figure_name(const Heading& name) { return name.names_a_total() || name.names_a_statistic(); }

    /// The numbers of a column in the subjects from `start` up to `stop`.
    [[nodiscard]] Numbers numbers_in(std::uint32_t column, std::size_t start, std::size_t stop,
                                     std::size_t except) const {
        Numbers numbers;
        for (std::size_t place = start; place < stop; ++place) {
            const Cell cell = range_.rating(range_.rows[place], column);
            if (cell.is_number() && place != except && !figures_.contains(place)) {
                numbers.add(cell.number());
            }
        }
        return numbers;
    }

    /// How a row's numbers follow from the subjects since the last figure, from all above, or from all others.
    [[nodiscard]] Arithmetic arithmetic_of(std::size_t place, bool is_named) const {
        const std::uint32_t row = range_.rows[place];
        const Lines cells =
            those_of(numeric_, [&](std::uint32_t column) { return range_.rating(row, column).is_number(); });
        const std::size_t since = figures_.empty() ? 0 : *figures_.rbegin() + 1;
        const std::size_t fewest = is_named ? 1 : range_.options.is_tallied() ? 2 : shortest_summed_run;
        std::vector<std::pair<std::size_t, std::size_t>> runs{{since, place}};
        if (since > 0 && place >= foot_) {
            runs.emplace_back(0, place);
        }
        if (is_named && figures_.empty()) {
            runs.emplace_back(0, range_.rows.size());
        }
        for (const auto& [start, stop] : runs) {
            bool sums = true;
            bool other = true;
            bool has_decimals = false;
            for (auto column = cells.rbegin(); column != cells.rend() && (sums || other); ++column) {
                const Cell cell = range_.rating(row, *column);
                const Numbers run = numbers_in(*column, start, stop, place);
                const bool stands_out = is_named || range_.options.is_tallied() || run.sum > 2 * run.highest ||
                                        (run.lowest < 0 && !run.are_whole);
                const bool is_exact_mean = std::abs(cell.number() - run.mean()) <= 1e-12 * std::abs(run.mean());
                sums &= shows_figure(cell, run.sum) && stands_out;
                other &= is_named ? shows_figure(cell, run.mean()) || cell.number() == run.count : is_exact_mean;
                has_decimals |= !cell.is_whole();
            }
            const bool is_nameless = range_.sheet.is_blank(row, range_.columns.front());
            if (stop - start >= fewest && cells.size() >= (is_named ? 1U : 2U) &&
                (sums || (other && (is_named || has_decimals || is_nameless)))) {
                return sums ? Arithmetic::sum : Arithmetic::other;
            }
        }
        return Arithmetic::none;
    }

    /// Whether a cell could be a rating, by what its column holds above the last rows or above this one.
    [[nodiscard]] bool fits_its_column(std::size_t place, std::uint32_t column) const {
        const Cell cell = range_.rating(range_.rows[place], column);
        const Lines above =
            spread_over(std::span(range_.rows)
                            .first(std::min(place, figures_.empty() ? place : std::max(*figures_.begin(), foot_))),
                        200);
        const Profile usual = range_.profile(column, above);
        if (cell.is_text()) {
            return usual.is_worded() && (uses_of(range_, cell) > 1 && usual.count_of(cell) > 0);
        }
        // A few subjects show only part of the scale.
        const double least_reach = usual.numbers.count < foot_rows ? unseen_levels : 1;
        const double reach = range_.options.is_tallied() ? 0 : std::max(usual.numbers.span() / 2, least_reach);
        return usual.numbers.count > 0 && (cell.is_whole() || !usual.numbers.are_whole) &&
               cell.number() >= usual.numbers.lowest - reach && cell.number() <= usual.numbers.highest + reach;
    }

    void drop(std::size_t place, const Text& why) {
        figures_.insert(place);
        range_.had_totals = true;
        if (figures_.size() <= foot_rows) {
            range_.note(range_.sheet.row_place(range_.rows[place]), why);
        }
    }

    /// Drops the row if the option `totals` says so, and otherwise asks for that option.
    void settle(std::size_t place, const Place& where, const Text& doubt) {
        if (range_.options.totals != true) {
            refuse_doubtful_figure(where, doubt);
        }
        drop(place, tr("left out as totals."));
    }

    void judge(std::size_t place) {
        const std::uint32_t row = range_.rows[place];
        const std::optional<std::uint32_t> label = label_column(row);
        const Heading name = label ? Heading(range_.sheet.written(row, *label)) : Heading();
        const Lines filled = range_.filled_in(row);
        const bool has_numbers =
            std::ranges::any_of(filled, [&](auto column) { return range_.rating(row, column).is_number(); });
        const bool follows_figure = figures_.contains(place - 1);
        const auto is_foreign = [&] {
            return std::ranges::none_of(filled, [&](std::uint32_t column) { return fits_its_column(place, column); });
        };
        if (range_.options.totals != false && has_numbers && judge_numbers(place, label, name)) {
            return;
        }
        // In a table, a label without counts is a category.
        const bool may_be_label = range_.options.layout == Layout::table && !stands_apart(range_, place);
        const bool is_lone_text =
            label && filled == Lines{*label} && range_.profile(*label).is_numeric() && !may_be_label;
        const bool is_set_apart = (stands_apart(range_, place) || follows_figure) && place >= 2 &&
                                  !(range_.options.is_tallied() && has_numbers);
        if (place >= foot_ && is_set_apart && has_numbers && range_.options.totals != false &&
            is_named_as_no_subject(place, label)) {
            follows_figure ? drop(place, tr("skipped as a note."))
                           : settle(place, range_.sheet.place(row, *label),
                                    tr("{0} seems to be no subject.", in_quotes(name.written())));
        } else if (place >= foot_ && !filled.empty() && (is_set_apart || is_lone_text) && is_foreign() &&
                   !bears_a_name(place, label) && (!has_numbers || range_.options.totals != false)) {
            const auto could_be_rating = [&](std::uint32_t column) {
                const Cell cell = range_.rating(row, column);
                return range_.profile(column).is_numeric() && cell.is_number();
            };
            if (!follows_figure && std::ranges::all_of(filled, could_be_rating)) {
                settle(place, range_.sheet.row_place(row),
                       tr("These numbers seem to be computed from the ratings above."));
            } else {
                drop(place, tr("skipped as a note."));
            }
        }
    }

    /// A word, where the subjects above are numbered.
    [[nodiscard]] bool is_named_as_no_subject(std::size_t place, std::optional<std::uint32_t> label) const {
        if (label != range_.columns.front() || bears_a_name(place, label) ||
            range_.different(*label) < range_.profile(*label).filled) {
            return false;
        }
        const auto stem_in = [&](std::size_t above) {
            return numbered_stem(range_.sheet.folded(range_.rows[above], *label));
        };
        const bool are_numbers =
            range_.rating(range_.rows[0], *label).is_number() && range_.rating(range_.rows[1], *label).is_number();
        const bool starts_with_word = range_.sheet.written(range_.rows[place], *label).find_first_of("0123456789") != 0;
        return starts_with_word && (are_numbers || (stem_in(0) && stem_in(0) == stem_in(1) && !stem_in(place)));
    }

    /// Whether the row is named as the subjects are, with their kind of number.
    [[nodiscard]] bool bears_a_name(std::size_t place, std::optional<std::uint32_t> label) const {
        const auto stem_in = [&](std::uint32_t row) { return numbered_stem(range_.sheet.folded(row, *label)); };
        return label && stem_in(range_.rows[place]) && stem_in(range_.rows[place]) == stem_in(range_.rows.front());
    }

    bool judge_numbers(std::size_t place, std::optional<std::uint32_t> label, const Heading& name) {
        const std::uint32_t row = range_.rows[place];
        const bool is_last = place + 1 == range_.rows.size();
        const bool is_named = is_figure_name(name);
        const Place where = label ? range_.sheet.place(row, *label) : range_.sheet.row_place(row);
        const bool may_be_bare = place < foot_ || is_last || !range_.options.is_tallied();
        const Arithmetic arithmetic = is_named || (may_be_bare && !bears_a_name(place, label))
                                          ? arithmetic_of(place, is_named)
                                          : Arithmetic::none;
        if (is_named && arithmetic != Arithmetic::none) {
            drop(place, tr("left out as totals."));
        } else if (name.names_a_total() && range_.options.is_tallied()) {
            refuse_wrong_total(place);
        } else if (arithmetic != Arithmetic::none && is_believable(place, name)) {
            if (name.mentions(Hint::doubtful_total) && arithmetic == Arithmetic::sum) {
                drop(place, tr("left out as totals."));
            } else {
                settle(place, range_.sheet.row_place(row),
                       arithmetic == Arithmetic::sum ? tr("These cells are the sums of the others.")
                                                     : tr("These numbers seem to be computed from the ratings above."));
            }
        } else if ((is_named || names_an_extreme(place, label, name)) &&
                   (place >= foot_ || figures_.contains(place - 1) || is_named_unlike_the_rest(*label)) &&
                   range_.options.layout != Layout::table) {
            const Lines ratings = without(range_.filled_in(row), {*label});
            const bool could_be_ratings =
                std::ranges::all_of(ratings, [&](auto column) { return fits_its_column(place, column); });
            if (could_be_ratings && !figures_.contains(place - 1)) {
                settle(place, where, tr("{0} seems to be no subject.", in_quotes(name.written())));
            } else {
                drop(place, tr("left out as totals."));
            }
        }
        return figures_.contains(place);
    }

    /// In a square table the last row may add up by chance, so the last column must too.
    [[nodiscard]] bool is_believable(std::size_t place, const Heading& name) const {
        constexpr double beyond_chance = 8;
        Numbers own;
        Cell last;
        for (const std::uint32_t column : numeric_) {
            last = range_.rating(range_.rows[place], column);
            own.add(last.is_number() ? last.number() : 0);
        }
        const bool is_square = range_.options.layout == Layout::table && numeric_.size() == range_.rows.size();
        return (!is_square || (numeric_.size() > 2 && 2 * last.number() == own.sum)) &&
               (!range_.options.is_tallied() || name.empty() || own.sum >= beyond_chance);
    }

    /// Min and Max are names too, but hardly of two subjects in a row.
    [[nodiscard]] bool names_an_extreme(std::size_t place, std::optional<std::uint32_t> label,
                                        const Heading& name) const {
        const auto is_extreme = [&](std::size_t other) {
            return other < range_.rows.size() &&
                   hints_of(range_.sheet.folded(range_.rows[other], *label)).has(Hint::extreme);
        };
        return name.size() == 1 && name.mentions(Hint::extreme) &&
               range_.profile(*label).count_of(range_.sheet.label(range_.rows[place], *label)) <= 1 &&
               (is_extreme(place - 1) || is_extreme(place + 1) || figures_.contains(place - 1));
    }

    /// Among numbered subjects, and not among words that are rated themselves.
    [[nodiscard]] bool is_named_unlike_the_rest(std::uint32_t column) const {
        return has_digit(range_.sheet.written(range_.rows.front(), column));
    }

    [[noreturn]] void refuse_wrong_total(std::size_t place) const {
        const std::uint32_t row = range_.rows[place];
        for (const std::uint32_t column : numeric_) {
            const Cell total = range_.rating(row, column);
            const double sum = numbers_in(column, 0, place, place).sum;
            if (total.is_number() && total.number() != sum) {
                refuse_data(range_.sheet.place(row, column), wrong_total(total.number(), sum));
            }
        }
        refuse_data(range_.sheet.row_place(row),
                    tr("{0} seems to be no subject.", in_quotes(range_.sheet.written(row, range_.columns.front()))));
    }

    Range& range_;
    Lines numeric_;
    std::size_t foot_; ///< the place where the last rows start
    std::set<std::size_t> figures_;
};

} // namespace

void refuse_doubtful_figure(const Place& place, const Text& doubt) {
    refuse_data(
        place, doubt + " " + tr("Add \"totals\";TRUE to leave such figures out, or \"totals\";FALSE if they are data."),
        {{"totals", "1"}});
}

Text wrong_total(double total, double sum) {
    return tr("This total is {0}, but the counts add up to {1}. Correct it. If it is a category and no total, add "
              "\"totals\";FALSE.",
              total, sum);
}

void drop_figure_rows(Range& range) {
    FigureFinder(range).drop_figures();
}

} // namespace agreement::inline reading
