#include "addin/cells/label_doubts.hpp"

#include "addin/cells/unicode.hpp"
#include "addin/cells/vocabulary.hpp"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <set>

namespace agreement {
namespace {

using Doubt = std::optional<LabelDoubt>;

bool is_customary_missing_code(Cell label) {
    static constexpr std::array codes{-9999.0, -999.0, -99.0, -9.0,  77.0,  88.0,  97.0,   98.0,
                                      99.0,    777.0,  888.0, 997.0, 998.0, 999.0, 9999.0, 99999.0};
    return is_whole(label) && std::ranges::binary_search(codes, label.number());
}

Doubt far_off_code(const std::vector<Cell>& labels) {
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -lowest;
    std::vector<Cell> suspects;
    for (const Cell label : labels) {
        if (label.is_number() && label.number() >= lowest && label.number() <= highest) {
            continue;
        }
        if (is_customary_missing_code(label)) {
            suspects.push_back(label);
        } else if (label.is_number()) {
            lowest = std::min(lowest, label.number());
            highest = std::max(highest, label.number());
        }
    }
    for (const Cell suspect : suspects) {
        const double code = suspect.number();
        const bool far_above = code > 4 * std::max({highest, -lowest, 1.0});
        const bool far_below = code < 0 && (lowest >= 0 ? -code > highest : code < 4 * lowest);
        if (lowest <= highest && (far_above || far_below)) {
            return LabelDoubt{suspect,
                              tr("{0} lies far outside the other ratings, {1} to {2}. If it means \"not rated\", add "
                                 "\"missing\";{0}. If it is a rating, add \"missing\";\"\".",
                                 code, lowest, highest)};
        }
    }
    return std::nullopt;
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
        return label == Cell::of_number(0) ||
               (word.size() > 1 && !vocabulary::numbered_stem(word) && word.front() > '9');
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
                      tr("{0} doesn't belong with the other ratings. If it means \"not rated\", add "
                         "\"missing\";\"{0}\". If it is a rating, add \"missing\";\"\".",
                         code)};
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
bool abbreviates_a_level(std::string_view part, std::string_view word) {
    part = part.substr(0, part.find_last_not_of('.') + 1);
    return !part.empty() && word.starts_with(part) && word.size() > part.size() + (part.size() == 1 ? 0 : 1) &&
           vocabulary::familiar_rank(word) && !vocabulary::familiar_rank(part);
}

Doubt label_in_two_ways(const Lexicon& lexicon, const std::vector<Cell>& labels) {
    const auto holds = [&](Cell label) { return std::ranges::count(labels, label) > 0; };
    const bool has_both_digits = holds(Cell::of_number(0)) && holds(Cell::of_number(1));
    for (const Cell label : labels) {
        const std::string_view word = lexicon.folded(label);
        if (word.empty()) {
            continue;
        }
        const Cell code = has_both_digits && vocabulary::says_yes(word) ? Cell::of_number(1) : leading_code(word);
        const auto twin = std::ranges::find_if(
            labels, [&](Cell other) { return other == code || abbreviates_a_level(lexicon.folded(other), word); });
        if (twin != labels.end()) {
            return LabelDoubt{label, may_be_one_label(lexicon, *twin, label)};
        }
    }
    return std::nullopt;
}

Doubt reordered_codes(const Lexicon& lexicon, const std::vector<Cell>& labels) {
    std::map<std::set<std::string>, Cell> label_of_codes;
    for (const Cell label : labels) {
        std::vector<std::string> parts;
        boost::split(parts, lexicon.folded(label), boost::is_any_of(",;|"));
        std::set<std::string> codes;
        std::ranges::for_each(parts, [&](const std::string& part) { codes.insert(boost::trim_copy(part)); });
        const Cell earlier = codes.size() > 1 ? label_of_codes.emplace(codes, label).first->second : label;
        if (lexicon.folded(earlier) != lexicon.folded(label)) {
            return LabelDoubt{label, tr("{0} and {1} hold the same codes. If cells hold several codes, add "
                                        "\"separator\". If these are different labels, list all under \"categories\".",
                                        quoted(lexicon.shown(earlier)), quoted(lexicon.shown(label)))};
        }
    }
    return std::nullopt;
}

} // namespace

Text may_be_one_label(const Lexicon& lexicon, Cell first, Cell second) {
    return tr("{0} and {1} may be one category. Write them alike, or list both under \"categories\".",
              quoted(lexicon.shown(first)), quoted(lexicon.shown(second)));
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

Doubt doubt_about_ratings(const Block& block, const std::vector<Cell>& labels) {
    constexpr std::size_t largest_codebook = 200;
    const bool is_codebook = labels.size() <= largest_codebook;
    const Lexicon& lexicon = block.sheet.lexicon();
    Doubt doubt;
    if (block.options.missing == nullptr) {
        doubt = far_off_code(labels);
        doubt = doubt || !is_codebook ? doubt : stray_code(block, labels);
    }
    if (!doubt && is_codebook && block.options.separator.empty()) {
        doubt = label_in_two_ways(lexicon, labels);
        doubt = doubt ? doubt : reordered_codes(lexicon, labels);
    }
    return doubt;
}

} // namespace agreement
