#include "addin/cells/label_doubts.hpp"

#include "addin/cells/unicode.hpp"
#include "addin/cells/vocabulary.hpp"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <set>

namespace agreement {
namespace {

using Doubt = std::optional<LabelDoubt>;

bool is_customary_missing_code(Cell label) {
    static constexpr std::array codes{-9999.0, -999.0, -99.0, -9.0,  -1.0,  0.0,   77.0,  88.0,   97.0,
                                      98.0,    99.0,   777.0, 888.0, 997.0, 998.0, 999.0, 9999.0, 99999.0};
    return is_whole(label) && std::ranges::binary_search(codes, label.number());
}

struct Extent {
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -lowest;

    void include(double number) {
        lowest = std::min(lowest, number);
        highest = std::max(highest, number);
    }
};

/// Of a few different values, only their size tells which are far off. Of many, so does their spread.
bool lies_far_off(double code, Extent others, bool are_many) {
    const auto [lowest, highest] = others;
    const double span = highest - lowest;
    if (code > 0) {
        return code > 4 * std::max({highest, -lowest, 1.0}) || (are_many && code >= 777 && code - highest > 2 * span);
    }
    return (code < -1 && (lowest >= 0 ? -code > highest : code < 4 * lowest)) ||
           (are_many && lowest > 0 && lowest - code > (code == 0 ? 2 * span : span / 2));
}

/// Below a scale 1, 2, 3 that has no 0. A few ratings may skip a level by chance.
bool has_stray_minus_one(const Block& block, std::vector<Cell> labels) {
    constexpr std::size_t telling_cells = 40;
    if (block.rows.size() * block.columns.size() < telling_cells || labels.size() < 4 || !are_whole(labels)) {
        return false;
    }
    std::ranges::sort(labels, {}, &Cell::number);
    return labels[0].number() == -1 && labels[1].number() == 1 && labels[3].number() == 3;
}

/// What a formula gives that refers to an empty cell. Beside I, II or + and ++ it is a level.
bool has_stray_zero(const Lexicon& lexicon, const std::vector<Cell>& labels) {
    const auto is_zero_or_word = [&](Cell label) {
        const std::string_view word = lexicon.folded(label);
        return label == Cell::of_number(0) || (word.size() > 1 && !vocabulary::numbered_stem(word) &&
                                               !vocabulary::ends_in_roman_numeral(word) && word.front() > '9');
    };
    return labels.size() > 2 && std::ranges::count(labels, Cell::of_number(0)) > 0 &&
           std::ranges::all_of(labels, is_zero_or_word);
}

Doubt stray_code(const Block& block, const std::vector<Cell>& labels) {
    const bool minus_one = has_stray_minus_one(block, labels);
    if (!minus_one && !has_stray_zero(block.sheet.lexicon(), labels)) {
        return std::nullopt;
    }
    const double code = minus_one ? -1 : 0;
    return LabelDoubt{Cell::of_number(code),
                      tr("{0} doesn't belong with the other ratings.", code) + " " + cure_for_code(block, code)};
}

/// The 2 of "2 - fair", "2=fair" or "2 (fair)", but not of "2b" or "2-3".
Cell leading_code(std::string_view word) {
    const std::size_t end = word.find_first_not_of("0123456789");
    const std::size_t name = word.find_first_not_of(" -=:.()", end);
    const std::optional<double> number = spelled_number(std::string(word.substr(0, end)));
    const bool is_named = name != std::string_view::npos && name > end && static_cast<unsigned char>(word[name]) >= 'a';
    return number && is_named ? Cell::of_number(*number) : Cell();
}

/// Such as "y" for "yes" or "mod" for "moderate". One letter short is rather a typing error, which `check` points out.
bool abbreviates_level(std::string_view part, std::string_view level) {
    part = part.substr(0, part.find_last_not_of('.') + 1);
    return !part.empty() && level.starts_with(part) && level.size() > part.size() + (part.size() == 1 ? 0 : 1) &&
           !vocabulary::familiar_rank(part);
}

Doubt label_in_two_ways(const Lexicon& lexicon, const std::vector<Cell>& labels) {
    const auto holds = [&](Cell label) { return std::ranges::count(labels, label) > 0; };
    const bool has_both_digits = holds(Cell::of_number(0)) && holds(Cell::of_number(1));
    for (const Cell label : labels) {
        const std::string_view word = lexicon.folded(label);
        const Cell code = has_both_digits && vocabulary::says_yes(word) ? Cell::of_number(1) : leading_code(word);
        const bool is_level = vocabulary::familiar_rank(word).has_value();
        if (code.is_blank() && !is_level) {
            continue;
        }
        const auto twin = std::ranges::find_if(labels, [&](Cell other) {
            return other == code || (is_level && abbreviates_level(lexicon.folded(other), word));
        });
        if (twin != labels.end()) {
            return LabelDoubt{label, may_be_one_label(lexicon, *twin, label)};
        }
    }
    return std::nullopt;
}

Doubt reordered_codes(const Lexicon& lexicon, const std::vector<Cell>& labels) {
    constexpr std::string_view separators = ",;|";
    std::map<std::set<std::string>, Cell> label_of_codes;
    for (const Cell label : labels) {
        if (lexicon.folded(label).find_first_of(separators) == std::string_view::npos) {
            continue;
        }
        std::vector<std::string> parts;
        boost::split(parts, lexicon.folded(label), boost::is_any_of(separators));
        std::set<std::string> codes;
        std::ranges::for_each(parts, [&](const std::string& part) { codes.insert(boost::trim_copy(part)); });
        const Cell earlier = label_of_codes.emplace(codes, label).first->second;
        if (lexicon.folded(earlier) != lexicon.folded(label)) {
            return LabelDoubt{label, tr("{0} and {1} hold the same codes. If cells hold several codes, add "
                                        "\"separator\". If these are different labels, list all under \"categories\".",
                                        quoted(lexicon.shown(earlier)), quoted(lexicon.shown(label)))};
        }
    }
    return std::nullopt;
}

} // namespace

Text cure_for_code(const Block& block, double code) {
    const Text written = code == 0 ? Text("\"0\"") : Text(code);
    return block.options.missing == nullptr
               ? tr("If it means \"not rated\", add \"missing\";{0}. If it is a rating, add \"missing\";\"\".", written)
               : tr("If it means \"not rated\", add {0} to the array of \"missing\". If it is a rating, add \"\" "
                    "there.",
                    written);
}

Text may_be_one_label(const Lexicon& lexicon, Cell first, Cell second) {
    return tr("{0} and {1} may be one category. Write them alike, or list both under \"categories\".",
              quoted(lexicon.shown(first)), quoted(lexicon.shown(second)));
}

bool heads_the_scale(const Lexicon& lexicon, const std::vector<Cell>& declared) {
    const auto is_heading = [&](Cell label) { return vocabulary::heads_categories(lexicon.folded(label)); };
    return is_heading(declared.front()) && std::ranges::count_if(declared, is_heading) == 1;
}

Doubt doubt_about_words(const Block& block, const std::vector<Cell>& labels) {
    const Lexicon& lexicon = block.sheet.lexicon();
    const auto words = std::ranges::count_if(labels, &Cell::is_text);
    for (const Cell label : labels) {
        // "None" is a level of many scales in words, but among numbers it is what Python writes for a gap.
        if (vocabulary::says_not_rated(lexicon.folded(label)) ||
            (words == 1 && labels.size() > 2 && lexicon.folded(label) == "none")) {
            return LabelDoubt{label, tr("{0} may be a category or mean \"not rated\". List it under \"missing\" or "
                                        "under \"categories\".",
                                        quoted(lexicon.shown(label)))};
        }
    }
    return std::nullopt;
}

Doubt doubt_about_codes(const Block& block, const std::vector<Cell>& labels) {
    if (block.codebook.lists_all_missing_codes()) {
        return std::nullopt;
    }
    Extent plain;
    std::vector<double> suspects;
    for (const Cell label : labels) {
        if (label.number() < plain.lowest || label.number() > plain.highest) {
            is_customary_missing_code(label) ? suspects.push_back(label.number()) : plain.include(label.number());
        }
    }
    // Beside a code such as 99, 0 and -1 are ratings.
    const auto is_small = [](double code) { return std::abs(code) <= 1; };
    Extent with_small = plain;
    for (const double code : suspects) {
        if (is_small(code)) {
            with_small.include(code);
        }
    }
    for (const double code : suspects) {
        const Extent others = is_small(code) ? plain : with_small;
        if (others.lowest <= others.highest && lies_far_off(code, others, labels.size() >= 10)) {
            return LabelDoubt{Cell::of_number(code), tr("{0} lies far outside the other ratings, {1} to {2}.", code,
                                                        others.lowest, others.highest) +
                                                         " " + cure_for_code(block, code)};
        }
    }
    return std::nullopt;
}

Doubt doubt_about_ratings(const Block& block, const std::vector<Cell>& labels) {
    constexpr std::size_t largest_codebook = 200;
    const bool is_codebook = labels.size() <= largest_codebook;
    const Lexicon& lexicon = block.sheet.lexicon();
    Doubt doubt = doubt_about_codes(block, labels);
    if (!doubt && is_codebook && !block.codebook.lists_all_missing_codes()) {
        doubt = stray_code(block, labels);
    }
    if (!doubt && is_codebook && block.options.separator.empty()) {
        doubt = label_in_two_ways(lexicon, labels);
        doubt = doubt ? doubt : reordered_codes(lexicon, labels);
    }
    return doubt;
}

} // namespace agreement
