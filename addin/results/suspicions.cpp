#include "addin/cells/name_index.hpp"
#include "addin/results/check.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace agreement::inline results {
namespace {

/// Words among ratings that are otherwise numbers.
Text suspect_words(const Reading& reading) {
    const Scale& scale = reading.scale;
    if (scale.is_declared || scale.is_continuous || scale.has_sets() || !scale.labels.front().is_number()) {
        return {};
    }
    std::vector<Text> words;
    for (const Cell label : scale.labels) {
        if (label.is_text()) {
            words.push_back(in_quotes(reading.lexicon->shown(label)));
        }
    }
    return words.empty()
               ? Text()
               : tr("Words among numbers count as categories: {0}. List them under \"missing\" if they are none.",
                    listed(words));
}

Text suspect_gaps(const Analysis& analysis) {
    const Scale& scale = analysis.scale();
    if (analysis.measures() || scale.is_declared || scale.size() > longest_scale ||
        !std::ranges::all_of(scale.labels, &Cell::is_whole)) {
        return {};
    }
    const auto step = [&](std::size_t k) { return scale.labels[k].number() - scale.labels[k - 1].number(); };
    bool is_even = scale.size() > 2;
    std::vector<Text> gaps;
    for (std::size_t k = 1; k < scale.size(); ++k) {
        is_even &= step(k) == step(1);
        if (step(k) > 1) {
            gaps.push_back(tr("between {0} and {1}", scale.labels[k - 1].number(), scale.labels[k].number()));
        }
    }
    return gaps.empty() || is_even
               ? Text()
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
         std::span(reading.sheet_rows).first(reading.subject_columns.empty() ? 0 : reading.sheet_rows.size())) {
        const std::uint32_t known = names.size();
        if (!reading.sheet->is_blank(row, reading.subject_columns.front()) &&
            names.number_of(*reading.sheet, row, reading.subject_columns) < known) {
            notes.push_back(at(reading.sheet->row_place(row),
                               tr("the name {0} stood before, but each row counts as a subject.",
                                  in_quotes(subject_name(*reading.sheet, row, reading.subject_columns)))));
            break;
        }
    }
    std::set<std::string> raters;
    for (const Text& name : reading.rater_names) {
        if (!raters.insert(name.in(Language::english)).second) {
            notes.push_back(
                tr("The heading {0} stands twice, but each counts as a rater.", in_quotes(name.in(Language::english))));
            break;
        }
    }
}

} // namespace

std::vector<Text> suspicions(const Analysis& analysis) {
    std::vector<Text> notes;
    notes.push_back(suspect_words(analysis.reading()));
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

} // namespace agreement::inline results
