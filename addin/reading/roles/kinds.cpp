#include "addin/reading/roles/kinds.hpp"

#include "addin/reading/roles/likeness.hpp"

#include <boost/math/special_functions/binomial.hpp>

#include <algorithm>
#include <unordered_map>

namespace agreement::inline reading {
namespace {

/// Names may hold a slip or a subject that was entered twice.
constexpr double share_of_different_names = 0.9;
constexpr double longest_name = 40;

bool seldom_repeats(const Range& range, std::uint32_t column) {
    const Profile& profile = range.profile(column);
    const double least = share_of_different_names * profile.filled;
    const bool has_room = !profile.is_numeric() || !profile.numbers.are_whole || profile.numbers.span() + 1 >= least;
    return has_room && range.different(column) >= least;
}

/// The chance that a rater like the others would use so many different labels.
double chance_of_its_variety(const Range& range, std::uint32_t column, const Lines& others) {
    std::unordered_map<std::uint64_t, double> pool;
    double repeats = 0;
    double pairs = 0;
    double cells = 0;
    for (const std::uint32_t other : spread_over(others, 20)) {
        const Profile& profile = range.profile(other);
        if (!profile.is_listed) {
            return 1;
        }
        for (const Tally& tally : profile.tallies) {
            pool[tally.label.bits()] += tally.count;
            repeats += tally.count * (tally.count - 1);
        }
        pairs += profile.filled * (profile.filled - 1);
        cells += profile.filled;
    }
    const auto used_once =
        static_cast<double>(std::ranges::count_if(pool, [](const auto& entry) { return entry.second == 1; }));
    const double novelty = (used_once + 1) / (cells + 1);
    const double repeating = repeats / (pairs + 2);
    double chance = 1;
    for (int seen = 1; seen < range.different(column) && chance > 0; ++seen) {
        chance *= std::max(1 - seen * repeating, novelty);
    }
    // And so many that nobody else uses.
    const std::vector<Tally>& own = range.profile(column).tallies;
    const auto foreign = static_cast<unsigned>(
        std::ranges::count_if(own, [&](const Tally& tally) { return !pool.contains(tally.label.bits()); }));
    return std::min(chance, boost::math::binomial_coefficient<double>(static_cast<unsigned>(own.size()), foreign) *
                                std::pow(novelty, foreign));
}

/// A, B, C and so on, each once.
bool is_lettering(const Range& range, std::uint32_t column) {
    constexpr double shortest_lettering = 5;
    const Profile& profile = range.profile(column);
    return profile.is_listed && profile.different == profile.filled && profile.filled >= shortest_lettering &&
           std::ranges::all_of(profile.tallies, [&](const Tally& tally) {
               const std::string_view letter = range.sheet.lexicon().folded(tally.label);
               return letter.size() == 1 && letter[0] >= 'a' && letter[0] - 'a' < profile.filled;
           });
}

enum class Verdict : std::uint8_t { rater, doubtful, names };

/// For a column that is on one scale with others, which subject numbers may be by chance.
Verdict judge_as_names(const Range& range, std::uint32_t column, const Lines& scale) {
    constexpr double long_numbering = 12;
    constexpr double whole_by_design = 8;
    constexpr double hardly = 1e-3;
    constexpr double never = 1e-5;
    const Profile& profile = range.profile(column);
    const Heading& heading = range.heading(column);
    const bool numbers_rows = is_numbering(range, column);
    const bool is_bare_corner = range.header && heading.empty() && numbers_rows;
    const bool is_headed = (heading.names_subjects() || is_bare_corner) && scale.size() > 2;
    const Lines others = without(scale, {column});
    const auto has_decimals = [&](std::uint32_t one) { return !range.profile(one).numbers.are_whole; };
    const bool is_measured =
        has_decimals(column) && (range.options.measurements || std::ranges::any_of(others, has_decimals));
    const bool has_gaps = profile.filled < share_of_different_names * static_cast<double>(range.rows.size());
    if (is_headed && profile.spellings == profile.filled) {
        return Verdict::names;
    }
    if (heading.mentions(Hint::rater) || profile.filled < 3 ||
        (!numbers_rows && (is_measured || (has_gaps && !is_headed) || !seldom_repeats(range, column)))) {
        return Verdict::rater;
    }
    const auto own_labels = std::ranges::count_if(profile.tallies, [&](const Tally& tally) {
        return std::ranges::none_of(spread_over(others, 20),
                                    [&](auto other) { return range.profile(other).count_of(tally.label) > 0; });
    });
    if (is_lettering(range, column) && others.size() > 1 && own_labels > 2) {
        return Verdict::names;
    }
    // Every rater's ranks are a numbering too.
    const auto is_ranks = [&](std::uint32_t other) {
        return range.profile(other).numbers.mean() == profile.numbers.mean() &&
               range.profile(other).numbers.variance() <= profile.numbers.variance();
    };
    if (numbers_rows && std::ranges::all_of(others, is_ranks)) {
        return Verdict::rater;
    }
    const auto overlaps = [&](std::uint32_t other) {
        const Numbers& theirs = range.profile(other).numbers;
        return theirs.lowest <= profile.numbers.highest && profile.numbers.lowest <= theirs.highest;
    };
    const bool stands_out = std::ranges::none_of(others, overlaps) ||
                            (std::ranges::all_of(others, has_decimals) && profile.filled >= whole_by_design);
    const double chance = chance_of_its_variety(range, column, others);
    const bool starts_at_one = numbers_rows && (profile.numbers.lowest == 0 || profile.numbers.lowest == 1);
    if (is_headed || (numbers_rows && (profile.filled >= long_numbering || stands_out ||
                                       (chance < hardly && scale.size() > 2 && own_labels > 2)))) {
        return Verdict::names;
    }
    const auto is_much_wider = [&](std::uint32_t other) {
        return range.profile(other).numbers.span() > 2 * profile.numbers.span();
    };
    if (numbers_rows && std::ranges::all_of(others, is_much_wider)) {
        return Verdict::doubtful;
    }
    if ((chance >= hardly && !starts_at_one) ||
        (!starts_at_one && profile.is_numeric() &&
         ((range.options.measurements && !numbers_rows) || likeness_with(range, column, others).is_substantial()))) {
        return Verdict::rater;
    }
    return chance < (profile.is_numeric() ? never : hardly / 5) && scale.size() > 2 ? Verdict::names
                                                                                    : Verdict::doubtful;
}

/// Two columns tell little if they hold few ratings. And raters who hardly agree may each favour other levels: beside
/// nothing else, one such column is no sign of a second variable.
void join_the_main_scale(const Range& range, std::vector<Lines>& scales) {
    constexpr double few_ratings = 12;
    if (scales.size() < 2) {
        return;
    }
    std::swap(scales.front(), *std::ranges::max_element(scales, {}, &Lines::size));
    Lines& main = scales.front();
    const auto is_of_ratings = [&](const Lines& scale) {
        return scale.size() > 1 || is_short_scale(range.profile(scale.front()));
    };
    const bool is_one_of_two = std::ranges::count_if(scales, is_of_ratings) == 2 &&
                               (main.size() == 1 || !likeness_within_rows(range, main).is_substantial());
    for (Lines& scale : std::span(scales).subspan(1)) {
        const auto [fewer, more] =
            std::minmax({range.profile(scale.front()).different, range.profile(main.front()).different});
        const bool is_mild = is_one_of_two && scale.size() == 1 && is_of_ratings(scale) && is_of_ratings(main) &&
                             (fewer == 1 || more <= 2 * fewer);
        const bool is_sparse =
            std::ranges::all_of(scale, [&](auto column) { return range.profile(column).filled < few_ratings; });
        if ((is_sparse || is_mild) &&
            (lies_within(range, scale, main) || (is_mild && lies_within(range, main, scale)))) {
            main.insert(main.end(), scale.begin(), scale.end());
            scale.clear();
        }
    }
    std::erase(scales, Lines());
}

/// Each column joins the scale that it shares with most of its first members. The fullest columns found the scales,
/// so the order of the range doesn't matter.
std::vector<Lines> group_by_scale(const Range& range, Lines columns) {
    constexpr std::size_t telling_members = 3;
    constexpr std::size_t most_compared_scales = 60;
    std::ranges::sort(columns, std::greater<>(), [&](std::uint32_t column) {
        const Profile& profile = range.profile(column);
        return std::tuple(profile.filled, -profile.different, profile.numbers.sum, profile.numbers.squares,
                          -int(column));
    });
    std::vector<Lines> scales;
    for (const std::uint32_t column : columns) {
        Lines* best = nullptr;
        double best_share = 0;
        for (Lines& scale : std::span(scales).first(std::min(scales.size(), most_compared_scales))) {
            const auto members = std::span(scale).first(std::min(scale.size(), telling_members));
            const auto alike =
                std::ranges::count_if(members, [&](auto member) { return share_a_scale(range, column, member); });
            if (const double share = static_cast<double>(alike) / static_cast<double>(members.size());
                share > best_share) {
                best = &scale;
                best_share = share;
            }
        }
        (best != nullptr ? *best : scales.emplace_back()).push_back(column);
    }
    join_the_main_scale(range, scales);
    std::ranges::for_each(scales, std::ranges::sort);
    std::ranges::sort(scales);
    return scales;
}

/// Where a column goes that is on no scale with another. Null if it may still be ratings.
Lines Kinds::*kind_of_loner(const Range& range, std::uint32_t column) {
    constexpr double few_cells = 5;
    const Profile& profile = range.profile(column);
    const auto rows = static_cast<double>(range.rows.size());
    const bool is_sparse = 2 * profile.filled < rows;
    if (holds_times(profile)) {
        return &Kinds::times;
    }
    if (profile.is_worded() && !is_sparse && seldom_repeats(range, column) &&
        profile.mean_text_length <= longest_name) {
        return &Kinds::names;
    }
    // Subjects come again in each group, or for each variable.
    if (profile.is_worded() && !is_sparse && !is_short_scale(profile) && profile.mean_text_length <= longest_name &&
        (range.heading(column).names_subjects() || range.options.by != nullptr)) {
        return &Kinds::names;
    }
    if (range.heading(column).mentions(Hint::rater) && !holds_free_text(profile)) {
        return nullptr;
    }
    if (profile.is_worded()) {
        return holds_free_text(profile) || (profile.different == 1 && rows >= few_cells) ||
                       (is_sparse && 2 * profile.different > profile.filled)
                   ? &Kinds::texts
                   : nullptr;
    }
    if (is_sparse && profile.filled <= few_cells) {
        return &Kinds::texts;
    }
    const bool are_numbers = profile.numbers.are_whole || !range.options.measurements;
    const bool is_name = is_numbering(range, column) ||
                         (profile.filled >= 3 && !is_sparse && are_numbers && seldom_repeats(range, column));
    return is_name ? &Kinds::names : nullptr;
}

/// By its own cells and heading.
Lines Kinds::*plain_kind(const Range& range, std::uint32_t column) {
    const Profile& profile = range.profile(column);
    const Heading& heading = range.heading(column);
    if (profile.filled == 0) {
        return &Kinds::empty;
    }
    if (heading.is_identifier() && (heading.size() == 1 || heading.mentions(Hint::subject)) &&
        !range.options.is_tallied()) {
        return &Kinds::names;
    }
    if (profile.holds_times) {
        return &Kinds::times;
    }
    return heading.mentions(Hint::notes) && heading.size() <= 4 && profile.is_worded() && !is_short_scale(profile)
               ? &Kinds::texts
               : nullptr;
}

} // namespace

Lines Kinds::possible_ratings() const {
    Lines all;
    for (const Lines& scale : scales) {
        all.insert(all.end(), scale.begin(), scale.end());
    }
    std::ranges::sort(all);
    return all;
}

bool is_numbering(const Range& range, std::uint32_t column) {
    constexpr double shortest_numbering = 5;
    constexpr double shortest_restarting = 8;
    const Profile& profile = range.profile(column);
    const Numbers& numbers = profile.numbers;
    if (profile.words() > 0 || !numbers.are_whole || numbers.span() + 1 < shortest_numbering ||
        numbers.span() >= numbers.count) {
        return false;
    }
    const auto as_often = [&](const Tally& tally) { return tally.count == profile.tallies.front().count; };
    return numbers.span() + 1 == numbers.count
               ? range.different(column) == numbers.count
               : profile.is_listed && profile.different == numbers.span() + 1 &&
                     profile.different >= shortest_restarting && std::ranges::all_of(profile.tallies, as_often);
}

bool holds_times(const Profile& profile) {
    // Calc's days from 1954 to 2119, and the seconds and milliseconds since 1970 from 2001 to 2033.
    constexpr std::array<std::pair<double, double>, 3> periods{{{2e4, 8e4}, {1e9, 2e9}, {1e12, 2e12}}};
    return profile.holds_times ||
           (profile.is_numeric() && std::ranges::any_of(periods, [&](const auto& period) {
                return profile.numbers.lowest > period.first && profile.numbers.highest < period.second;
            }));
}

bool holds_free_text(const Profile& profile) {
    constexpr double longest_label = 100;
    return profile.is_worded() && (!profile.is_listed || profile.mean_text_length > longest_label ||
                                   3 * profile.different > 2 * profile.filled);
}

Kinds sort_columns(const Range& range, const Lines& columns) {
    const auto is_settled = [&](std::uint32_t column) {
        return range.options.ids == false && column == range.columns.front();
    };
    Kinds kinds;
    const auto file_away = [&](std::uint32_t column, Lines Kinds::*kind) {
        if (kind == nullptr || is_settled(column)) {
            return false;
        }
        (kinds.*kind).push_back(column);
        return true;
    };
    kinds.scales = group_by_scale(
        range, those_of(columns, [&](auto column) { return !file_away(column, plain_kind(range, column)); }));
    const auto is_all_times = [&](const Lines& scale) {
        return std::ranges::all_of(scale, [&](auto column) { return holds_times(range.profile(column)); });
    };
    const bool has_other_scales = !std::ranges::all_of(kinds.scales, is_all_times);
    bool has_lost_a_member = false;
    for (Lines& scale : kinds.scales) {
        const Lines members = scale;
        const bool are_times = has_other_scales && is_all_times(members);
        std::erase_if(scale, [&](std::uint32_t column) {
            if (members.size() == 1 || are_times) {
                return file_away(column, kind_of_loner(range, column));
            }
            const Verdict verdict = is_settled(column) ? Verdict::rater : judge_as_names(range, column, members);
            if (verdict == Verdict::doubtful && members.size() > 2) {
                kinds.doubtful_names.push_back(column);
            }
            return verdict == Verdict::names && file_away(column, &Kinds::names);
        });
        has_lost_a_member |= !scale.empty() && scale.size() < members.size();
    }
    std::erase(kinds.scales, Lines());
    // Subject numbers may have drawn a rater away from the others.
    if (kinds.scales.size() > 1 && has_lost_a_member) {
        kinds.scales = group_by_scale(range, kinds.possible_ratings());
    }
    for (Lines* lines : {&kinds.names, &kinds.texts, &kinds.times}) {
        std::ranges::sort(*lines);
    }
    return kinds;
}

std::optional<std::uint32_t> best_names(const Range& range, const Lines& columns) {
    const auto merit = [&](std::uint32_t column) {
        const Profile& profile = range.profile(column);
        const bool can_name = profile.filled > 0 && !holds_times(profile) &&
                              (profile.is_worded() || profile.numbers.are_whole || column == range.columns.front());
        if (!can_name || 2 * profile.filled < static_cast<double>(range.rows.size())) {
            return 0;
        }
        const bool is_unique =
            (seldom_repeats(range, column) && !is_short_scale(profile)) || is_numbering(range, column);
        const bool is_headed = range.heading(column).names_subjects();
        // Leading numbers without a telling heading may as well be a rater who was not chosen.
        const bool stands_out =
            profile.is_worded() || is_headed || is_numbering(range, column) || column == range.columns.front();
        if (is_unique && stands_out) {
            return profile.mean_text_length > longest_name ? 1 : 3;
        }
        return is_headed ? 2 : 0;
    };
    std::optional<std::uint32_t> best;
    for (int best_merit = 0; const std::uint32_t column : columns) {
        if (const int own = best_merit < 3 ? merit(column) : 0; own > best_merit) {
            best = column;
            best_merit = own;
        }
    }
    return best;
}

void note_left_out(Range& range, const Kinds& kinds, const Lines& except) {
    const Lines idle = those_of(kinds.empty, [&](auto column) { return !range.heading(column).mentions(Hint::notes); });
    for (const auto& [columns, phrase] : {std::pair{&kinds.names, Phrase("Left out as names or numbers: {0}.")},
                                          std::pair{&kinds.texts, Phrase("Left out as text or remarks: {0}.")},
                                          std::pair{&kinds.times, Phrase("Left out as dates or times: {0}.")},
                                          std::pair{&idle, Phrase("Left out as empty: {0}.")}}) {
        if (const Lines left_out = without(*columns, except); !left_out.empty()) {
            range.note({}, tr(phrase, range.names_of(left_out)));
        }
    }
}

} // namespace agreement::inline reading
