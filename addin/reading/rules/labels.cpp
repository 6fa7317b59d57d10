#include "addin/reading/rules/labels.hpp"

#include "addin/cells/list.hpp"
#include "addin/text/unicode.hpp"
#include "core/ratings/reshape.hpp"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace agreement::inline reading {
namespace {

using Doubt = std::optional<LabelDoubt>;

struct Labels : FoundLabels {
    const Lexicon& lexicon = range.sheet.lexicon();
    mutable std::vector<double> totals = {};

    [[nodiscard]] bool holds(Cell label) const { return std::ranges::count(labels, label) > 0; }
    [[nodiscard]] double uses(Cell label) const {
        if (totals.empty()) {
            totals = category_totals(sample, sample.weights());
        }
        return totals[static_cast<std::size_t>(std::ranges::find(labels, label) - labels.begin())];
    }
    [[nodiscard]] double share_of(const std::vector<Cell>& some) const {
        const double sum =
            std::transform_reduce(some.begin(), some.end(), 0.0, std::plus<>(), [&](Cell one) { return uses(one); });
        return sum / std::reduce(totals.begin(), totals.end());
    }
    [[nodiscard]] std::vector<Cell> those(auto test) const {
        std::vector<Cell> found;
        std::ranges::copy_if(labels, std::back_inserter(found), test);
        return found;
    }
    [[nodiscard]] Cure as_missing(const std::vector<Cell>& some) const {
        std::vector<std::string> written;
        std::ranges::transform(some, std::back_inserter(written), [&](Cell label) { return lexicon.shown(label); });
        return {{"missing", list_text(written)}};
    }
};

Text cure_for_code(const Range& range, double code) {
    const Text written = code == 0 ? Text("\"0\"") : Text(code);
    return range.options.missing == nullptr
               ? tr("If it means \"not rated\", add \"missing\";{0}. If it is a rating, add \"missing\";\"\".", written)
               : tr("If it means \"not rated\", add {0} to the array of \"missing\". If it is a rating, add \"\" "
                    "there.",
                    written);
}

Doubt doubt_about_code(const Labels& all, double code, const Text& reason) {
    return LabelDoubt{Cell::of_number(code), reason + " " + cure_for_code(all.range, code),
                      all.as_missing({Cell::of_number(code)})};
}

Doubt word_for_not_rated(const Labels& all) {
    // "None" is a level of many scales in words, but among numbers it is what Python writes for a gap.
    const bool is_only_word = std::ranges::count_if(all.labels, &Cell::is_text) == 1 && all.labels.size() > 2;
    const std::vector<Cell> found = all.those([&](Cell label) {
        return all.lexicon.hints(label).has(Hint::not_rated) || (is_only_word && all.lexicon.folded(label) == "none");
    });
    if (found.empty()) {
        return std::nullopt;
    }
    return LabelDoubt{
        found.front(),
        tr("{0} may be a category or mean \"not rated\". List it under \"missing\" or under \"categories\".",
           in_quotes(all.lexicon.shown(found.front()))),
        all.as_missing(found)};
}

/// Of a few different values, only their size tells which are far off. Of many, so does their spread.
bool lies_far_off(double code, const Numbers& others, bool are_many) {
    const double lowest = others.lowest;
    const double highest = others.highest;
    if (code > 0) {
        return code > 4 * std::max({highest, -lowest, 1.0}) ||
               (are_many && code >= 777 && code - highest > 2 * others.span());
    }
    return (code < -1 && (lowest >= 0 ? -code > highest : code < 4 * lowest)) ||
           (are_many && lowest > 0 && lowest - code > (code == 0 ? 2 * others.span() : others.span() / 2));
}

Doubt far_off_code(const Labels& all) {
    constexpr std::size_t many_values = 10;
    Numbers plain;
    std::vector<double> suspects;
    for (const Cell label : all.labels) {
        if (label.is_number() && !plain.covers(label.number())) {
            is_customary_missing_code(label) ? suspects.push_back(label.number()) : plain.add(label.number());
        }
    }
    // Beside a code such as 99, 0 and -1 are ratings.
    const auto is_small = [](double code) { return std::abs(code) <= 1; };
    Numbers with_small = plain;
    std::ranges::for_each(suspects, [&](double code) { is_small(code) ? with_small.add(code) : void(); });
    for (const double code : suspects) {
        const Numbers& others = is_small(code) ? plain : with_small;
        if (others.count > 0 && lies_far_off(code, others, all.labels.size() >= many_values)) {
            return doubt_about_code(
                all, code,
                tr("{0} lies far outside the other ratings, {1} to {2}.", code, others.lowest, others.highest));
        }
    }
    return std::nullopt;
}

/// A 9 or 8 well above a short scale without gaps, or -1 below one that has no 0. Few subjects skip levels by chance.
Doubt code_beside_short_scale(const Labels& all) {
    constexpr double telling_subjects = 12;
    constexpr double most_share = 0.3;
    constexpr double shortest_gap = 3;
    std::vector<Cell> numbers = all.those(&Cell::is_number);
    if (all.sample.subjects() < telling_subjects || numbers.size() < 3 ||
        !std::ranges::all_of(numbers, &Cell::is_whole)) {
        return std::nullopt;
    }
    std::ranges::sort(numbers, {}, &Cell::number);
    const auto is_code = [](Cell label) { return label.number() == 9 || label.number() == 8; };
    const auto high = std::ranges::find_if(numbers, is_code);
    const auto levels = static_cast<double>(high - numbers.begin());
    if (high != numbers.end() && levels >= 2 && is_code(numbers.back()) &&
        (high - 1)->number() - numbers.front().number() + 1 == levels &&
        high->number() - (high - 1)->number() > shortest_gap && all.share_of({high, numbers.end()}) < most_share) {
        return doubt_about_code(all, numbers.back().number(),
                                tr("{0} doesn't belong with the other ratings.", numbers.back().number()));
    }
    const bool has_minus_one =
        numbers.size() >= 4 && numbers[0].number() == -1 && numbers[1].number() == 1 && numbers[3].number() == 3;
    return has_minus_one ? doubt_about_code(all, -1, tr("{0} doesn't belong with the other ratings.", -1))
                         : std::nullopt;
}

/// What a formula gives that refers to an empty cell. Beside I, II or + and ++ it is a level.
Doubt zero_among_words(const Labels& all) {
    const auto is_zero_or_word = [&](Cell label) {
        const std::string_view word = all.lexicon.folded(label);
        return label == Cell::of_number(0) ||
               (word.size() > 1 && !numbered_stem(word) && !ends_in_roman_numeral(word) && word.front() > '9');
    };
    const bool is_stray =
        all.labels.size() > 2 && all.holds(Cell::of_number(0)) && std::ranges::all_of(all.labels, is_zero_or_word);
    return is_stray ? doubt_about_code(all, 0, tr("{0} doesn't belong with the other ratings.", 0)) : std::nullopt;
}

/// "2" beside "2 - fair", "y" beside "yes", or "TRUE" beside 0 and 1.
Doubt label_in_two_ways(const Labels& all) {
    const bool has_both_digits = all.holds(Cell::of_number(0)) && all.holds(Cell::of_number(1));
    const bool says_yes = has_both_digits && std::ranges::any_of(all.labels, [&](Cell label) {
                              return all.lexicon.hints(label).has(Hint::yes);
                          });
    Doubt doubt;
    for (const Cell label : all.those(&Cell::is_text)) {
        const std::string_view word = all.lexicon.folded(label);
        const bool is_level = familiar_rank(word).has_value();
        const bool is_yes = all.lexicon.hints(label).has(Hint::yes);
        const Cell digit = says_yes && (is_yes || is_level) ? Cell::of_number(is_yes ? 1 : 0) : Cell();
        const auto twin = !is_yes && !is_level && !code_in_label(word)
                              ? all.labels.end()
                              : std::ranges::find_if(all.labels, [&](Cell other) {
                                    return other == digit || is_short_form(all.lexicon, other, label);
                                });
        if (twin != all.labels.end()) {
            doubt = doubt ? doubt : LabelDoubt{label, may_be_one_label(all.lexicon, *twin, label), {}};
            doubt->cure.push_back(twin->is_number() ? recoding(all.lexicon, label, *twin)
                                                    : recoding(all.lexicon, *twin, label));
        }
    }
    return doubt;
}

bool is_agreed_on(const Labels& all, Cell label) {
    const auto category = static_cast<std::uint32_t>(std::ranges::find(all.labels, label) - all.labels.begin());
    for (std::size_t i = 0; i < all.sample.rows(); ++i) {
        if (std::ranges::count(all.sample.row(i), category, &Rating::category) > 1) {
            return true;
        }
    }
    return false;
}

/// A rare label that is a common one with a full stop, or with a slip in one letter that no two raters made together.
Doubt slip(const Labels& all) {
    constexpr double rarer = 3;
    const std::vector<Cell> words = all.those(&Cell::is_text);
    Doubt doubt;
    for (const Cell word : words) {
        const std::string_view text = all.lexicon.folded(word);
        const auto meant = std::ranges::find_if(words, [&](Cell other) {
            const std::string_view common = all.lexicon.folded(other);
            const bool has_stop = text.size() > common.size() && text.starts_with(common) &&
                                  text.find_first_not_of(".,; ", common.size()) == std::string_view::npos;
            return has_stop || (is_slip_of(text, common) &&
                                all.uses(other) >= rarer * all.uses(word) * all.uses(word) && !is_agreed_on(all, word));
        });
        if (meant != words.end()) {
            doubt = doubt ? doubt : LabelDoubt{word, may_be_one_label(all.lexicon, word, *meant), {}};
            doubt->cure.push_back(recoding(all.lexicon, word, *meant));
        }
    }
    return doubt;
}

/// A few words on a numeric scale. "4a" or "3+" is a level.
Doubt words_among_numbers(const Labels& all) {
    constexpr double most_share = 0.15;
    const std::vector<Cell> words = all.those(
        [&](Cell label) { return label.is_text() && all.lexicon.folded(label).find_first_of("0123456789") > 1; });
    if (words.empty() || all.range.options.measurements || all.range.options.by != nullptr ||
        all.those(&Cell::is_number).size() < 2 || all.share_of(words) > most_share) {
        return std::nullopt;
    }
    return LabelDoubt{
        words.front(),
        tr("The word {0} has no place among the numbers. If it means \"not rated\", list it under \"missing\".",
           in_quotes(all.lexicon.shown(words.front()))) +
            " " + tr("If it is a category, list the whole scale under \"categories\"."),
        all.as_missing(words)};
}

/// Some subjects have only words and the others only numbers.
Doubt two_kinds_of_subject(const Labels& all) {
    constexpr double telling_subjects = 2;
    const std::vector<Cell> numbers = all.those(&Cell::is_number);
    if (numbers.size() < 2 || numbers.size() + 2 > all.labels.size() || all.range.options.by != nullptr) {
        return std::nullopt;
    }
    std::array<double, 2> disputed{};
    for (std::size_t i = 0; i < all.sample.rows(); ++i) {
        const Row row = all.sample.row(i);
        const auto is_number = [&](const Rating& rating) { return all.labels[rating.category].is_number(); };
        const auto count = static_cast<std::size_t>(std::ranges::count_if(row, is_number));
        if (count > 0 && count < row.size()) {
            return std::nullopt;
        }
        disputed[count > 0 ? 1 : 0] +=
            std::ranges::adjacent_find(row, std::not_equal_to(), &Rating::category) != row.end() ? 1 : 0;
    }
    if (std::min(disputed[0], disputed[1]) < telling_subjects) {
        return std::nullopt;
    }
    return LabelDoubt{numbers.front(),
                      tr("Some subjects have only words and the others only numbers, as if there were two variables. "
                         "Keep to one, or list the whole scale under \"categories\"."),
                      {}};
}

Doubt reordered_codes(const Labels& all) {
    constexpr std::string_view separators = ",;|";
    std::map<std::set<std::string>, Cell> label_of_codes;
    for (const Cell label : all.labels) {
        const std::string_view text = all.lexicon.folded(label);
        const std::size_t separator = text.find_first_of(separators);
        if (separator == std::string_view::npos) {
            continue;
        }
        std::vector<std::string> parts;
        boost::split(parts, text, boost::is_any_of(separators));
        std::set<std::string> codes;
        std::ranges::for_each(parts, [&](const std::string& part) { codes.insert(boost::trim_copy(part)); });
        if (const Cell earlier = label_of_codes.emplace(codes, label).first->second;
            all.lexicon.folded(earlier) != text) {
            return LabelDoubt{label,
                              tr("{0} and {1} hold the same codes. If cells hold several codes, add \"separator\". If "
                                 "these are different labels, list all under \"categories\".",
                                 in_quotes(all.lexicon.shown(earlier)), in_quotes(all.lexicon.shown(label))),
                              {{"separator", std::string(1, text[separator])}}};
        }
    }
    return std::nullopt;
}

struct LabelRule {
    Doubt (*test)(const Labels&);
    enum Scope : std::uint8_t { anywhere, short_scales, single_labels } scope;
    /// `missing` with an empty text says that every number it doesn't list is a rating.
    bool is_about_a_code = false;
};

constexpr std::array label_rules{
    LabelRule{far_off_code, LabelRule::anywhere, true},
    LabelRule{code_beside_short_scale, LabelRule::short_scales, true},
    LabelRule{zero_among_words, LabelRule::short_scales, true},
    LabelRule{word_for_not_rated, LabelRule::anywhere},
    LabelRule{label_in_two_ways, LabelRule::single_labels},
    LabelRule{reordered_codes, LabelRule::single_labels},
    LabelRule{slip, LabelRule::single_labels},
    LabelRule{two_kinds_of_subject, LabelRule::single_labels},
    LabelRule{words_among_numbers, LabelRule::single_labels, true},
};

} // namespace

std::optional<LabelDoubt> doubt_about(const FoundLabels& found) {
    constexpr std::size_t largest_codebook = 200;
    const ReadOptions& options = found.range.options;
    const Labels all{found};
    const bool is_short = found.labels.size() <= largest_codebook && !options.is_tallied();
    for (const LabelRule& rule : label_rules) {
        const bool applies = rule.scope == LabelRule::anywhere ||
                             (is_short && (rule.scope == LabelRule::short_scales || options.separator.empty()));
        const bool is_settled =
            options.categories != nullptr || (rule.is_about_a_code && found.range.declared.lists_all_missing_codes());
        if (Doubt doubt = applies && !is_settled ? rule.test(all) : std::nullopt) {
            return doubt;
        }
    }
    return std::nullopt;
}

void refuse_linked_blanks(const Range& range, const Lines& subject, const Lines& raters) {
    const Cell zero = Cell::of_number(0);
    if (range.declared.lists_all_missing_codes() || range.options.categories != nullptr) {
        return;
    }
    const auto zeros_in = [&](std::uint32_t row) {
        return static_cast<std::size_t>(
            std::ranges::count(raters, zero, [&](auto column) { return range.rating(row, column); }));
    };
    const auto tail = std::find_if(range.rows.rbegin(), range.rows.rend(), [&](auto row) {
                          return zeros_in(row) < raters.size();
                      }).base();
    if (range.rows.end() - tail < 3 || tail == range.rows.begin()) {
        return;
    }
    const auto is_nameless = [&](std::uint32_t row) {
        return range.sheet.is_blank(row, subject.front()) || range.sheet.label(row, subject.front()) == zero;
    };
    // Ratings that were sorted downwards end in zeros too, but hold some before, or no disagreement.
    const auto is_disputed = [&](std::uint32_t row) {
        return range.rating(row, raters.front()) != range.rating(row, raters.back());
    };
    const std::span above(range.rows.begin(), tail);
    if (!subject.empty() ? std::all_of(tail, range.rows.end(), is_nameless)
                         : std::ranges::none_of(above, zeros_in) && std::ranges::any_of(above, is_disputed)) {
        // Where 0 is a rating too, only a shorter range helps.
        refuse_data(range.sheet.row_place(*tail),
                    tr("From here on all cells hold 0, as formulas do that refer to empty cells.") + " " +
                        cure_for_code(range, 0),
                    std::ranges::none_of(above, zeros_in) ? Cure{{"missing", "0"}} : Cure());
    }
}

bool is_customary_missing_code(Cell label) {
    static constexpr std::array codes{-9999.0, -999.0, -99.0, -9.0,  -1.0,  0.0,   77.0,  88.0,   97.0,
                                      98.0,    99.0,   777.0, 888.0, 997.0, 998.0, 999.0, 9999.0, 99999.0};
    return label.is_whole() && std::ranges::binary_search(codes, label.number());
}

bool is_short_form(const Lexicon& lexicon, Cell part, Cell whole) {
    const std::string_view level = lexicon.folded(whole);
    if (!part.is_text()) {
        return !level.empty() && code_in_label(level) == part.number();
    }
    std::string_view start = lexicon.folded(part);
    start = start.substr(0, start.find_last_not_of('.') + 1);
    return !start.empty() && level.starts_with(start) && level.size() > start.size() + (start.size() == 1 ? 0 : 1) &&
           familiar_rank(level) && !familiar_rank(start);
}

Text may_be_one_label(const Lexicon& lexicon, Cell first, Cell second) {
    return tr("{0} and {1} may be one category. Write them alike, or list both under \"categories\".",
              in_quotes(lexicon.shown(first)), in_quotes(lexicon.shown(second)));
}

Setting recoding(const Lexicon& lexicon, Cell from, Cell to) {
    return {"recode", lexicon.shown(from) + std::string(recode_arrow) + lexicon.shown(to)};
}

bool is_slip_of(std::string_view word, std::string_view meant) {
    constexpr std::size_t shortest_word = 4;
    if (meant.size() < shortest_word || word.size() + 2 < meant.size() || meant.size() + 2 < word.size()) {
        return false;
    }
    // The letter that differs must lie within a word of some length, and not be a mark of its own.
    const auto place = static_cast<std::size_t>(std::ranges::mismatch(word, meant).in2 - meant.begin());
    const auto is_letter = [](char c) { return c >= 'a' || static_cast<unsigned char>(c) >= 0x80; };
    const auto start =
        std::find_if_not(meant.rend() - static_cast<std::ptrdiff_t>(place), meant.rend(), is_letter).base();
    const std::string_view part(
        start, std::find_if_not(meant.begin() + static_cast<std::ptrdiff_t>(place), meant.end(), is_letter));
    const bool is_mark = place < word.size() && !is_letter(word[place]) && word[place] != ' ';
    return part.size() >= shortest_word - 1 && !ends_in_roman_numeral(part) && !is_mark &&
           to_utf16(meant).size() >= shortest_word && one_letter_apart(word, meant);
}

} // namespace agreement::inline reading
