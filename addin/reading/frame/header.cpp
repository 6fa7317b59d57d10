#include "addin/reading/frame/frame.hpp"
#include "addin/reading/frame/header_odds.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>
#include <set>

namespace agreement::inline reading {
namespace {

/// A header is looked for among the first rows that hold something.
constexpr std::size_t most_top_rows = 30;

struct Candidate {
    std::uint32_t row;
    Lines filled;
    double odds;
    std::size_t different; ///< cells
    bool holds_number;
    bool is_caption = false; ///< a word beside a number, such as a date
};

std::size_t count_different_cells(const Range& range, std::uint32_t row, const Lines& columns) {
    std::set<std::uint64_t> labels;
    for (const std::uint32_t column : columns) {
        labels.insert(range.sheet.label(row, column).bits());
    }
    return labels.size();
}

/// Whether an option names a heading that stands in this row.
bool holds_named_heading(const Range& range, const Candidate& candidate) {
    const ReadOptions& options = range.options;
    const bool is_wide = options.layout == Layout::ratings;
    for (const Grid* names : {options.subject, options.rater, options.count,
                              is_wide ? options.raters : options.variable, is_wide ? options.reference : nullptr}) {
        if (names == nullptr || names->texts.empty() || candidate.filled.size() < 2) {
            continue;
        }
        const std::string name = comparable(names->texts.front());
        const auto bears_it = [&](std::uint32_t column) { return range.sheet.folded(candidate.row, column) == name; };
        if (std::ranges::any_of(candidate.filled, bears_it)) {
            return true;
        }
    }
    return false;
}

/// The rows from the top down to the first that is plainly a subject.
std::vector<Candidate> top_rows(const Range& range) {
    std::vector<Candidate> rows;
    bool is_named = false;
    for (std::size_t place = 0; place < std::min(range.rows.size(), most_top_rows); ++place) {
        const std::uint32_t row = range.rows[place];
        const Lines filled = range.filled_in(row);
        const bool holds_number =
            std::ranges::any_of(filled, [&](auto column) { return range.rating(row, column).is_number(); });
        Candidate candidate{row, filled, 0, count_different_cells(range, row, filled), holds_number};
        const bool is_first_named = !is_named && holds_named_heading(range, candidate);
        is_named |= is_first_named;
        candidate.odds = is_first_named ? sure_odds : header_odds(range, place);
        candidate.is_caption =
            filled.size() == 2 && holds_number && range.rating(row, filled[0]).is_text() && place < 3;
        rows.push_back(candidate);
        // A title may be a lone year.
        if (candidate.odds < doubtful_odds && filled.size() > 1 && !candidate.is_caption) {
            break;
        }
    }
    return rows;
}

/// A second row of text below a header: more headings, units or explanations, but not a subject with rare labels.
bool continues_header(const Range& range, const Candidate& above, const Candidate& row) {
    constexpr std::size_t words_beyond_chance = 4;
    const Lines below = spread_over(std::span(std::ranges::upper_bound(range.rows, row.row), range.rows.end()), 10);
    const auto is_above_numbers = [&](std::uint32_t column) {
        return range.rating(row.row, column).is_text() && range.profile(column, below).is_numeric();
    };
    const auto above_numbers = static_cast<std::size_t>(std::ranges::count_if(row.filled, is_above_numbers));
    const bool repeats_below_a_banner = above.filled.size() < row.filled.size() && row.different < row.filled.size() &&
                                        !row.holds_number && row.different > 2;
    return above.is_caption || repeats_below_a_banner || above.different < row.different ||
           above.different < above.filled.size() || (above_numbers >= 2 && !row.holds_number) ||
           (row.different >= words_beyond_chance && !row.holds_number);
}

/// A subject may have a name and one number too, so it or the next row must surely be text.
bool is_caption_above(const Range& range, const std::vector<Candidate>& rows, std::size_t place) {
    return rows[place].is_caption && range.columns.size() > 2 && place + 1 < rows.size() &&
           (rows[place].odds >= sure_odds || rows[place + 1].odds >= sure_odds);
}

/// The places among the top rows of those that are surely text, and more than a title.
std::vector<std::size_t> header_rows(const Range& range, const std::vector<Candidate>& rows) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const Candidate& row = rows[place];
        if (row.odds >= sure_odds && !is_caption_above(range, rows, place) &&
            (row.filled.size() > 1 || range.columns.size() == 1)) {
            if (!places.empty() && !continues_header(range, rows[places.back()], row)) {
                break;
            }
            places.push_back(place);
        }
    }
    return places;
}

/// Of several header rows, the one that names the columns best. Two that are equally full are often a name above its
/// explanation, unless the lower one repeats, as raters do below the names of variables.
std::size_t naming_row(const std::vector<Candidate>& rows, const std::vector<std::size_t>& places) {
    std::size_t best = places.front();
    for (const std::size_t place : places) {
        const Candidate& row = rows[place];
        const bool has_gaps_above =
            rows[best].filled.size() < row.filled.size() || rows[best].different < rows[best].filled.size();
        const bool is_fuller =
            row.different > rows[best].different || (has_gaps_above && row.filled.size() >= rows[best].filled.size());
        best = row.different > 1 && is_fuller ? place : best;
    }
    return best;
}

/// The row right above the header, if its texts span the columns.
std::optional<std::uint32_t> banner_above(const std::vector<Candidate>& rows, std::size_t header) {
    if (header == 0 || rows[header - 1].different < 2 || rows[header - 1].holds_number) {
        return std::nullopt;
    }
    return rows[header - 1].row;
}

[[noreturn]] void refuse_doubtful_row(const Range& range, const Candidate& row) {
    constexpr double even_odds = 20;
    const Text which = !row.holds_number            ? tr("These cells may be a header or ratings.")
                       : range.options.is_tallied() ? tr("These numbers may be counts, or label the categories.")
                                                    : tr("These numbers may be ratings, or name the raters.");
    const bool is_likelier_text =
        row.odds >= even_odds || (row.filled.size() > 1 && row.different == row.filled.size());
    refuse_data(range.sheet.row_place(row.row), which + " " + tr("Add \"header\";TRUE or \"header\";FALSE."),
                {{"header", is_likelier_text ? "1" : "0"}});
}

/// 1, 2, 3 or 0, 1, 2, which can't be told from a subject on such a scale.
bool counts_from_the_start(const Range& range, const Candidate& row) {
    double next = row.filled.size() < 2 ? -1 : range.rating(row.row, row.filled.front()).number();
    return (next == 0 || next == 1) && range.options.layout != Layout::table && range.rows.size() > 2 &&
           std::ranges::all_of(row.filled,
                               [&](auto column) { return range.rating(row.row, column).number() == next++; });
}

/// Where no row is surely a header: how many rows are titles. The option `header` may make a header of the next.
std::size_t count_titles(Range& range, const std::vector<Candidate>& rows) {
    const std::optional<bool> given = range.options.header;
    std::size_t titles = 0;
    for (; titles + 1 < rows.size(); ++titles) {
        const Candidate& row = rows[titles];
        const bool is_name = !row.filled.empty() && row.odds == 1;
        const bool is_title = row.filled.size() <= 1 && (given == true || row.odds >= sure_odds || is_name);
        if (!is_title && !is_caption_above(range, rows, titles)) {
            break;
        }
    }
    // Where totals may differ, the sum of a row no longer tells a header from a subject.
    const bool hides_a_header = range.options.layout == Layout::counts && range.options.incomplete &&
                                counts_from_the_start(range, rows[titles]);
    if (!given && (rows[titles].odds >= doubtful_odds || hides_a_header)) {
        refuse_doubtful_row(range, rows[titles]);
    }
    if (!given && counts_from_the_start(range, rows[titles])) {
        range.note(range.sheet.row_place(rows[titles].row),
                   tr("read as data. If these numbers are a header, add \"header\";TRUE."));
    }
    return titles;
}

} // namespace

void find_header(Range& range) {
    const std::vector<Candidate> rows = top_rows(range);
    const std::vector<std::size_t> places =
        range.options.header == false ? std::vector<std::size_t>() : header_rows(range, rows);
    std::optional<std::size_t> header;
    std::size_t above_data = 0;
    if (!places.empty()) {
        header = naming_row(rows, places);
        above_data = places.back() + 1;
    } else {
        above_data = count_titles(range, rows);
        header = range.options.header == true ? std::optional(above_data++) : std::nullopt;
    }
    const std::optional<std::uint32_t> banner =
        header && !range.options.is_tallied() ? banner_above(rows, *header) : std::nullopt;
    Lines dropped;
    for (std::size_t place = 0; place < above_data; ++place) {
        const std::uint32_t row = rows[place].row;
        dropped.push_back(row);
        range.note(range.sheet.row_place(row),
                   place == header || row == banner ? tr("read as the header.") : tr("skipped as a title."));
        for (const std::uint32_t column : range.columns) {
            range.is_pivot_table |=
                range.sheet.lexicon().hints(range.sheet.label(row, column)).has({Hint::pivot, Hint::pivot_blank});
        }
    }
    if (header) {
        range.header = rows[*header].row;
        range.name_columns(banner);
    }
    range.drop_rows(dropped);
}

} // namespace agreement::inline reading
