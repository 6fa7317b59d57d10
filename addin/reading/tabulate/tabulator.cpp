#include "addin/reading/tabulate/tabulator.hpp"

#include "addin/cells/limits.hpp"

#include <algorithm>
#include <cmath>

namespace agreement::inline reading {

void Tabulator::require_allowed(Cell label, const Place& place) const {
    const Lexicon& lexicon = range_.sheet.lexicon();
    const std::u16string_view separator = range_.options.separator;
    if (label.is_number() && !label.is_whole() && (separator == u"," || separator == u".")) {
        refuse_data(place, tr("{0} may be two codes that Calc took for one number. Format the cells as text and enter "
                              "them again.",
                              label.number()));
    }
    constexpr double largest_score = 1e100;
    if (std::abs(label.number()) > largest_score) {
        refuse_size(tr("A rating may not be larger than {0}.", largest_score), place);
    }
    for (const Cell code : codes_of(label, lexicon)) {
        if (!range_.declared.categories().empty() && !range_.declared.place_of(code)) {
            refuse_data(place, tr("{0} is not one of the \"categories\". Correct it, add it to them, or list it under "
                                  "\"missing\".",
                                  in_quotes(lexicon.shown(code))));
        }
    }
}

std::uint32_t Tabulator::category_of(Cell label, std::uint32_t row, std::uint32_t column) {
    if (label.is_blank()) {
        return not_rated;
    }
    label = range_.options.recode == nullptr ? label : range_.declared.recoded(label);
    if (scale_.is_continuous) {
        return add_measurement(label, row, column);
    }
    const std::uint32_t found =
        index_.find_or_add(label.bits(), [&](std::uint32_t other) { return seen_[other].label == label; });
    return found < seen_.size() ? seen_[found].category : first_sight(label, row, column);
}

std::uint32_t Tabulator::first_sight(Cell label, std::uint32_t row, std::uint32_t column) {
    if (const Cell shown = reads_any_number() ? label : as_shown(label); shown != label) {
        const std::size_t place = seen_.size();
        seen_.push_back({label, unknown, row, column});
        const std::uint32_t category = category_of(shown, row, column);
        return seen_[place].category = category;
    }
    if (range_.declared.is_no_rating(label)) {
        seen_.push_back({label, not_rated, row, column});
        return not_rated;
    }
    require_allowed(label, range_.sheet.place(row, column));
    seen_.push_back({label, static_cast<std::uint32_t>(scale_.size()), row, column});
    scale_.labels.push_back(label);
    // The rules that probed the range may have met another spelling first.
    if (label.is_text() && range_.declared.categories().empty() && range_.options.separator.empty() &&
        range_.sheet.label(row, column) == label) {
        range_.sheet.lexicon().show_as(label, range_.sheet.written(row, column));
    }
    if (scale_.size() == most_merged_values && reads_any_number()) {
        scale_.is_continuous = true;
        scale_.labels.reserve(cells_);
    } else if (scale_.size() > limits::categories) {
        throw Refusal(Error::past_limit,
                      tr("There are more than {0} categories, which is the limit. Leave out columns of names or free "
                         "text. For measurements, use ICC or KRIPPALPHA with \"interval\".",
                         limits::categories),
                      range_.sheet.place(row, column), label.is_number() ? Cure{{"coefficient", "icc"}} : Cure());
    }
    return seen_.back().category;
}

bool Tabulator::reads_any_number() const {
    const ReadOptions& options = range_.options;
    return options.measurements && options.categories == nullptr &&
           (options.layout == Layout::ratings || options.layout == Layout::long_form);
}

std::uint32_t Tabulator::add_measurement(Cell label, std::uint32_t row, std::uint32_t column) {
    constexpr double ordinary = 1e15;
    if (!(std::abs(label.number()) < ordinary) || range_.options.missing != nullptr) {
        if (range_.declared.is_no_rating(label)) {
            return not_rated;
        }
        if (!label.is_number()) {
            refuse_data(range_.sheet.place(row, column),
                        tr("{0} is not a number. Correct it, or list it under \"missing\".",
                           in_quotes(range_.sheet.written(row, column))),
                        {{"missing", range_.sheet.written(row, column)}});
        }
        require_allowed(label, range_.sheet.place(row, column));
    }
    scale_.labels.push_back(label);
    return static_cast<std::uint32_t>(scale_.size() - 1);
}

void Tabulator::settle_gaps(Reading& reading) {
    std::vector<Text> gaps;
    for (const Seen& seen : seen_) {
        if (seen.category != not_rated) {
            continue;
        }
        gaps.push_back(in_quotes(range_.sheet.lexicon().shown(seen.label)));
        if (range_.declared.is_unlisted_gap(seen.label) && !scale_.is_numeric()) {
            const std::string gap = range_.sheet.lexicon().shown(seen.label);
            const bool is_minus =
                gap == "-" && scale_.size() == 1 && range_.sheet.lexicon().shown(scale_.labels.front()) == "+";
            refuse_data(range_.sheet.place(seen.row, seen.column),
                        tr("Among words, {0} may be a category or mean \"not rated\". List it under \"missing\" or "
                           "under \"categories\".",
                           gaps.back()),
                        {is_minus ? Setting{"categories", "-;+"} : Setting{"missing", gap}});
        }
    }
    if (!gaps.empty()) {
        reading.notes.push_back(tr("Read as not rated: {0}.", joined(gaps, ", ")));
    }
}

void Tabulator::refuse_doubtful_labels(Sample& sample) const {
    sample.set_categories(scale_.size());
    if (const std::optional<LabelDoubt> doubt = doubt_about({range_, scale_.labels, sample})) {
        const auto seen = std::ranges::find(seen_, doubt->label, &Seen::label);
        refuse_data(seen == seen_.end() ? Place() : range_.sheet.place(seen->row, seen->column), doubt->reason,
                    doubt->cure);
    }
}

void Tabulator::put_in_order(Reading& reading, bool keep_word_order) {
    const Lexicon& lexicon = range_.sheet.lexicon();
    const std::vector<Cell>& declared = range_.declared.categories();
    const bool has_sets = !range_.options.separator.empty();
    if (!declared.empty() && !has_sets && std::ranges::count(scale_.labels, declared.front()) == 0 &&
        lexicon.hints(declared.front()).has(Hint::scale) && !lexicon.hints(declared.back()).has(Hint::scale)) {
        refuse_argument(tr("The option \"categories\" starts with {0}, which seems to be a heading. Leave it out.",
                           in_quotes(lexicon.shown(declared.front()))));
    }
    if (!declared.empty() && !has_sets) {
        Lines places(scale_.size());
        std::ranges::transform(scale_.labels, places.begin(),
                               [&](Cell label) { return *range_.declared.place_of(label); });
        scale_.labels = declared;
        scale_.lacks_order = {};
        reading.sample.recode(places, scale_.size());
    } else if (scale_.is_continuous || (keep_word_order && !scale_.is_numeric())) {
        reading.sample.set_categories(scale_.size());
    } else {
        const Lines places = sort_found_labels(scale_, lexicon);
        reading.sample.recode(places, scale_.size());
    }
    if (has_sets) {
        split_into_codes(scale_, lexicon, declared);
    }
    scale_.is_declared |= !declared.empty();
    reading.scale = std::move(scale_);
}

void Tabulator::finish(Reading& reading) {
    const ReadOptions& options = range_.options;
    refuse_doubtful_labels(reading.sample);
    settle_gaps(reading);
    if (options.measurements && options.categories == nullptr) {
        const auto is_word = [](const Seen& seen) { return seen.category != not_rated && seen.label.is_text(); };
        if (const auto word = std::ranges::find_if(seen_, is_word); word != seen_.end()) {
            refuse_data(range_.sheet.place(word->row, word->column),
                        tr("{0} is not a number. Correct it, list it under \"missing\", or give the whole scale in "
                           "order with \"categories\".",
                           in_quotes(range_.sheet.lexicon().shown(word->label))),
                        2 * static_cast<std::size_t>(std::ranges::count_if(seen_, is_word)) < seen_.size()
                            ? Cure{{"missing", range_.sheet.lexicon().shown(word->label)}}
                            : familiar_order(scale_, range_.sheet.lexicon()));
        }
    }
    put_in_order(reading, false);
}

void Tabulator::finish_declared(Reading& reading, const Text& lacks_order) {
    refuse_doubtful_labels(reading.sample);
    settle_gaps(reading);
    scale_.is_declared = true;
    scale_.lacks_order = lacks_order;
    put_in_order(reading, true);
}

} // namespace agreement::inline reading
