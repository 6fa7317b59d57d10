#include "addin/cells/scale.hpp"

#include "addin/cells/refusal.hpp"

#include <boost/sort/spreadsort/float_sort.hpp>

#include <bit>
#include <numeric>
#include <unordered_map>

namespace agreement {

void require_order(const Scale& scale) {
    if (!scale.lacks_order.empty() && scale.size() > 2) {
        refuse_data({},
                    scale.lacks_order + " " +
                        tr("This analysis needs their order: list the scale from low to high with \"categories\"."));
    }
}

std::vector<double> scores_of(const Scale& scale, bool by_rank) {
    require_order(scale);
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
    if (numeric) {
        boost::sort::spreadsort::float_sort(
            found.begin(), found.end(),
            [](const Found& one, unsigned shift) { return std::bit_cast<std::int64_t>(one.label.bits()) >> shift; },
            [](const Found& a, const Found& b) { return a.label.number() < b.label.number(); });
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
    scale.lacks_order = numeric ? Text() : tr("Words have no order of their own.");
    if (!numeric && scale.labels.front().is_number()) {
        const Cell word = *std::ranges::find_if(scale.labels, &Cell::is_text);
        scale.lacks_order =
            tr("The word {0} has no place among the numbers. If it means \"not rated\", list it under \"missing\".",
               quoted(lexicon.shown(word)));
    }
    return places;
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

} // namespace agreement
