#include "addin/reading/roles/likeness.hpp"

#include "addin/cells/scale.hpp"
#include "addin/reading/rules/labels.hpp"
#include "core/coefficients/lin.hpp"

#include <algorithm>
#include <unordered_set>

namespace agreement::inline reading {
namespace {

/// Minus the logarithm of a chance that is too small to put down to luck.
constexpr double too_surprising = 9;
/// A rater may have a label or two of their own.
constexpr double most_foreign_share = 0.25;
constexpr std::size_t most_pairs = 3000;

/// The labels of one column that another lacks.
struct Foreign {
    double share = 0; ///< of the cells
    double surprise = 0;
};

Foreign foreign_labels(const Profile& own, const Profile& other, const Lexicon& lexicon) {
    const auto shares_a_code = [&](Cell label) {
        return std::ranges::any_of(other.tallies, [&](const Tally& tally) {
            return std::ranges::find_first_of(codes_of(label, lexicon), codes_of(tally.label, lexicon)) !=
                   codes_of(label, lexicon).end();
        });
    };
    const auto has_twin = [&](Cell label) {
        return is_short_scale(own) && std::ranges::any_of(other.tallies, [&](const Tally& tally) {
                   return is_short_form(lexicon, label, tally.label) || is_short_form(lexicon, tally.label, label);
               });
    };
    const auto has_codes = [&](const Tally& tally) { return codes_of(tally.label, lexicon).size() > 1; };
    const bool by_codes = std::ranges::any_of(own.tallies, has_codes) || std::ranges::any_of(other.tallies, has_codes);
    double cells = 0;
    double labels = 0;
    for (const Tally& tally : own.tallies) {
        if (by_codes ? !shares_a_code(tally.label) : other.count_of(tally.label) == 0 && !has_twin(tally.label)) {
            cells += tally.count;
            ++labels;
        }
    }
    // That each further use of such a label fell in this column too, and that there are so many of them.
    double surprise = (cells - labels) * std::log((own.filled + other.filled) / own.filled);
    const auto used_once = static_cast<double>(std::ranges::count(other.tallies, 1.0, &Tally::count));
    if (const double expected = own.filled * (used_once + 1) / (other.filled + 1); labels > expected) {
        surprise += labels * std::log(labels / expected) - labels + expected;
    }
    return {cells / own.filled, surprise};
}

enum class Scales : std::uint8_t { alike, unlike, apart };

Scales compare_labels(const Profile& one, const Profile& other, const Lexicon& lexicon) {
    const Foreign first = foreign_labels(one, other, lexicon);
    const Foreign second = foreign_labels(other, one, lexicon);
    const bool share_none = first.share == 1;
    const bool is_unlike =
        std::max(first.share, second.share) > most_foreign_share && first.surprise + second.surprise > too_surprising;
    return share_none ? Scales::apart : is_unlike ? Scales::unlike : Scales::alike;
}

struct Spread {
    double count;
    double centre;
    double width;
};

Spread plain_spread(const Numbers& numbers) {
    return {numbers.count, numbers.mean(), std::sqrt(numbers.variance())};
}

/// From the middle of the numbers, since one slip or a code for "not rated" throws their mean far off.
Spread robust_spread(const Range& range, std::uint32_t column) {
    constexpr double tail = 0.16;
    std::vector<double> numbers;
    for (const Cell cell : range.sample(column)) {
        if (cell.is_number() && (std::abs(cell.number()) <= 1 || !is_customary_missing_code(cell))) {
            numbers.push_back(cell.number());
        }
    }
    if (numbers.size() < 3) {
        return plain_spread(range.profile(column).numbers);
    }
    std::ranges::sort(numbers);
    const auto cut = std::max<std::size_t>(static_cast<std::size_t>(tail * static_cast<double>(numbers.size())),
                                           numbers.size() < 5 ? 0 : 1);
    return {range.profile(column).numbers.count, numbers[numbers.size() / 2],
            (numbers[numbers.size() - 1 - cut] - numbers[cut]) / 2};
}

/// By level and spread. Few numbers must differ more, and a rater may well be stricter than another.
Scales compare_spreads(const Spread& one, const Spread& other, bool are_whole) {
    const double fewest = std::min(one.count, other.count);
    const double least = are_whole ? 0.5 : 0.01 * std::min(std::abs(one.centre), std::abs(other.centre));
    const double width = std::hypot(std::sqrt(one.count) * one.width, std::sqrt(other.count) * other.width) /
                         std::sqrt(one.count + other.count);
    const double shift = std::abs(one.centre - other.centre) / std::max(width, least);
    const double stretch =
        fewest < 5 ? 1 : std::max(one.width, other.width) / std::max(std::min(one.width, other.width), least);
    const double excess = std::max(shift / (1.5 + 20 / std::max(fewest, 5.0)), stretch / (2.5 + 40 / fewest));
    return excess > 3 ? Scales::apart : excess > 1 ? Scales::unlike : Scales::alike;
}

Scales compare_numbers(const Range& range, std::uint32_t one, std::uint32_t other) {
    const Numbers& first = range.profile(one).numbers;
    const Numbers& second = range.profile(other).numbers;
    const bool are_whole = first.are_whole && second.are_whole;
    const Scales plain = compare_spreads(plain_spread(first), plain_spread(second), are_whole);
    return plain == Scales::alike
               ? plain
               : std::min(plain, compare_spreads(robust_spread(range, one), robust_spread(range, other), are_whole));
}

/// "Rater 1" and "Rater 2".
bool are_headed_alike(const Heading& one, const Heading& other) {
    return one.mentions(Hint::rater) && numbered_stem(one.key()) &&
           numbered_stem(one.key()) == numbered_stem(other.key());
}

/// Words that are too many to list are ratings if two columns often hold the same, without being copies.
bool often_hold_the_same(const Range& range, std::uint32_t one, std::uint32_t other) {
    constexpr std::size_t telling_rows = 60;
    constexpr double longest_label = 80;
    if (range.profile(one).mean_text_length > longest_label || range.profile(other).mean_text_length > longest_label) {
        return false;
    }
    const Lines& sampled = range.sampled_rows();
    std::size_t both = 0;
    std::size_t same = 0;
    for (std::size_t i = 0; i < sampled.size() && both < telling_rows; ++i) {
        const Cell first = range.sheet.raw(sampled[i], one);
        const Cell second = range.sheet.raw(sampled[i], other);
        both += first.is_blank() || second.is_blank() ? 0U : 1U;
        same += !first.is_blank() && range.sheet.are_same(first, second) ? 1U : 0U;
    }
    return 10 * same > both && (same < both || 2 * range.profile(one).different < range.profile(one).filled);
}

bool is_mostly_declared(const Range& range, const Profile& profile) {
    double declared = 0;
    for (const Tally& tally : profile.tallies) {
        declared +=
            range.declared.place_of(as_shown(codes_of(tally.label, range.sheet.lexicon()).front())) ? tally.count : 0;
    }
    return 2 * declared > profile.filled;
}

} // namespace

Likeness PairCollector::likeness() const {
    KeyIndex index;
    std::vector<Cell> labels;
    std::vector<std::array<double, 2>> margins;
    Moments moments;
    double equal = 0;
    for (const auto& [one, other] : pairs_) {
        for (std::size_t side = 0; const Cell cell : {one, other}) {
            const std::uint32_t k = index.find_or_add(cell.bits(), [&](std::uint32_t i) { return labels[i] == cell; });
            if (k == labels.size()) {
                labels.push_back(cell);
                margins.emplace_back();
            }
            ++margins[k][side++];
        }
        equal += one == other ? 1 : 0;
        if (one.is_number() && other.is_number()) {
            moments.add(one.number(), other.number(), 1);
        }
    }
    const auto n = static_cast<double>(pairs_.size());
    double chance = 0;
    for (const auto& [first, second] : margins) {
        chance += first * second / (n * n);
    }
    Likeness likeness{.pairs = n, .is_perfect = n > 0 && equal == n};
    if (n > 0 && chance < 1) {
        likeness.value = likeness.exact = (equal / n - chance) / (1 - chance);
        likeness.z = likeness.exact * std::sqrt(n * std::min((1 - chance) / std::max(chance, 1 / n), 4.0));
    }
    if (const double r = moments.correlation(); 2 * moments.subjects > n && r > likeness.value) {
        likeness.value = r;
        likeness.z =
            std::max(likeness.z, std::atanh(std::min(r, 0.999)) * std::sqrt(std::max(moments.subjects - 3, 0.0)));
    }
    return likeness;
}

Likeness likeness_within_rows(const Range& range, const Lines& columns) {
    const std::size_t rows = range.sampled_rows().size();
    PairCollector collector;
    std::vector<Cell> ratings;
    for (std::size_t i = 0; i < rows; ++i) {
        ratings.clear();
        for (const std::uint32_t column : columns) {
            if (const Cell cell = range.sample(column)[i]; !cell.is_blank()) {
                ratings.push_back(cell);
            }
        }
        // From row to row other cells are paired, so that the order of the columns hardly matters.
        const std::size_t count = ratings.size();
        for (std::size_t j = 0; j + 1 < count && j * rows < most_pairs; ++j) {
            collector.add(ratings[(i + j) % count], ratings[(i + j + 1 + i / count % (count - 1)) % count]);
        }
    }
    return collector.likeness();
}

Likeness likeness_with(const Range& range, std::uint32_t column, const Lines& others) {
    PairCollector collector;
    const std::vector<Cell>& own = range.sample(column);
    for (std::size_t i = 0; i < own.size(); ++i) {
        for (std::size_t j = 0; j < others.size() && !own[i].is_blank(); ++j) {
            if (const Cell other = range.sample(others[(i + j) % others.size()])[i]; !other.is_blank()) {
                collector.add(own[i], other);
                break;
            }
        }
    }
    return collector.likeness();
}

Likeness likeness_within_columns(const Range& range, const Lines& columns) {
    PairCollector collector;
    for (const std::uint32_t column : columns) {
        Cell previous;
        std::size_t pairs = 0;
        for (const Cell cell : range.sample(column)) {
            if (!cell.is_blank() && pairs++ * columns.size() < most_pairs + columns.size()) {
                collector.add(std::exchange(previous, cell), cell);
            }
        }
    }
    return collector.likeness();
}

bool is_short_scale(const Profile& profile) {
    constexpr double most_levels = 12;
    return profile.is_listed && profile.different <= most_levels && 2 * profile.different <= profile.filled;
}

bool lies_within(const Range& range, const Lines& columns, const Lines& scale) {
    std::unordered_set<std::uint64_t> pool;
    Numbers numbers;
    for (const std::uint32_t column : scale) {
        const Profile& profile = range.profile(column);
        std::ranges::transform(profile.tallies, std::inserter(pool, pool.end()),
                               [](const Tally& tally) { return tally.label.bits(); });
        if (profile.is_numeric()) {
            numbers.add(profile.numbers.lowest);
            numbers.add(profile.numbers.highest);
            numbers.are_whole &= profile.numbers.are_whole;
        }
    }
    return std::ranges::all_of(columns, [&](std::uint32_t column) {
        const Profile& profile = range.profile(column);
        double within = 0;
        for (const auto& [label, count, row] : profile.tallies) {
            const bool is_between = numbers.covers(label.number()) && (label.is_whole() || !numbers.are_whole);
            within += pool.contains(label.bits()) || is_between ? count : 0;
        }
        return 2 * within >= profile.filled;
    });
}

bool share_a_scale(const Range& range, std::uint32_t one, std::uint32_t other) {
    const Profile& first = range.profile(one);
    const Profile& second = range.profile(other);
    if (is_mostly_declared(range, first) || is_mostly_declared(range, second)) {
        return is_mostly_declared(range, first) && is_mostly_declared(range, second);
    }
    const bool are_listed = first.is_listed && second.is_listed;
    const bool are_numbers = first.is_numeric() && second.is_numeric();
    if (!are_listed && !are_numbers) {
        return first.is_worded() && second.is_worded() && often_hold_the_same(range, one, other);
    }
    Scales scales = are_numbers ? compare_numbers(range, one, other) : Scales::alike;
    if (!are_numbers || (are_listed && (is_short_scale(first) || is_short_scale(second)))) {
        constexpr double telling_cells = 20;
        const Scales labels = compare_labels(first, second, range.sheet.lexicon());
        const bool is_telling = first.filled + second.filled >= telling_cells;
        // A code for "not rated" throws level and spread far off.
        scales = !are_numbers              ? labels
                 : labels == Scales::apart ? std::max(scales, is_telling ? Scales::unlike : Scales::alike)
                 : is_short_scale(first) && is_short_scale(second) ? labels
                                                                   : std::max(labels, scales);
    }
    if (scales == Scales::alike ||
        (scales == Scales::unlike &&
         (range.options.layout_is_given || are_headed_alike(range.heading(one), range.heading(other))))) {
        return true;
    }
    constexpr double close_correlation = 0.6;
    const Likeness likeness = are_numbers || scales == Scales::unlike ? likeness_with(range, one, {other}) : Likeness();
    return likeness.is_beyond_chance() &&
           (likeness.exact >= 0.2 || (scales == Scales::unlike && likeness.value >= close_correlation));
}

} // namespace agreement::inline reading
