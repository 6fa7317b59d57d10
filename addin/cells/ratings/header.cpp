#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/ratings/row_judge.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>

namespace agreement {
namespace {

/// Such as "Round", 2.
bool is_caption(const WordCensus& census, const std::vector<Cell>& labels, std::uint32_t row) {
    return labels.size() == 2 && census.is_only_in_row(labels.front(), row) && labels.back().is_number();
}

/// What may stand above a header: a title, a date, a caption, or a header over the header.
bool may_stand_above_header(const Block& block, const WordCensus& census, const RowJudge& judge, std::uint32_t row) {
    const std::vector<Cell> labels = judge.labels_in(row);
    if (labels.size() <= 1) {
        return labels.empty() || labels.front().is_number() || judge.is_foreign(row);
    }
    return is_caption(census, labels, row) ||
           (judge.is_foreign(row) && (labels.size() < block.columns.size() ||
                                      judge.judge_header(row) != RowKind::ratings || !never_repeats(labels)));
}

/// The place among the block's rows of the header or, failing that, of the first row that is more than a lone word.
std::size_t find_first_full_row(const Block& block, const WordCensus& census, const RowJudge& judge) {
    const std::size_t last = std::min(most_title_rows, block.rows.size() - 1);
    std::size_t found = 0;
    while (found < last && (judge.labels_in(block.rows[found]).empty() || judge.is_lone_word(block.rows[found]))) {
        ++found;
    }
    if (block.options.header == false) {
        return found;
    }
    for (std::size_t i = found + 1; i < last && may_stand_above_header(block, census, judge, block.rows[i - 1]); ++i) {
        const std::uint32_t row = block.rows[i];
        const std::size_t width = judge.labels_in(row, 1).size();
        const std::size_t width_above = judge.labels_in(block.rows[found], 1).size();
        // A row as wide as a header is only replaced by one that can't be ratings: "Round 1" over "Coder A", or units.
        const bool is_below_title = (width > width_above && width_above <= 1) ||
                                    is_caption(census, judge.labels_in(block.rows[found]), block.rows[found]);
        if (is_below_title ? judge.judge_header(row) != RowKind::ratings
                           : width >= width_above && judge.is_sure_header(row)) {
            found = i;
        }
    }
    return found;
}

/// One word, such as a unit, under each of the raters' names.
bool is_subheader(const RowJudge& judge, std::uint32_t above, std::uint32_t row) {
    const std::vector<Cell> names = judge.labels_in(above, 1);
    const std::vector<Cell> words = judge.labels_in(row, 1);
    return words.size() >= 2 && count_different(words) == 1 && names.size() == words.size() && never_repeats(names);
}

bool is_text_row(const Block& block, std::uint32_t row, RowKind kind) {
    if (kind == RowKind::doubtful) {
        refuse_data(block.sheet.row_place(row),
                    tr("These cells may be a header or ratings. Add \"header\";TRUE or \"header\";FALSE."));
    }
    return kind == RowKind::text;
}

/// Of the first `count` rows, which stand right above ratings, how many are titles. The rest are subjects.
std::size_t count_bare_titles(const Block& block, const RowJudge& judge, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t row = block.rows[i];
        const RowKind kind = judge.is_lone_word(row) ? judge.judge_title(row) : RowKind::ratings;
        const bool is_subject = block.options.header == false ? kind != RowKind::text : !is_text_row(block, row, kind);
        if (is_subject && block.filled_in(row) > 0) {
            return i;
        }
    }
    return count;
}

void skip_notes_below(Block& block, const RowJudge& judge) {
    std::size_t first_note = block.rows.size();
    while (first_note > 1 && judge.is_lone_word(block.rows[first_note - 1])) {
        --first_note;
    }
    // Right under ratings that are words, a lone word may well be a rating, unless it is a sentence.
    const bool among_words = std::ranges::any_of(judge.labels_in(block.rows[first_note - 1], 1), &Cell::is_text) ||
                             std::ranges::none_of(judge.labels_in(block.rows[first_note - 1]), &Cell::is_number);
    const auto may_be_rating = [&](std::size_t i) {
        const std::string_view text = block.sheet.lexicon().folded(judge.labels_in(block.rows[i]).front());
        return block.rows[i] == block.rows[i - 1] + 1 && std::ranges::count(text, ' ') < 3;
    };
    while (among_words && first_note < block.rows.size() && may_be_rating(first_note)) {
        ++first_note;
    }
    if (first_note < block.rows.size()) {
        block.note(block.sheet.row_place(block.rows[first_note]), tr("skipped from here on, as text without ratings."));
        block.rows.resize(first_note);
    }
}

} // namespace

void skip_section_titles(Block& block, const WordCensus& census) {
    const std::uint32_t column = block.columns.front();
    const bool among_numbers = census.labels_below(block.header.value_or(0)).empty();
    Lines titles;
    for (const std::uint32_t row : census.rows_of_single_words(column)) {
        const bool is_title = vocabulary::heads_section(block.sheet.folded(row, column)) ||
                              (among_numbers && block.columns.size() > 2 &&
                               block.sheet.folded(row, column).find(' ') != std::string_view::npos);
        if (is_title && block.filled_in(row) == 1 && census.is_only_in_row(block.sheet.label(row, column), row) &&
            std::ranges::binary_search(block.rows, row)) {
            titles.push_back(row);
        }
    }
    if (!titles.empty() && titles.size() <= block.rows.size() / 3) {
        std::ranges::sort(titles);
        std::erase_if(block.rows, [&](std::uint32_t row) { return std::ranges::binary_search(titles, row); });
        block.note(block.sheet.row_place(titles.front()), tr("skipped as a subheading ({0} in all).", titles.size()));
    }
}

void peel_rating_header(Block& block, const WordCensus& census, std::optional<std::size_t> named_header) {
    const RowJudge judge(block, census);
    const std::size_t first = named_header ? *named_header : find_first_full_row(block, census, judge);
    const std::uint32_t row = block.rows[first];
    const std::optional<bool> given = named_header ? true : block.options.header;
    if (given ? *given : is_text_row(block, row, judge.judge_header(row))) {
        const bool repeats = judge.is_repeated_header(row);
        if (!named_header && first > 0 && is_subheader(judge, block.rows[first - 1], row)) {
            std::swap(block.rows[first - 1], block.rows[first]);
        }
        block.skip_titles(first);
        block.take_header();
        if (repeats) {
            std::erase_if(block.rows, [&](std::uint32_t other) { return judge.same_row(other, row); });
            block.note({}, tr("Repeats of the header were skipped."));
        }
    } else {
        block.skip_titles(count_bare_titles(block, judge, first));
    }
    block.require_data();
    skip_notes_below(block, judge);
}

} // namespace agreement
