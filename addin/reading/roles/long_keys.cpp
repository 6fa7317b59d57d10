#include "addin/reading/roles/long_keys.hpp"

#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/roles/kinds.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace agreement::inline reading {
namespace {

constexpr std::size_t most_grouped_rows = 4000;
constexpr std::size_t most_candidates = 14;
/// Some subjects may have been rated twice by one rater.
constexpr double most_repeats = 0.1;

bool can_be_key(const Range& range, std::uint32_t column) {
    const Profile& profile = range.profile(column);
    const auto rows = static_cast<double>(range.rows.size());
    if (profile.filled < 0.9 * rows || profile.holds_times ||
        (profile.is_numeric() && !profile.numbers.are_whole && !range.heading(column).names_subjects())) {
        return false;
    }
    const double different = range.different(column);
    return different >= 2 && different <= profile.filled - std::max(2.0, rows / 50);
}

bool has_rater_names(const Range& range, std::uint32_t column) {
    const Heading& heading = range.heading(column);
    const auto is_rater = [&](std::uint32_t row) {
        constexpr std::size_t longest_name = 30;
        const std::string name = range.sheet.written(row, column);
        return name.size() <= longest_name && Heading(name).mentions(Hint::rater);
    };
    return (heading.mentions(Hint::rater) && heading.size() <= 4 && !heading.mentions({Hint::rating, Hint::time})) ||
           std::ranges::all_of(spread_over(range.rows, 5), is_rater);
}

/// How much the words speak for a column as the rater, and against it as the subject.
double leaning_to_rater(const Range& range, std::uint32_t column) {
    const Heading& heading = range.heading(column);
    // A model or a method is as often what is rated.
    const bool is_thing =
        heading.key().find("model") != std::string::npos || heading.key().find("method") != std::string::npos;
    if (has_rater_names(range, column)) {
        return is_thing ? 0.2 : 1;
    }
    if (heading.mentions({Hint::variable, Hint::context})) {
        return heading.mentions(Hint::variable) ? -1 : -0.5;
    }
    // Participants rate as often as they are rated.
    if (heading.key().starts_with("participant")) {
        return 0.2;
    }
    return heading.names_subjects() ? -0.25 : 0;
}

struct Crossing {
    double by_chance =
        0; ///< the pairs of rows with one subject and rater, if the two had nothing to do with each other
    double found = 0;
    bool is_complete = false;
};

Crossing crossing_of(const Range& range, const RowGroups& subjects, std::uint32_t rater) {
    const Lines& codes = range.codes(rater);
    const auto raters = static_cast<std::size_t>(range.different(rater));
    std::vector<double> uses(range.rows.size());
    std::vector<std::size_t> latest_group(uses.size(), SIZE_MAX);
    std::vector<double> in_group(uses.size());
    Crossing crossing;
    double pairs = 0;
    double same_rater = 0;
    for (std::size_t group = 0; group < subjects.size(); ++group) {
        const auto size = static_cast<double>(subjects[group].size());
        pairs += size * (size - 1) / 2;
        for (const std::uint32_t place : subjects[group]) {
            if (const std::uint32_t code = codes[place]; code != Range::no_code) {
                in_group[code] = std::exchange(latest_group[code], group) == group ? in_group[code] + 1 : 0;
                crossing.found += in_group[code];
                same_rater += uses[code]++;
            }
        }
    }
    const auto rows = static_cast<double>(subjects.rows());
    crossing.by_chance = pairs * same_rater / (rows * (rows - 1) / 2);
    crossing.is_complete = crossing.found == 0 && subjects.rows() == subjects.size() * raters && subjects.size() >= 3;
    return crossing;
}

class KeySearch {
public:
    KeySearch(const Range& range, const Lines& columns, const Keys& given) : range_(range), columns_(columns) {
        Lines keys = those_of(columns, [&](auto column) { return can_be_key(range, column); });
        // Ratings have few labels and no telling heading, so they are the first to go.
        std::ranges::stable_sort(keys, std::greater<>(), [&](std::uint32_t column) {
            return std::tuple(leaning_to_rater(range, column) != 0,
                              range.profile(column).is_worded() && range.profile(column).mean_text_length < 40,
                              range.different(column));
        });
        keys.resize(std::min(keys.size(), most_candidates));
        std::ranges::sort(keys);
        raters_ = given.rater ? Lines{*given.rater} : keys;
        if (!given.subject.empty()) {
            try_subject(given.subject);
            return;
        }
        for (const std::uint32_t column : keys) {
            try_subject({column});
        }
        const bool is_settled =
            best_ && best_->is_headed && leaning_to_rater(range, *best_->rater) == 1 && repeats_ == 0;
        for (std::size_t i = 0; i < keys.size() && !is_settled && columns.size() > 3; ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                try_subject({keys[j], keys[i]});
            }
        }
    }

    [[nodiscard]] const std::optional<Keys>& best() const { return best_; }

private:
    void try_subject(const Lines& subject) {
        double most_subjects = 1;
        std::ranges::for_each(subject, [&](std::uint32_t column) { most_subjects *= range_.different(column); });
        const Lines raters = those_of(without(raters_, subject), [&](std::uint32_t rater) {
            return most_subjects * range_.different(rater) >= 0.8 * static_cast<double>(range_.rows.size());
        });
        if (raters.empty()) {
            return;
        }
        const RowGroups groups(range_, subject);
        const auto adds_nothing = [&](std::uint32_t column) {
            return subject.size() > 1 && range_.different(column) >= 0.9 * static_cast<double>(groups.all_groups());
        };
        if (std::ranges::any_of(subject, adds_nothing)) {
            return;
        }
        for (const std::uint32_t rater : raters) {
            const Crossing crossing = crossing_of(range_, groups, rater);
            // A second column must tell apart rows that the first leaves together, and not just part the subjects.
            const auto does_as_well = [&](std::uint32_t column) {
                const auto alone = repeats_alone_.find({column, rater});
                return alone != repeats_alone_.end() && alone->second <= 2 * crossing.found;
            };
            if (is_beyond_chance(crossing, subject, rater) && std::ranges::none_of(subject, does_as_well)) {
                if (subject.size() == 1) {
                    repeats_alone_[{subject.front(), rater}] = crossing.found;
                }
                weigh({subject, rater, {}, leaning_to_rater(range_, rater) == 1}, groups, crossing);
            }
        }
    }

    /// Two raters on a long scale may well never repeat a pair, so columns on one scale need more.
    [[nodiscard]] bool is_beyond_chance(const Crossing& crossing, const Lines& subject, std::uint32_t rater) const {
        const bool is_headed = has_rater_names(range_, rater) && !has_rater_names(range_, subject.front());
        const double least = is_headed                                                             ? 1
                             : subject.size() > 1 || share_a_scale(range_, subject.front(), rater) ? 14
                                                                                                   : 4;
        const double margin = crossing.by_chance * (1 - most_repeats) - 5 * crossing.found;
        return margin >= least * (1 - most_repeats) ||
               (crossing.is_complete && subject.size() == 1 && (least < 14 || crossing.by_chance >= 1.5));
    }

    void weigh(Keys keys, const RowGroups& groups, const Crossing& crossing) {
        constexpr std::size_t telling_columns = 40;
        const double most_agreement = groups.rows() > most_grouped_rows / 2 ? 0.95 : 1;
        Lines others = without(without(columns_, keys.subject), {*keys.rater});
        std::erase_if(others, [&](std::uint32_t column) {
            return holds_times(range_.profile(column)) ||
                   (others.size() > 1 && holds_free_text(range_.profile(column)));
        });
        bool has_ratings = others.size() == 1;
        for (const std::uint32_t column : spread_over(others, telling_columns)) {
            const Likeness likeness = groups.likeness(column);
            // What describes a subject or a rater is the same in its rows, but for slips.
            if (((!likeness.is_perfect && likeness.exact < most_agreement) || others.size() == 1) &&
                likeness.pairs > 0) {
                has_ratings = true;
                keys.likeness = likeness.z > keys.likeness.z ? likeness : keys.likeness;
            }
        }
        const bool has_more_subjects = static_cast<double>(groups.all_groups()) >= range_.different(*keys.rater);
        double merit = std::min(keys.likeness.value, keys.likeness.z / 6) + leaning_to_rater(range_, *keys.rater) +
                       (has_more_subjects ? 0.35 : 0) - 2 * crossing.found / crossing.by_chance -
                       (crossing.found > 0 ? 0.05 : 0) -
                       0.3 * static_cast<double>(groups.size()) / static_cast<double>(groups.rows());
        for (const std::uint32_t column : keys.subject) {
            // Of columns that part the rows alike, the headed and the short one is the name.
            merit -= std::max(leaning_to_rater(range_, column), -0.1) + 0.15 +
                     1e-4 * std::min(range_.profile(column).mean_text_length, 100.0);
        }
        if (has_ratings && (!best_ || merit > merit_)) {
            best_ = std::move(keys);
            merit_ = merit;
            repeats_ = crossing.found;
        }
    }

    const Range& range_;
    const Lines& columns_;
    Lines raters_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, double> repeats_alone_; ///< by subject and rater
    std::optional<Keys> best_;
    double merit_ = 0;
    double repeats_ = 0;
};

} // namespace

bool is_by_row(const Range& range, const Grid* option) {
    if (option == nullptr || option->cells.size() != 1 || word_in(*option, {}) != by_row_word) {
        return false;
    }
    return columns_named(range, name_written(range, std::string(by_row_word))).empty();
}

RowGroups::RowGroups(const Range& range, const Lines& columns) : range_(range) {
    Lines groups = range.codes(columns.front());
    for (const std::uint32_t column : std::span(columns).subspan(1)) {
        KeyIndex index;
        std::vector<std::uint64_t> pairs;
        for (std::size_t place = 0; const std::uint32_t code : range.codes(column)) {
            const std::uint64_t pair = std::uint64_t{groups[place]} << 32U | code;
            groups[place++] = index.find_or_add(pair, [&](std::uint32_t other) { return pairs[other] == pair; });
            pairs.resize(index.size(), pair);
        }
    }
    Lines sizes(groups.size());
    for (const std::uint32_t group : groups) {
        if (group != Range::no_code) {
            all_groups_ += sizes[group]++ == 0 ? 1U : 0U;
        }
    }
    for (std::size_t group = 0; group < all_groups_ && (starts_.back() < most_grouped_rows || group < 3); ++group) {
        starts_.push_back(starts_.back() + sizes[group]);
    }
    places_.resize(starts_.back());
    Lines next = starts_;
    for (std::uint32_t place = 0; place < groups.size(); ++place) {
        if (groups[place] < size()) {
            places_[next[groups[place]]++] = place;
        }
    }
}

Likeness RowGroups::likeness(std::uint32_t column) const {
    constexpr std::size_t fully_paired = 6;
    // Rows are taken in strides, since the neighbours in a sorted sheet are alike.
    constexpr std::size_t prime_stride = 1'000'003;
    const bool is_prose = range_.profile(column).is_worded() && !range_.profile(column).is_listed;
    PairCollector collector;
    std::vector<Cell> cells;
    for (std::size_t group = 0; group < size(); ++group) {
        const auto places = (*this)[group];
        cells.clear();
        for (std::size_t i = 0; i < std::min(places.size(), most_grouped_rows); ++i) {
            const std::uint32_t row = range_.rows[places[i * prime_stride % places.size()]];
            cells.push_back(is_prose ? range_.sheet.raw(row, column) : range_.rating(row, column));
        }
        std::erase(cells, Cell());
        for (std::size_t i = 1; i < cells.size(); ++i) {
            for (std::size_t j = cells.size() <= fully_paired ? 0 : i - 1; j < i; ++j) {
                collector.add(cells[j], cells[i]);
            }
        }
    }
    return collector.likeness();
}

std::optional<Keys> find_keys(const Range& range, const Lines& columns, const Keys& given) {
    return KeySearch(range, columns, given).best();
}

std::optional<Keys> find_repeated_subjects(const Range& range, const Lines& columns) {
    constexpr std::size_t fewest_subjects = 10;
    constexpr double least_agreement = 0.3;
    std::optional<Keys> best;
    for (const std::uint32_t column : columns) {
        const bool is_name = range.profile(column).is_worded() || range.heading(column).names_subjects();
        if (!is_name || !can_be_key(range, column) || range.different(column) < fewest_subjects) {
            continue;
        }
        const RowGroups groups(range, {column});
        const std::size_t usual = (groups.rows() + groups.size() / 2) / groups.size();
        std::size_t regular = 0;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            regular += groups[group].size() == usual ? 1U : 0U;
        }
        for (const std::uint32_t other :
             usual >= 2 && 5 * regular >= 4 * groups.size() ? without(columns, {column}) : Lines()) {
            const Likeness likeness = holds_free_text(range.profile(other)) ? Likeness() : groups.likeness(other);
            if (!likeness.is_perfect && likeness.is_beyond_chance() &&
                likeness.value > (best ? best->likeness.value : least_agreement)) {
                best = Keys{{column}, std::nullopt, likeness};
            }
        }
    }
    return best;
}

std::optional<Keys> headed_keys(const Range& range, const Lines& columns) {
    const auto headed = [&](auto test) {
        return those_of(columns, [&](auto column) { return test(range.heading(column)); });
    };
    Lines subjects = headed([](const Heading& heading) { return heading.names_subjects(); });
    Lines raters = headed([](const Heading& heading) { return heading.mentions(Hint::rater); });
    const Lines ratings = without(
        headed([](const Heading& heading) { return heading.mentions(Hint::rating) && !heading.names_subjects(); }),
        raters);
    if (subjects.size() > 1) {
        // Exports often number their own rows beside the subjects.
        std::erase_if(subjects,
                      [&](std::uint32_t column) { return range.different(column) == range.profile(column).filled; });
    }
    // Of three columns, two headings settle it.
    if (const Lines rest = without(without(without(columns, subjects), raters), ratings);
        rest.size() == 1 && columns.size() == 3) {
        subjects = subjects.empty() ? rest : subjects;
        raters = raters.empty() && subjects != rest ? rest : raters;
    }
    return subjects.size() == 1 && raters.size() == 1 ? std::optional(Keys{subjects, raters.front(), {}, true})
                                                      : std::nullopt;
}

} // namespace agreement::inline reading
