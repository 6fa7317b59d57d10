#include "addin/reading/frame/header_odds.hpp"

#include "addin/cells/scale.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace agreement::inline reading {
namespace {

// How much each kind of sign multiplies the odds.
constexpr double slight = 5;
constexpr double clear = 20;
constexpr double strong = 500;
constexpr double decisive = 1e6;
/// A heading is seldom a label of its own column.
constexpr double label_as_heading = 0.01;

/// One cell of the judged row, and the column below it.
struct Spot {
    std::uint32_t column;
    Cell label;
    Profile below;
    /// The column's words occur once each, or are too many to list.
    bool is_of_names = false;
};

/// The facts that the signs are read from.
struct TopRow {
    const Range& range;
    const Lexicon& lexicon;
    std::uint32_t row;
    Lines rows_below = {};
    std::vector<Spot> spots = {};
    /// How often each word occurs below, in the columns that are not of names.
    std::unordered_map<std::uint64_t, double> uses = {};
    std::vector<Cell> labels = {};    ///< those words
    std::vector<Cell> words = {};     ///< of the row, above such columns
    std::vector<Cell> new_words = {}; ///< those of them that occur nowhere below
    std::vector<const Spot*> numbers = {};
    bool has_copies = false;
};

bool never_repeat(std::vector<Cell> labels) {
    std::ranges::sort(labels, {}, &Cell::bits);
    return std::ranges::adjacent_find(labels) == labels.end();
}

/// Blocks pasted under each other bring their header along, and those copies are no evidence against it.
void leave_out_copies(TopRow& top) {
    const Range& range = top.range;
    std::vector<Cell> own;
    for (const std::uint32_t column : range.filled_in(top.row)) {
        own.push_back(range.rating(top.row, column));
    }
    const auto is_copy = [&](std::uint32_t row) {
        return std::ranges::all_of(range.columns, [&](std::uint32_t column) {
            return range.sheet.are_same(range.sheet.raw(row, column), range.sheet.raw(top.row, column));
        });
    };
    if (own.size() >= 2 && std::ranges::all_of(own, &Cell::is_text) && never_repeat(own)) {
        const Lines copies = those_of(top.rows_below, is_copy);
        top.has_copies = !copies.empty() && 2 * copies.size() < top.rows_below.size();
        top.rows_below = top.has_copies ? without(top.rows_below, copies) : top.rows_below;
    }
}

void count_words_below(TopRow& top) {
    for (const Spot& spot : top.spots) {
        for (const Tally& tally : spot.below.tallies) {
            for (const Cell code :
                 spot.below.is_worded() ? codes_of(tally.label, top.lexicon) : std::span<const Cell>()) {
                top.uses[code.bits()] += tally.count;
            }
        }
    }
    std::set<std::uint64_t> listed;
    for (Spot& spot : top.spots) {
        const auto recurs = [&](const Tally& tally) {
            return std::ranges::any_of(codes_of(tally.label, top.lexicon),
                                       [&](Cell code) { return top.uses[code.bits()] > 1; });
        };
        spot.is_of_names =
            spot.below.is_worded() && (spot.below.holds_times || std::ranges::none_of(spot.below.tallies, recurs));
        for (const Tally& tally : spot.below.tallies) {
            if (spot.below.is_worded() && !spot.is_of_names && tally.label.is_text() &&
                listed.insert(tally.label.bits()).second) {
                top.labels.push_back(tally.label);
            }
        }
    }
}

bool occurs_below(const TopRow& top, const Spot& spot) {
    if (spot.below.is_numeric()) {
        return spot.below.count_of(spot.label) > 0 && !Heading(top.lexicon.shown(spot.label)).names_a_total();
    }
    const LabelView& sheet = top.range.sheet;
    const auto holds_it = [&](std::uint32_t row) {
        return sheet.are_same(sheet.raw(row, spot.column), sheet.raw(top.row, spot.column));
    };
    const auto is_known = [&](Cell code) {
        return top.range.declared.place_of(code) || (top.uses.contains(code.bits()) && top.uses.at(code.bits()) > 0);
    };
    return std::ranges::any_of(codes_of(spot.label, top.lexicon), is_known) ||
           (!spot.below.is_listed && std::ranges::any_of(top.rows_below, holds_it));
}

TopRow survey_row(const Range& range, std::uint32_t row, Lines rows_below) {
    constexpr std::size_t telling_columns = 100;
    TopRow top{range, range.sheet.lexicon(), row, std::move(rows_below)};
    leave_out_copies(top);
    for (const std::uint32_t column : std::span(range.columns).first(std::min(range.columns.size(), telling_columns))) {
        top.spots.push_back({column, range.rating(row, column), range.profile(column, top.rows_below)});
    }
    count_words_below(top);
    for (const Spot& spot : top.spots) {
        if (spot.label.is_number() && !spot.below.is_worded()) {
            top.numbers.push_back(&spot);
        } else if (spot.label.is_text() && !spot.is_of_names) {
            top.words.push_back(spot.label);
            if (!occurs_below(top, spot)) {
                top.new_words.push_back(spot.label);
            }
        }
    }
    return top;
}

/// After Good and Turing: about the share of the cells below whose label is used once.
double chance_of_a_new_label(const TopRow& top) {
    double used_once = 1;
    double ratings = 1;
    for (const Cell label : top.labels) {
        const double uses = top.uses.at(codes_of(label, top.lexicon).front().bits());
        used_once += uses == 1 ? 1 : 0;
        ratings += uses;
    }
    return used_once / ratings;
}

/// A, B, C.
bool are_alphabet(const TopRow& top) {
    const bool has_corner =
        !top.words.empty() && top.spots.front().below.is_numeric() && top.lexicon.folded(top.words.front()).size() > 1;
    for (char letter = 'a'; const Cell word : std::span(top.words).subspan(has_corner ? 1 : 0)) {
        if (top.lexicon.folded(word) != std::string(1, letter++)) {
            return false;
        }
    }
    return top.words.size() >= (has_corner ? 3U : 2U);
}

/// Each cell that is no number above numbers, by how well it fits its column.
double by_fit_of_cells(const TopRow& top) {
    const double known_word = are_alphabet(top) && top.words.size() > 2 ? 0.5 : label_as_heading;
    double odds = 1;
    const bool has_gaps = std::ranges::any_of(top.spots, [](const Spot& spot) {
        return spot.label.is_blank() && spot.below.is_worded() && !spot.is_of_names;
    });
    std::set<std::uint64_t> seen;
    for (const Spot& spot : top.spots) {
        if (spot.label.is_blank() || spot.below.filled == 0 || (spot.label.is_number() && spot.below.is_numeric())) {
            continue;
        }
        if (occurs_below(top, spot) || spot.below.count_of(spot.label) > 0) {
            odds *= known_word;
        } else if (spot.below.is_numeric()) {
            odds *= std::min(std::max(sure_odds, 10 * spot.below.filled) / (1 + spot.below.words()), strong);
        } else if (spot.label.is_number()) {
            odds *= spot.below.numbers.count == 0 ? spot.below.filled + 1 : 1;
        } else if (spot.below.holds_times) {
            odds *= has_digit(top.lexicon.folded(spot.label)) ? 1 : clear;
        } else if (!spot.is_of_names) {
            // Raters agree on a rare label far more often than they share a heading.
            const bool is_agreed_on = !seen.insert(spot.label.bits()).second;
            odds *= is_agreed_on ? 1 / (has_gaps ? 2 * clear : 2 * slight) : 1 / chance_of_a_new_label(top);
        } else if (!spot.below.is_listed) {
            odds *= spot.below.filled / spot.below.different;
        }
    }
    return top.has_copies ? odds / slight : odds;
}

bool are_evenly_spaced(const std::vector<const Spot*>& numbers) {
    const auto step = [&](std::size_t i) { return numbers[i]->label.number() - numbers[i - 1]->label.number(); };
    for (std::size_t i = 1; i < numbers.size(); ++i) {
        if (step(i) == 0 || step(i) != step(1)) {
            return false;
        }
    }
    return numbers.size() >= 2;
}

/// Numbers above numbers: 1, 2, 3 is a likely header, and any number an unlikely one unless it lies far off.
double by_numbers(const TopRow& top) {
    Numbers all;
    for (const Spot* spot : top.numbers) {
        if (spot->below.is_numeric()) {
            all.add(spot->below.numbers.lowest);
            all.add(spot->below.numbers.highest);
        }
    }
    if (all.count == 0) {
        return 1;
    }
    const bool is_short_scale = std::ranges::all_of(top.numbers, [](const Spot* spot) {
        return spot->below.is_listed && spot->below.numbers.are_whole &&
               2 * spot->below.different <= spot->below.filled;
    });
    const double reach = (all.span() + 1) * (is_short_scale ? 1 : slight);
    const double levels = std::min(all.span() + 1, clear);
    double as_series = 1;
    double as_any = 1;
    for (const Spot* spot : top.numbers) {
        const double number = spot->label.number();
        const bool is_far = (number > all.highest + reach || number < all.lowest - reach) && spot->label.is_whole() &&
                            (top.rows_below.size() >= 3 || static_cast<double>(top.numbers.size()) >= clear);
        as_series *= all.covers(number) || (!is_far && top.numbers.size() == 2) ? levels
                     : is_far                                                   ? strong
                                                                                : slight * levels;
        as_any *= is_far ? clear : 1 / clear;
    }
    if (!are_evenly_spaced(top.numbers)) {
        return as_any;
    }
    const double first = top.numbers[0]->label.number();
    const bool counts_from_the_start = (first == 0 || first == 1) && top.numbers[1]->label.number() == first + 1;
    const double likelihood = counts_from_the_start ? 1 / (2 * clear) : 1 / (clear * strong);
    return counts_from_the_start || (top.numbers.size() > 2 && top.rows_below.size() > 1)
               ? std::max(as_any, likelihood * as_series)
               : as_any;
}

/// What stands above the subjects' names is unlike them: nothing, "Item", or a word above numbered names.
double by_corner(const TopRow& top) {
    const Spot& corner = top.spots.front();
    const Profile& names = corner.below;
    const bool are_numbering = names.is_numeric() && names.numbers.are_whole && names.filled >= slight &&
                               (!names.is_listed || 2 * names.different > names.filled);
    if (top.range.options.layout == Layout::table && corner.label.is_blank() && names.different == names.filled &&
        are_evenly_spaced(top.numbers) && !corner.is_of_names) {
        return sure_odds;
    }
    if (top.spots.size() < 3 || !(corner.is_of_names || are_numbering) || corner.label.is_number() ||
        names.filled < 2) {
        return 1;
    }
    if (corner.label.is_blank()) {
        const bool is_only_gap = std::ranges::count(top.spots, Cell(), &Spot::label) == 1 &&
                                 names.filled + 1 >= static_cast<double>(top.rows_below.size());
        const bool are_names = corner.is_of_names ||
                               (names.numbers.span() < names.filled && names.different >= names.filled) ||
                               !names.is_listed;
        return is_only_gap && are_names && are_evenly_spaced(top.numbers) ? strong : 1;
    }
    const std::string_view word = top.lexicon.folded(corner.label);
    if (Heading(top.lexicon.shown(corner.label)).names_subjects() && !familiar_rank(word)) {
        return strong * slight;
    }
    const std::string_view next = top.range.sheet.folded(top.rows_below.front(), corner.column);
    if (has_digit(word) && has_digit(next) &&
        (top.words.empty() || (numbered_stem(word) && numbered_stem(word) == numbered_stem(next)))) {
        return label_as_heading;
    }
    const Lines first_rows = spread_over(top.rows_below, 5);
    const auto is_numbered = [&](std::uint32_t row) { return has_digit(top.range.sheet.written(row, corner.column)); };
    const auto numbered = static_cast<std::size_t>(std::ranges::count_if(first_rows, is_numbered));
    return !has_digit(word) && numbered + (first_rows.size() > 3 ? 1 : 0) >= first_rows.size()
               ? (are_numbering ? slight : strong)
               : 1;
}

/// New words that belong with the labels, as "stage 4" does with "stage 1", or that are of another kind.
double by_kind_of_words(const TopRow& top) {
    if (top.new_words.empty()) {
        return 1;
    }
    const auto stem_of = [&](Cell word) { return numbered_stem(top.lexicon.folded(word)); };
    const auto is_familiar = [&](Cell word) { return familiar_rank(top.lexicon.folded(word)).has_value(); };
    const auto has_the_stem = [&, stem = stem_of(top.new_words.back())](Cell word) {
        return stem && stem_of(word) == stem;
    };
    const auto with_stem = static_cast<std::size_t>(std::ranges::count_if(top.labels, has_the_stem));
    const bool continues_numbering =
        std::ranges::all_of(top.new_words, has_the_stem) && 2 * with_stem > top.labels.size();
    const bool continues_scale =
        std::ranges::all_of(top.new_words, is_familiar) && std::ranges::any_of(top.labels, is_familiar);
    if ((continues_numbering && !are_alphabet(top)) || continues_scale) {
        return label_as_heading;
    }
    const auto names_a_role = [&](Cell word) {
        return Heading(top.lexicon.shown(word)).mentions({Hint::rater, Hint::rating});
    };
    const auto role_words = std::ranges::count_if(top.new_words, names_a_role);
    const bool are_numbered = top.new_words.size() >= 2 && never_repeat(top.new_words) && !continues_numbering &&
                              std::ranges::all_of(top.new_words, has_the_stem);
    if (are_numbered || (role_words > 0 && std::ranges::none_of(top.labels, names_a_role))) {
        return are_numbered || role_words > 1 ? strong : 2 * clear;
    }
    const auto tells_apart = [&](auto trait) {
        const auto as_the_labels = [&, usual = trait(top.labels.front())](Cell word) { return trait(word) == usual; };
        return std::ranges::all_of(top.labels, as_the_labels) && std::ranges::none_of(top.new_words, as_the_labels);
    };
    const auto is_capitalised = [&](Cell word) { return starts_with_capital(top.lexicon.shown(word)); };
    const bool differ = !top.labels.empty() && top.new_words.size() == top.words.size() &&
                        (tells_apart(is_familiar) || tells_apart(stem_of) || tells_apart(is_capitalised));
    // A handful of subjects leaves much of a scale unseen.
    const bool may_be_unseen =
        static_cast<double>(top.rows_below.size()) <= slight && top.new_words.size() == top.spots.size();
    return differ ? clear : may_be_unseen ? 0.5 : 1;
}

/// "A" and "B" above labels that are always written "a" and "b".
double by_spelling(const TopRow& top) {
    const LabelView& sheet = top.range.sheet;
    const auto is_written_below = [&](const Spot& own) {
        return std::ranges::any_of(top.spots, [&](const Spot& spot) {
            return std::ranges::any_of(top.rows_below, [&](std::uint32_t row) {
                return sheet.are_same(sheet.raw(row, spot.column), sheet.raw(top.row, own.column));
            });
        });
    };
    const bool stands_out =
        are_alphabet(top) && top.new_words.empty() && std::ranges::none_of(top.spots, is_written_below);
    return stands_out ? clear / (label_as_heading * label_as_heading) : 1;
}

/// A label or a count that the declared scale excludes.
double by_declared_scale(const TopRow& top) {
    const bool is_declared = !top.range.declared.categories().empty() && !top.range.options.is_tallied();
    return is_declared && !top.new_words.empty() && top.new_words.size() == top.words.size() ? strong : 1;
}

/// The counts of raters have one sum, and the points of a scale another.
double by_sums(const TopRow& top) {
    if (top.range.options.layout != Layout::counts || top.numbers.size() < 2) {
        return 1;
    }
    const auto sum_in = [&](std::uint32_t row) {
        double sum = 0;
        for (const Spot* spot : top.numbers) {
            const Cell count = top.range.rating(row, spot->column);
            sum += count.is_number() ? count.number() : 0;
        }
        return sum;
    };
    const double own = sum_in(top.row);
    const double usual = sum_in(top.rows_below.front());
    const auto others = std::span(top.rows_below).first(std::max<std::size_t>(top.rows_below.size() - 1, 1));
    const bool stands_out = own != usual && top.rows_below.size() >= 2 &&
                            std::ranges::all_of(others, [&](std::uint32_t row) { return sum_in(row) == usual; });
    return !stands_out || !are_evenly_spaced(top.numbers) ? 1 : top.range.options.incomplete ? clear : strong * slight;
}

double by_sides(const TopRow& top) {
    return labels_both_sides(top.range, top.row, top.rows_below) ? decisive * decisive : 1;
}

/// A lone word before an empty row, or above data without gaps.
double by_standing_alone(const TopRow& top) {
    if (top.range.filled_in(top.row).size() != 1 || top.spots.size() < 2 || top.new_words.empty()) {
        return 1;
    }
    const auto is_full = [&](const Spot& spot) {
        return spot.below.filled == static_cast<double>(top.rows_below.size());
    };
    const bool is_phrase = has_digit(top.lexicon.folded(top.new_words.front())) ||
                           top.lexicon.folded(top.new_words.front()).find(' ') != std::string_view::npos;
    return !std::ranges::binary_search(top.range.rows, top.row + 1)
               ? strong
               : (std::ranges::all_of(top.spots, is_full) ? slight : 1) * (is_phrase ? slight : 1);
}

constexpr std::array signs{by_fit_of_cells,   by_numbers, by_corner, by_kind_of_words, by_spelling,
                           by_declared_scale, by_sums,    by_sides,  by_standing_alone};

double odds_against(const Range& range, std::uint32_t row, Lines rows_below) {
    const TopRow top = survey_row(range, row, std::move(rows_below));
    double odds = 1;
    for (const auto sign : signs) {
        odds *= sign(top);
    }
    // Among ratings, bare numbers are never taken for a header unasked.
    const bool is_bare = top.numbers.size() == top.spots.size() && by_sums(top) < strong;
    return is_bare ? std::min(odds, sure_odds - 1) : odds;
}

} // namespace

bool labels_both_sides(const Range& range, std::uint32_t row, std::span<const std::uint32_t> below) {
    constexpr std::size_t largest_table = 1000;
    const Lines& columns = range.columns;
    if (columns.size() < 3 || below.size() > std::min(largest_table, 2 * columns.size()) ||
        range.rating(row, columns.front()).is_number()) {
        return false;
    }
    std::set<std::uint64_t> down;
    std::size_t numbers_down = 0;
    for (const std::uint32_t other : below) {
        const auto holds_word = [&](std::uint32_t column) { return range.rating(other, column).is_text(); };
        const Cell label = range.rating(other, columns.front());
        if (std::any_of(columns.begin() + 1, columns.end(), holds_word) ||
            (!label.is_blank() && !down.insert(label.bits()).second)) {
            return false;
        }
        numbers_down += label.is_number() ? 1U : 0U;
    }
    std::vector<Cell> across;
    for (const std::uint32_t column : without(range.filled_in(row), {columns.front()})) {
        across.push_back(range.rating(row, column));
    }
    const auto shared = static_cast<std::size_t>(
        std::ranges::count_if(across, [&](Cell label) { return down.contains(label.bits()); }));
    // Numbers may match by chance, so all of them must.
    const bool is_convincing = std::ranges::any_of(across, &Cell::is_text)
                                   ? 2 * shared >= across.size()
                                   : shared == across.size() && shared == numbers_down;
    return shared >= 2 && is_convincing && never_repeat(across);
}

double header_odds(const Range& range, std::size_t place) {
    constexpr std::size_t first_look = 100;
    const auto below = std::span(range.rows).subspan(place + 1);
    if (below.empty()) {
        const auto holds_word = [&](std::uint32_t column) { return range.rating(range.rows[place], column).is_text(); };
        return place == 0 && std::ranges::all_of(range.columns, holds_word) ? sure_odds : 0;
    }
    const double odds = odds_against(range, range.rows[place], spread_over(below, first_look));
    const bool is_plain = odds < doubtful_odds / clear || odds > decisive || below.size() <= first_look;
    return is_plain ? odds : odds_against(range, range.rows[place], {below.begin(), below.end()});
}

} // namespace agreement::inline reading
