#include "addin/cells/scale.hpp"

#include "addin/cells/list.hpp"
#include "addin/cells/refusal.hpp"
#include "addin/text/unicode.hpp"

#include <boost/sort/spreadsort/float_sort.hpp>

#include <bit>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

namespace agreement::inline cells {

namespace {

/// Empty unless each label carries a number of its own.
std::vector<double> numbers_carried_by(const std::vector<Cell>& labels, const Lexicon& lexicon) {
    std::vector<double> numbers;
    std::set<double> seen;
    for (const Cell label : labels) {
        const std::optional<double> code = label.is_number() ? label.number() : code_in_label(lexicon.folded(label));
        if (!code || !seen.insert(*code).second) {
            return {};
        }
        numbers.push_back(*code);
    }
    return numbers;
}

} // namespace

Cure familiar_order(const Scale& scale, const Lexicon& lexicon) {
    std::map<int, std::string> by_rank;
    for (const Cell label : scale.labels) {
        const std::optional<int> rank = familiar_rank(lexicon.folded(label));
        if (!rank || !by_rank.emplace(*rank, lexicon.shown(label)).second) {
            return {};
        }
    }
    std::vector<std::string> labels;
    std::ranges::transform(by_rank, std::back_inserter(labels), [](const auto& entry) { return entry.second; });
    return {{"categories", list_text(labels)}};
}

void require_order(const Scale& scale, const Lexicon& lexicon) {
    if (!scale.lacks_order.empty() && scale.size() > 2) {
        refuse_data({},
                    scale.lacks_order + " " +
                        tr("This analysis needs their order: list the scale from low to high with \"categories\"."),
                    familiar_order(scale, lexicon));
    }
}

std::vector<double> scores_of(const Scale& scale, const Lexicon& lexicon, bool by_rank) {
    require_order(scale, lexicon);
    if (!by_rank && !scale.carried_numbers.empty()) {
        return scale.carried_numbers;
    }
    std::vector<double> scores(scale.size());
    if (by_rank || !scale.is_numeric()) {
        std::iota(scores.begin(), scores.end(), 1.0);
    } else {
        std::ranges::transform(scale.labels, scores.begin(), [](Cell label) { return label.number(); });
    }
    return scores;
}

std::vector<std::uint32_t> sort_found_labels(Scale& scale, const Lexicon& lexicon) {
    struct Found {
        Cell label;
        std::uint32_t place = 0;
    };
    std::vector<Found> found(scale.size());
    for (std::uint32_t k = 0; k < found.size(); ++k) {
        found[k] = {scale.labels[k], k};
    }
    const bool numeric = scale.is_numeric();
    scale.carried_numbers = numeric ? std::vector<double>() : numbers_carried_by(scale.labels, lexicon);
    const bool is_ordered = numeric || !scale.carried_numbers.empty();
    if (numeric) {
        boost::sort::spreadsort::float_sort(
            found.begin(), found.end(),
            [](const Found& one, unsigned shift) { return std::bit_cast<std::int64_t>(one.label.bits()) >> shift; },
            [](const Found& a, const Found& b) { return a.label.number() < b.label.number(); });
    } else if (is_ordered) {
        std::ranges::sort(found, {}, [&](const Found& one) { return scale.carried_numbers[one.place]; });
        std::ranges::sort(scale.carried_numbers);
    } else {
        std::ranges::sort(found,
                          [&](const Found& a, const Found& b) { return lexicon.shown_before(a.label, b.label); });
    }
    std::vector<std::uint32_t> places(found.size());
    scale.labels.clear();
    for (const Found& one : found) {
        if (scale.labels.empty() || scale.labels.back() != one.label) {
            scale.labels.push_back(one.label);
        }
        places[one.place] = static_cast<std::uint32_t>(scale.size() - 1);
    }
    scale.is_continuous = false;
    scale.lacks_order = is_ordered ? Text() : tr("Words have no order of their own.");
    if (!is_ordered && scale.labels.front().is_number()) {
        const Cell word = *std::ranges::find_if(scale.labels, &Cell::is_text);
        scale.lacks_order =
            tr("The word {0} has no place among the numbers. If it means \"not rated\", list it under \"missing\".",
               in_quotes(lexicon.shown(word)));
    }
    return places;
}

Text doubt_about_order(const Lexicon& lexicon, const std::vector<Cell>& labels, bool is_pivot_table) {
    if (const auto numbers = numbers_carried_by(labels, lexicon); !numbers.empty() && std::ranges::is_sorted(numbers)) {
        return {};
    }
    std::vector<std::string> words;
    std::vector<int> ranks;
    for (const Cell label : labels) {
        words.push_back(label.is_text() ? without_accents(lexicon.folded(label)) : "");
        if (const std::optional<int> rank = familiar_rank(lexicon.folded(label))) {
            ranks.push_back(*rank);
        }
    }
    const bool out_of_rank = !std::ranges::is_sorted(ranks) && !std::ranges::is_sorted(ranks, std::greater<>());
    // Level 1, level 10, level 2.
    const auto longer_first = [](std::string_view a, std::string_view b) {
        const auto stem = numbered_stem(a);
        return a.size() > b.size() && stem && stem == numbered_stem(b);
    };
    const bool alphabetical = std::ranges::is_sorted(words);
    const bool sorted_as_text = std::ranges::adjacent_find(words, longer_first) != words.end();
    // A pivot table sorts by the rules of its language, which differ from ours in punctuation and other scripts.
    const bool sorted_by_pivot = is_pivot_table && (alphabetical || ranks.size() < words.size() || out_of_rank);
    if (sorted_by_pivot || (alphabetical && (out_of_rank || sorted_as_text))) {
        return tr("The labels seem to stand in alphabetical order, not in that of the scale.");
    }
    return out_of_rank && ranks.size() == words.size() ? tr("The labels don't stand in their usual order.") : Text();
}

std::span<const Cell> codes_of(const Cell& label, const Lexicon& lexicon) {
    if (label.is_text() && !lexicon.word(label).codes.empty()) {
        return lexicon.word(label).codes;
    }
    return {&label, 1};
}

void split_into_codes(Scale& scale, const Lexicon& lexicon, const std::vector<Cell>& declared) {
    scale.codes = declared;
    if (declared.empty()) {
        Scale found;
        for (const Cell& label : scale.labels) {
            std::ranges::copy(codes_of(label, lexicon), std::back_inserter(found.labels));
        }
        sort_found_labels(found, lexicon);
        scale.codes = found.labels;
    }
    std::unordered_map<std::uint64_t, std::uint32_t> number_of_code;
    for (std::uint32_t code = 0; code < scale.codes.size(); ++code) {
        number_of_code.emplace(scale.codes[code].bits(), code);
    }
    scale.sets.clear();
    for (const Cell& label : scale.labels) {
        CodeSet& set = scale.sets.emplace_back();
        for (const Cell code : codes_of(label, lexicon)) {
            set.push_back(number_of_code.at(code.bits()));
        }
        std::ranges::sort(set);
    }
}

} // namespace agreement::inline cells
