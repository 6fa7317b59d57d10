#include "addin/cells/block.hpp"
#include "addin/cells/name_index.hpp"
#include "addin/cells/unicode.hpp"
#include "addin/cells/vocabulary.hpp"
#include "addin/report/check.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace agreement {
namespace {

/// Rare words that are one letter from a common one, and words among ratings that are otherwise numbers.
void suspect_labels(const Reading& reading, std::vector<Text>& notes) {
    const Scale& scale = reading.scale;
    if (scale.is_declared || scale.is_continuous || scale.has_sets()) {
        return;
    }
    const Lexicon& lexicon = *reading.lexicon;
    const std::vector<double> totals = category_totals(reading.sample, reading.sample.weights());
    constexpr std::size_t most_compared = 200;
    Lines rare;
    Lines common;
    std::vector<Text> words;
    for (std::uint32_t k = 0; k < scale.size(); ++k) {
        Lines& kind = totals[k] == 1 ? rare : common;
        if (scale.labels[k].is_text() && kind.size() < most_compared) {
            kind.push_back(k);
            words.push_back(quoted(lexicon.shown(scale.labels[k])));
        }
    }
    std::vector<Text> typos;
    for (const std::uint32_t k : rare) {
        const Word& word = lexicon.word(scale.labels[k]);
        const auto stem = vocabulary::numbered_stem(word.folded);
        const auto near = std::ranges::find_if(common, [&](std::uint32_t other) {
            // Codes such as C1 and C2 are meant to be a letter apart.
            const std::string_view common_word = lexicon.folded(scale.labels[other]);
            return one_letter_apart(word.folded, common_word) &&
                   (!stem || stem != vocabulary::numbered_stem(common_word));
        });
        if (near != common.end()) {
            typos.push_back(tr("{0} for {1}", quoted(word.shown), quoted(lexicon.shown(scale.labels[*near]))));
        }
    }
    if (!typos.empty()) {
        notes.push_back(tr("Used once, and perhaps a typing error: {0}.", listed(typos)));
    }
    if (!words.empty() && scale.labels.front().is_number()) {
        notes.push_back(
            tr("Words among numbers count as categories: {0}. List them under \"missing\" if they are none.",
               listed(words)));
    }
}

Text suspect_gaps(const Analysis& analysis) {
    const Scale& scale = analysis.scale();
    if (analysis.measures() || scale.is_declared || scale.size() > longest_scale || !are_whole(scale.labels) ||
        (are_evenly_spaced(scale.labels) && scale.size() > 2)) {
        return {};
    }
    std::vector<Text> gaps;
    for (std::size_t k = 1; k < scale.size(); ++k) {
        if (scale.labels[k].number() > scale.labels[k - 1].number() + 1) {
            gaps.push_back(tr("between {0} and {1}", scale.labels[k - 1].number(), scale.labels[k].number()));
        }
    }
    return gaps.empty() ? Text()
                        : tr("The scale has a gap {0}. List unused levels with \"categories\", and codes for \"not "
                             "rated\" with \"missing\".",
                             joined(gaps, ", "));
}

Text suspect_idle_raters(const Analysis& analysis) {
    const Sample& panel = analysis.panel();
    if (panel.anonymous()) {
        return {};
    }
    std::vector<double> rated(panel.raters());
    for (std::size_t i = 0; i < panel.rows(); ++i) {
        for (const Rating& rating : panel.row(i)) {
            rated[rating.rater] += panel.weight(i);
        }
    }
    std::vector<double> in_order = rated;
    std::ranges::sort(in_order);
    std::vector<Text> idle;
    for (std::size_t rater = 0; rater < rated.size(); ++rater) {
        if (5 * rated[rater] <= in_order[in_order.size() / 2]) {
            idle.push_back(analysis.rater_names()[rater] + " (" + Text(rated[rater]) + ")");
        }
    }
    return idle.empty() ? Text() : tr("Rated almost nothing: {0}.", listed(idle));
}

/// A row or column that was pasted twice counts twice.
void suspect_repeated_names(const Analysis& analysis, std::vector<Text>& notes) {
    const Reading& reading = analysis.reading();
    if (reading.layout == Layout::long_form) {
        return;
    }
    NameIndex names(analysis.settings().read.keep_case);
    for (const std::uint32_t row :
         reading.names_column ? std::span(reading.sheet_rows) : std::span<const std::uint32_t>()) {
        const std::uint32_t known = names.size();
        if (!reading.sheet->is_blank(row, *reading.names_column) &&
            names.number_of(*reading.sheet, row, *reading.names_column) < known) {
            notes.push_back(
                at(reading.sheet->row_place(row), tr("the name {0} stood before, but each row counts as a subject.",
                                                     quoted(reading.sheet->written(row, *reading.names_column)))));
            break;
        }
    }
    std::set<std::string> raters;
    for (const Text& name : reading.rater_names) {
        if (!raters.insert(name.in(Language::english)).second) {
            notes.push_back(
                tr("The heading {0} stands twice, but each counts as a rater.", quoted(name.in(Language::english))));
            break;
        }
    }
}

} // namespace

std::vector<Text> suspicions(const Analysis& analysis) {
    std::vector<Text> notes;
    suspect_labels(analysis.reading(), notes);
    suspect_repeated_names(analysis, notes);
    notes.push_back(suspect_gaps(analysis));
    notes.push_back(suspect_idle_raters(analysis));
    if (static_cast<double>(analysis.panel().raters()) > analysis.panel().subjects()) {
        notes.push_back(analysis.reading().layout == Layout::long_form
                            ? tr("There are more raters than subjects. The columns are subject, rater and rating.")
                            : tr("There are more raters than subjects. If the raters stand in rows, add "
                                 "\"transpose\";TRUE."));
    }
    std::erase_if(notes, [](const Text& note) { return note.empty(); });
    return notes;
}

} // namespace agreement
