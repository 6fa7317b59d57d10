#include "addin/cells/limits.hpp"
#include "addin/cells/list.hpp"
#include "addin/cells/name_index.hpp"
#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/roles/long_keys.hpp"
#include "addin/reading/rules/text_numbers.hpp"
#include "addin/reading/tabulate/tabulate.hpp"
#include "addin/reading/tabulate/tabulator.hpp"

#include <algorithm>
#include <numeric>

namespace agreement::inline reading {
namespace {

/// Numbers the raters, keeping to those that the options name.
class RaterNumbers {
public:
    static constexpr std::uint32_t left_out = UINT32_MAX;

    RaterNumbers(const Range& range, bool names_reference, Reading& reading)
        : range_(range), index_(range.options.keep_case), reading_(reading) {
        const ReadOptions& options = range.options;
        is_open_ = false;
        enrol(options.candidates);
        is_open_ = true;
        enrol(options.raters);
        if (names_reference) {
            if (LabelView(*options.reference, range.sheet.lexicon()).labels().size() != 1) {
                refuse_argument(tr("The option \"reference\" takes one rater."));
            }
            reading.reference = enrol(options.reference);
        }
        is_open_ = options.raters == nullptr;
    }

    std::uint32_t rater_in(const LabelView& sheet, std::uint32_t row, std::uint32_t column) {
        const std::uint32_t name = index_.number_of(sheet, row, column);
        if (name == rater_of_name_.size()) {
            const std::string written = sheet.written(row, column);
            const bool fits =
                std::ranges::any_of(patterns_, [&](const Name& pattern) { return goes_by(range_, written, pattern); });
            rater_of_name_.push_back(is_open_ || fits ? add(Text(written), sheet.place(row, column)) : left_out);
        }
        return rater_of_name_[name];
    }

    std::uint32_t add(const Text& name, const Place& place = {}) {
        if (reading_.rater_names.size() == limits::raters) {
            limits::refuse_raters(place);
        }
        reading_.rater_names.push_back(name);
        return static_cast<std::uint32_t>(reading_.rater_names.size() - 1);
    }

    [[nodiscard]] const NameIndex& names() const { return index_; }

private:
    std::uint32_t enrol(const Grid* list) {
        std::uint32_t last = 0;
        if (list == nullptr) {
            return last;
        }
        const LabelView names(*list, range_.sheet.lexicon());
        for (std::size_t i = 0; i < list->cells.size(); ++i) {
            const auto row = static_cast<std::uint32_t>(i / list->columns);
            const auto column = static_cast<std::uint32_t>(i % list->columns);
            if (const std::string written = names.written(row, column);
                written.find('*') != std::string::npos && is_open_) {
                patterns_.push_back(name_written(range_, written));
            } else if (!written.empty()) {
                last = rater_in(names, row, column);
            }
        }
        return last;
    }

    const Range& range_;
    NameIndex index_;
    Reading& reading_;
    Lines rater_of_name_;
    std::vector<Name> patterns_;
    bool is_open_ = true;
};

struct LongRating {
    std::uint32_t subject;
    std::uint32_t rater;
    std::uint32_t row;
    std::uint32_t category;
};

/// By subject, then rater, then row. The subjects are numbered from 0, so counting them sorts.
std::vector<LongRating> in_order(const std::vector<LongRating>& ratings, std::size_t subjects) {
    Lines ends(subjects + 1);
    for (const LongRating& one : ratings) {
        ++ends[one.subject + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<LongRating> ordered(ratings.size());
    for (const LongRating& one : ratings) {
        ordered[ends[one.subject]++] = one;
    }
    for (std::size_t subject = 0; subject < subjects; ++subject) {
        std::ranges::sort(ordered.begin() + (subject == 0 ? 0 : ends[subject - 1]), ordered.begin() + ends[subject], {},
                          [](const LongRating& one) { return std::uint64_t{one.rater} << 32U | one.row; });
    }
    return ordered;
}

/// Reads one variable of long data, row by row.
class LongReader {
public:
    LongReader(const Range& range, const Roles& roles, const Variable& variable, Reading& reading)
        : range_(range), sheet_(range.sheet), roles_(roles), variable_(variable), reading_(reading),
          tabulator_(range, range.rows.size()),
          raters_(range, range.options.reference != nullptr && !variable.reference, reading),
          names_(range.options.keep_case) {}

    void read(const Lines& group_of_row) {
        const std::uint32_t column = variable_.columns.front();
        ratings_.reserve(range_.rows.size());
        std::size_t skipped = 0;
        for (const std::uint32_t row : range_.rows) {
            const bool is_rated = !sheet_.is_blank(row, column);
            skipped += is_rated ? 0 : 1;
            // Where order pairs the rows, one without a rating keeps its place.
            if (is_rated || !roles_.rater || roles_.subject.empty()) {
                read_row(row, group_of_row.empty() ? 0 : group_of_row[row]);
            }
        }
        require_equally_many_rows();
        refuse_verdict_as_rater();
        if (variable_.reference) {
            add_standard();
        }
        fill_sample();
        if (skipped > 0) {
            reading_.notes.push_back(tr("Rows without a rating, skipped: {0}.", skipped));
        }
        for (const Text& merged : {names_.merged_spellings(), raters_.names().merged_spellings()}) {
            if (!merged.empty()) {
                reading_.notes.push_back(tr("Read as one name: {0}.", merged));
            }
        }
        if (check_text_numbers(range_, range_.rows, variable_.columns)) {
            reading_.notes.push_back(tr("Numbers stored as text were read as numbers."));
        }
        tabulator_.finish(reading_);
    }

private:
    /// The place of a row among those of its subject, or of its rater.
    std::uint32_t next_turn(std::uint32_t of) {
        turns_.resize(std::max<std::size_t>(turns_.size(), of + 1));
        return turns_[of]++;
    }

    std::uint32_t subject_in(std::uint32_t row, std::uint32_t name, std::uint32_t group) {
        std::uint32_t subject = name;
        if (range_.options.by != nullptr) {
            const std::uint64_t key = std::uint64_t{group} << 32U | name;
            subject = subjects_.find_or_add(key, [&](std::uint32_t other) { return subject_keys_[other] == key; });
            subject_keys_.resize(subjects_.size(), key);
        }
        if (subject == first_rows_.size()) {
            first_rows_.push_back(row);
        }
        return subject;
    }

    void read_row(std::uint32_t row, std::uint32_t group) {
        const std::uint32_t column = variable_.columns.front();
        const auto is_blank = [&](std::uint32_t key) { return sheet_.is_blank(row, key); };
        const bool lacks_subject = !roles_.subject.empty() && std::ranges::all_of(roles_.subject, is_blank);
        if (lacks_subject || (roles_.rater && is_blank(*roles_.rater))) {
            if (!range_.rating(row, column).is_blank()) {
                refuse_data(sheet_.place(row, lacks_subject ? roles_.subject.front() : *roles_.rater),
                            tr("A rating needs its subject and its rater. Fill in this cell."));
            }
            return;
        }
        std::uint32_t rater = roles_.rater ? raters_.rater_in(sheet_, row, *roles_.rater) : 0;
        if (rater == RaterNumbers::left_out) {
            return;
        }
        const std::uint32_t subject = subject_in(
            row, roles_.subject.empty() ? next_turn(rater) : names_.number_of(sheet_, row, roles_.subject), group);
        if (!roles_.rater && (rater = next_turn(subject)) == reading_.rater_names.size()) {
            raters_.add(tr("Rater {0}", rater + 1), sheet_.row_place(row));
        }
        if (const std::uint32_t category = tabulator_.category_of_raw(sheet_.raw(row, column), row, column);
            category != Tabulator::not_rated) {
            ratings_.push_back({subject, rater, row, category});
        }
    }

    void require_equally_many_rows() const {
        if (roles_.subject.empty() && std::ranges::adjacent_find(turns_, std::not_equal_to<>()) != turns_.end()) {
            const auto [fewest, most] = std::ranges::minmax(turns_);
            refuse_data({}, tr("To pair the rows in their order, all raters need equally many, but they have {0} to "
                               "{1}. Name the subject's column with \"subject\".",
                               fewest, most));
        }
    }

    /// As a column headed Consensus is refused beside ratings.
    void refuse_verdict_as_rater() const {
        constexpr std::size_t largest_panel = 100;
        const std::vector<Text>& names = reading_.rater_names;
        if (range_.options.raters != nullptr || range_.options.reference != nullptr || names.size() < 3 ||
            names.size() > largest_panel) {
            return;
        }
        for (const Text& name : names) {
            const Heading heading(name.in(Language::english));
            if (heading.size() <= 2 && heading.mentions({Hint::verdict, Hint::standard}) &&
                !numbered_stem(heading.key())) {
                refuse_data({},
                            tr("{0} seems to be no rater. Name it as the gold standard with \"reference\", or choose "
                               "the raters with \"raters\".",
                               in_quotes(heading.written())),
                            {{"reference", heading.written()}});
            }
        }
    }

    /// The standard stands in a column, beside every rating of its subject.
    void add_standard() {
        const std::uint32_t column = *variable_.reference;
        reading_.reference = raters_.add(Text(range_.heading(column).written()));
        for (const LongRating& one : std::vector(ratings_)) {
            if (const std::uint32_t category = tabulator_.category_of_raw(sheet_.raw(one.row, column), one.row, column);
                category != Tabulator::not_rated) {
                ratings_.push_back({one.subject, *reading_.reference, one.row, category});
            }
        }
    }

    [[nodiscard]] Text subject_at(std::uint32_t row) const {
        return in_quotes(subject_name(sheet_, row, roles_.subject));
    }

    [[noreturn]] void refuse_conflict(const LongRating& earlier, const LongRating& later, std::uint32_t column) const {
        const bool is_spelled_alike =
            same_name(subject_name(sheet_, earlier.row, roles_.subject),
                      subject_name(sheet_, later.row, roles_.subject), true) &&
            same_name(sheet_.written(earlier.row, *roles_.rater), sheet_.written(later.row, *roles_.rater), true);
        Cure cure{{is_spelled_alike ? "repeats" : "case", is_spelled_alike ? "last" : "1"}};
        if (const auto keys = is_spelled_alike
                                  ? find_keys(range_, without(range_.columns, variable_.columns), {{}, roles_.rater})
                                  : std::nullopt;
            keys && keys->subject.size() > roles_.subject.size()) {
            cure = {{"subject", option_text(range_, keys->subject)}};
        } else if (is_spelled_alike && 10 * first_rows_.size() * reading_.rater_names.size() < 8 * ratings_.size()) {
            // So many repeats are rounds or variables, and no corrections.
            cure.clear();
        }
        refuse_data(sheet_.row_place(later.row),
                    tr("{0} rated subject {1} twice: {2} here and {3} in row {4}.",
                       in_quotes(reading_.rater_names[later.rater].in(Language::english)), subject_at(later.row),
                       in_quotes(sheet_.written(later.row, column)), in_quotes(sheet_.written(earlier.row, column)),
                       earlier.row + 1) +
                        " " +
                        (is_spelled_alike ? tr("Keep one, or set rounds or variables apart with \"by\".")
                                          : tr("If letter case tells the names apart, add \"case\";TRUE.")),
                    cure);
    }

    /// Of the ratings that one rater gave one subject, the one that counts.
    const LongRating& only_rating(std::span<const LongRating> same) {
        const bool is_standard = variable_.reference && same.front().rater == reading_.reference;
        const std::uint32_t column = is_standard ? *variable_.reference : variable_.columns.front();
        const auto is_same_name = [&](const LongRating& one) {
            // Keys such as "aX" and "Ax" may be two subjects that were rated alike.
            return std::ranges::all_of(roles_.subject, [&](std::uint32_t key) {
                return sheet_.raw(one.row, key) == sheet_.raw(same.front().row, key) ||
                       same_name(sheet_.written(one.row, key), sheet_.written(same.front().row, key), true);
            });
        };
        for (const LongRating& one : same.subspan(1)) {
            const bool is_exact = range_.rating(one.row, column) == range_.rating(same.front().row, column);
            if ((!is_exact && range_.options.repeats == Repeats::refuse) || (!is_standard && !is_same_name(one))) {
                refuse_conflict(same.front(), one, column);
            }
            (is_exact ? exact_repeats_ : other_repeats_) += is_standard ? 0 : 1;
        }
        return range_.options.repeats == Repeats::last ? same.back() : same.front();
    }

    void fill_sample() {
        ratings_ = in_order(ratings_, first_rows_.size());
        Sample& sample = reading_.sample = Sample(0, reading_.rater_names.size());
        sample.reserve(first_rows_.size(), ratings_.size());
        for (auto one = ratings_.begin(); one != ratings_.end();) {
            const auto next = std::find_if(one + 1, ratings_.end(), [&](const LongRating& other) {
                return other.subject != one->subject || other.rater != one->rater;
            });
            sample.add({(next == one + 1 ? *one : only_rating({one, next})).category, one->rater});
            if (next == ratings_.end() || next->subject != one->subject) {
                sample.end_row();
                reading_.sheet_rows.push_back(first_rows_[one->subject]);
            }
            one = next;
        }
        if (exact_repeats_ > 0) {
            reading_.notes.push_back(tr("Exact repeats, counted once: {0}.", exact_repeats_));
        }
        if (other_repeats_ > 0) {
            reading_.notes.push_back(tr("Other repeats, of which one counts: {0}.", other_repeats_));
        }
    }

    const Range& range_;
    const LabelView& sheet_;
    const Roles& roles_;
    const Variable& variable_;
    Reading& reading_;
    Tabulator tabulator_;
    RaterNumbers raters_;
    NameIndex names_;
    KeyIndex subjects_;
    std::vector<std::uint64_t> subject_keys_;
    Lines first_rows_; ///< by subject
    Lines turns_;
    std::vector<LongRating> ratings_;
    std::size_t exact_repeats_ = 0;
    std::size_t other_repeats_ = 0;
};

} // namespace

void tabulate_long(const Range& range, const Roles& roles, const Variable& variable, const Lines& group_of_row,
                   Reading& reading) {
    LongReader(range, roles, variable, reading).read(group_of_row);
    const bool had_reference = reading.reference.has_value();
    const std::vector<Text> idle = drop_idle_raters(reading);
    if (!idle.empty() && (range.options.raters != nullptr || had_reference != reading.reference.has_value())) {
        refuse_argument(tr("The data holds no rating by {0}. In long data, \"raters\" and \"reference\" take the "
                           "raters' names.",
                           listed(idle)));
    }
}

} // namespace agreement::inline reading
