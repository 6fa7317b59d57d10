#include "addin/cells/tallies/edges.hpp"

#include "addin/cells/limits.hpp"
#include "addin/cells/patterns.hpp"
#include "addin/cells/text_numbers.hpp"
#include "addin/cells/unicode.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <unordered_set>

namespace agreement {
namespace {

/// What a row holds after its first column.
struct RowContents {
    std::size_t words = 0;
    std::size_t numbers = 0;
    bool heads_total = false;
};

RowContents contents_of(const Block& block, std::uint32_t row) {
    RowContents contents;
    for (const Cell label : block.labels_in_row(row, 1)) {
        const std::string_view word = block.sheet.lexicon().folded(label);
        contents.numbers += label.is_number() ? 1U : 0U;
        const bool is_zero = vocabulary::may_mean_not_rated(word) && !block.codebook.place_of(label);
        contents.words += label.is_text() && !is_zero ? 1U : 0U;
        contents.heads_total |= vocabulary::heads_total(word);
    }
    return contents;
}

bool starts_with_word(const Block& block, std::uint32_t row) {
    return block.is_word(block.sheet.label(row, block.columns.front()));
}

/// A title, or a pivot table's button or field captions: a word or two, and no count.
bool is_title_row(const Block& block, std::uint32_t row) {
    const RowContents contents = contents_of(block, row);
    const bool has_count = contents.numbers > 0 || block.sheet.label(row, block.columns.front()).is_number();
    return !has_count && (starts_with_word(block, row) || contents.words > 0) &&
           contents.words <= (block.columns.size() > 2 ? 1U : 0U) &&
           block.filled_in(row) == contents.words + (starts_with_word(block, row) ? 1 : 0);
}

bool is_worded_header(const Block& block, std::uint32_t row) {
    const RowContents contents = contents_of(block, row);
    const Cell corner = block.sheet.label(row, block.columns.front());
    const bool numbers_and_more = contents.words > 0 && (contents.heads_total || !corner.is_number()) &&
                                  (contents.heads_total || corner.is_blank() || contents.words > contents.numbers);
    return numbers_and_more || (contents.words >= 2 && contents.words > contents.numbers);
}

/// A row such as "Item", 1, 2, 3.
bool is_plainly_a_numeric_header(const Block& block, std::uint32_t row) {
    std::vector<Cell> scale = block.labels_in_row(row, 1);
    const bool is_full = scale.size() + 1 == block.columns.size();
    std::erase_if(scale, [&](Cell label) { return vocabulary::heads_total(block.sheet.lexicon().folded(label)); });
    const Cell corner = block.sheet.label(row, block.columns.front());
    const std::vector<Cell> names = first_column_below(block, row);
    return is_full && scale.size() >= 2 && are_strictly_rising(scale) &&
           (corner.is_blank() || vocabulary::heads_subjects(block.sheet.lexicon().folded(corner)) ||
            (corner.is_text() && are_whole(names)) || heads_numbered_names(block.sheet.lexicon(), corner, names));
}

/// Above a header there may be more than titles: "Round", 2, or a header over the header.
std::size_t count_rows_above_header(const Block& block) {
    const std::size_t last = std::min(most_title_rows, block.rows.size() - 1);
    std::size_t titles = 0;
    while (titles < last && is_title_row(block, block.rows[titles])) {
        ++titles;
    }
    for (std::size_t i = titles; i + 1 < last; ++i) {
        const std::uint32_t row = block.rows[i];
        const RowContents own = contents_of(block, row);
        const bool is_remark = block.filled_in(row) <= (starts_with_word(block, row) ? 2U : 1U);
        if (!is_remark && !is_title_row(block, row) && (own.numbers > 0 || own.words == 0)) {
            break;
        }
        const RowContents next = contents_of(block, block.rows[i + 1]);
        const bool is_wider = next.words > std::max<std::size_t>(own.words, block.columns.size() > 2 ? 1 : 0);
        if ((is_wider && (next.numbers == 0 || next.heads_total)) ||
            (is_remark && starts_with_word(block, row) && is_plainly_a_numeric_header(block, block.rows[i + 1]))) {
            return i + 1;
        }
        if (!is_remark && !is_title_row(block, row)) {
            break;
        }
    }
    return titles;
}

} // namespace

double irregular_count(const Block& block, std::uint32_t row, std::uint32_t column) {
    const Cell label = block.sheet.label(row, column);
    if (label.is_blank() || vocabulary::may_mean_not_rated(block.sheet.folded(row, column))) {
        return 0;
    }
    const Place place = block.sheet.place(row, column);
    const bool is_text = block.sheet.raw(row, column).is_text();
    const auto written = [&] { return quoted(block.sheet.written(row, column)); };
    if (label.is_text()) {
        const bool may_be_header = !block.header && row == block.rows.front();
        refuse_data(place,
                    joined({tr("{0} is not a count. If the range holds the ratings themselves, use {1}.", written(),
                               block.options.layout == Layout::table ? "COHENKAPPA.RAW" : "FLEISSKAPPA.RAW"),
                            may_be_header ? tr("If these cells are the header, add \"header\";TRUE.") : Text()},
                           " "));
    }
    if (is_text && may_group_thousands(block.sheet.written(row, column))) {
        refuse_data(place,
                    tr("In the text {0} the mark may be a decimal mark or separate thousands. Enter it as a number.",
                       written()));
    }
    if (!is_whole(label) || label.number() < 0) {
        refuse_data(place, tr("{0} is not a count: counts are whole and not negative. Correct it, or leave shares and "
                              "other figures out of the range.",
                              written()));
    }
    // Totals may pass the limit of one cell; the readers hold the counts themselves to it.
    if (label.number() > 1000 * limits::table_count - 1) {
        refuse_size(tr("A count may not be larger than {0}.", limits::table_count), place);
    }
    return label.number();
}

TopEdge peel_top(Block& block) {
    TopEdge edge;
    const std::size_t titles = count_rows_above_header(block);
    for (const std::uint32_t row : std::span(block.rows).first(titles + 1)) {
        for (const std::uint32_t column : block.columns) {
            edge.is_pivot_table |= vocabulary::marks_pivot_table(block.sheet.folded(row, column));
        }
    }
    edge.is_captioned = titles > 0 && edge.is_pivot_table && contents_of(block, block.rows[titles - 1]).words == 1;
    block.skip_titles(titles);
    if (block.options.header.value_or(edge.is_captioned || is_worded_header(block, block.rows.front()))) {
        block.take_header();
    }
    // A note below the counts, like a name without counts, adds nothing. In a table it may label an empty row.
    while (block.rows.size() > 1 && block.filled_in(block.rows.back()) == 1 && is_title_row(block, block.rows.back()) &&
           (block.rows.back() > block.rows[block.rows.size() - 2] + 1 || !first_column_is_words(block))) {
        block.note(block.sheet.row_place(block.rows.back()), tr("skipped as text without counts."));
        block.rows.pop_back();
    }
    return edge;
}

bool first_column_is_words(const Block& block) {
    const std::vector<Cell> labels = block.probe(block.columns.front());
    const auto words = static_cast<std::size_t>(std::ranges::count_if(labels, &Cell::is_text));
    return 2 * words > labels.size() ||
           (!labels.empty() && vocabulary::heads_total(block.sheet.lexicon().folded(labels.back())));
}

Text doubt_about_order(const Lexicon& lexicon, const std::vector<Cell>& labels, bool is_pivot_table) {
    std::vector<std::string> words;
    std::vector<int> ranks;
    for (const Cell label : labels) {
        words.push_back(label.is_text() ? without_accents(lexicon.folded(label)) : "");
        if (const std::optional<int> rank = vocabulary::familiar_rank(lexicon.folded(label))) {
            ranks.push_back(*rank);
        }
    }
    const bool out_of_rank = !std::ranges::is_sorted(ranks) && !std::ranges::is_sorted(ranks, std::greater<>());
    // Level 1, level 10, level 2.
    const auto longer_first = [](std::string_view a, std::string_view b) {
        const auto stem = vocabulary::numbered_stem(a);
        return a.size() > b.size() && stem && stem == vocabulary::numbered_stem(b);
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

void refuse_doubtful_labels(const Block& block) {
    refuse_data(block.sheet.row_place(block.rows.front()),
                tr("These numbers may be counts, or label the categories. Add \"header\";TRUE or \"header\";FALSE."));
}

void refuse_repeated_label(const Block& block, const std::vector<Cell>& labels, const std::vector<Place>& places) {
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t k = 0; k < labels.size(); ++k) {
        if (labels[k].is_blank()) {
            refuse_data(places[k], tr("These counts have no label, unlike the others. Label them, or leave them out "
                                      "of the range."));
        }
        if (!seen.insert(labels[k].bits()).second) {
            refuse_data(places[k], tr("The label {0} stands twice. Merge the two, or add \"case\";TRUE if letter case "
                                      "tells them apart. If the range holds the ratings themselves, use {1}.",
                                      quoted(block.sheet.lexicon().shown(labels[k])),
                                      block.options.layout == Layout::table ? "COHENKAPPA.RAW" : "FLEISSKAPPA.RAW"));
        }
    }
}

std::vector<Cell> labels_by_position(const Block& block, std::size_t count) {
    std::vector<Cell> labels = block.codebook.categories();
    if (!labels.empty() && labels.size() != count) {
        refuse_data({}, tr("The counts have {0} categories without labels, but \"categories\" lists {1}. Give one "
                           "label for each, or put a header above the counts.",
                           count, labels.size()));
    }
    while (labels.size() < count) {
        labels.push_back(Cell::of_number(static_cast<double>(labels.size() + 1)));
    }
    return labels;
}

} // namespace agreement
