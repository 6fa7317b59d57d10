#include "addin/report/proposal/layout_proposal.hpp"

#include "addin/cells/block.hpp"
#include "addin/cells/patterns.hpp"
#include "addin/cells/vocabulary.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <numeric>

namespace agreement {
namespace {

std::optional<Reading> reading_unless_refused(const Grid& data, const ReadOptions& options) {
    try {
        return read_range(data, options);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

bool has_long_shape(const Sheet& sheet) {
    if (sheet.columns() != 3) {
        return false;
    }
    Lines below_the_first(sheet.rows() - 1);
    std::iota(below_the_first.begin(), below_the_first.end(), 1U);
    return cross_like_long_data(sheet, below_the_first, 0, 1);
}

/// One column is headed as the raters and another as their ratings, beside a third.
bool has_long_headings(const Sheet& sheet) {
    std::size_t of_raters = 0;
    std::size_t of_ratings = 0;
    for (std::size_t column = 0; column < sheet.columns(); ++column) {
        const std::string_view heading = sheet.folded(0, column);
        if (vocabulary::heads_raters(heading)) {
            of_raters += vocabulary::numbered_stem(heading) ? 2U : 1U;
        } else if (vocabulary::heads_ratings(heading) && !vocabulary::heads_subjects(heading)) {
            ++of_ratings;
        }
    }
    return sheet.columns() >= 3 && of_raters == 1 && of_ratings == 1;
}

/// Most labels of the first row stand down the first column too.
bool is_labelled_on_both_sides(const Sheet& sheet) {
    constexpr std::size_t largest_table = 200;
    if (sheet.rows() > largest_table || sheet.label(0, 0).is_number()) {
        return false;
    }
    std::vector<Cell> down;
    for (std::size_t row = 1; row < sheet.rows(); ++row) {
        down.push_back(sheet.label(row, 0));
    }
    std::size_t shared = 0;
    for (std::size_t column = 1; column < sheet.columns(); ++column) {
        shared += !sheet.is_blank(0, column) && std::ranges::count(down, sheet.label(0, column)) == 1 ? 1U : 0U;
    }
    return shared >= 2 && 2 * shared > std::max(down.size(), sheet.columns() - 1);
}

/// Four in five rows have one sum, although their cells differ. Raters who agree give equal cells instead.
bool mostly_adds_up(const Sample& counts) {
    const double usual = modal_size(counts);
    std::size_t telling = 0;
    for (std::size_t i = 0; i < counts.rows(); ++i) {
        const Row row = counts.row(i);
        const bool is_level = row.size() == counts.categories() &&
                              std::ranges::adjacent_find(row, std::not_equal_to(), &Rating::count) == row.end();
        telling += usual > 0 && counts.size_of(i) == usual && !is_level ? 1U : 0U;
    }
    return 5 * telling >= 4 * counts.rows();
}

} // namespace

std::optional<Reading> tried_reading(const Grid& data, ReadOptions options, Layout layout) {
    options.layout = layout;
    options.layout_is_given = true;
    return reading_unless_refused(data, options);
}

LayoutProposal propose_layout(const Grid& data, const ReadOptions& options) {
    Lexicon lexicon(options.keep_case);
    const Sheet sheet(data, lexicon, options.transpose == true);
    if (has_long_headings(sheet) || has_long_shape(sheet)) {
        return {Layout::long_form};
    }
    if (options.raters != nullptr || !options.separator.empty()) {
        return {Layout::ratings};
    }
    const std::optional<Reading> table = tried_reading(data, options, Layout::table);
    if (table && is_labelled_on_both_sides(sheet)) {
        return {Layout::table};
    }
    // Told no layout, the reader refuses ratings that look like counts or a table.
    const bool is_plain_ratings = reading_unless_refused(data, options).has_value();
    const bool may_be_ratings = is_plain_ratings || tried_reading(data, options, Layout::ratings);
    // Fewer rows may have one sum by chance.
    constexpr std::size_t telling_rows = 5;
    const std::optional<Reading> counts = tried_reading(data, options, Layout::counts);
    const bool is_telling = counts && counts->sample.rows() >= telling_rows;
    const bool adds_up = counts && !counts->unequal_totals && counts->sample.size_of(0) >= 2;
    if (adds_up ? is_telling || !is_plain_ratings : is_telling && mostly_adds_up(counts->sample)) {
        return {Layout::counts, may_be_ratings && !counts->header_row};
    }
    if (table && !is_plain_ratings) {
        return {Layout::table, may_be_ratings};
    }
    return {Layout::ratings};
}

} // namespace agreement
