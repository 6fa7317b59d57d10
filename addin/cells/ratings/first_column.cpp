#include "addin/cells/patterns.hpp"
#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <set>

namespace agreement {
namespace {

/// The probed first column beside the probed other columns.
struct Comparison {
    std::size_t size = 0;
    std::size_t foreign = 0; ///< labels that no other column holds
    std::size_t other_labels = 0;
    std::size_t other_ratings = 0;
    bool others_are_words = false;
    bool others_are_numbers = false;
    bool far_apart = false; ///< farther from the others' numbers than those are from each other

    [[nodiscard]] bool is_mostly_foreign() const { return 2 * foreign > size; }
    [[nodiscard]] bool others_repeat() const {
        return 2 * other_labels <= size || ((size >= 8 || foreign == size) && 3 * other_labels <= other_ratings);
    }
};

/// The probed part of the block, without rows and columns of totals or remarks, which would blur the comparison.
Block probed_ratings(const Block& block) {
    Block part{block.sheet,        block.options, block.codebook, block.notes,
               block.probe_rows(), block.columns, block.header};
    while (part.rows.size() > 2 && labels_summary_row(part, part.rows.back())) {
        part.rows.pop_back();
    }
    const auto is_no_rater = [&](std::uint32_t column) {
        return column != block.columns.front() &&
               (vocabulary::heads_total(block.heading(column)) || vocabulary::heads_remark(block.heading(column)));
    };
    if (!std::all_of(part.columns.begin() + 1, part.columns.end(), is_no_rater)) {
        std::erase_if(part.columns, is_no_rater);
    }
    return part;
}

/// Every filled label of a column, which unlike `Block::probe` doesn't thin the rows again.
std::vector<Cell> labels_in_column(const Block& part, std::uint32_t column) {
    std::vector<Cell> labels;
    for (const std::uint32_t row : part.rows) {
        if (const Cell label = part.sheet.label(row, column); !part.codebook.is_no_rating(label)) {
            labels.push_back(label);
        }
    }
    return labels;
}

Comparison compare_first_column(const Block& part, const std::vector<Cell>& first) {
    constexpr std::size_t enough_raters = 100;
    std::vector<Cell> others;
    for (std::size_t j = 1; j < std::min(part.columns.size(), enough_raters); ++j) {
        std::ranges::copy(labels_in_column(part, part.columns[j]), std::back_inserter(others));
    }
    Comparison comparison{.size = first.size(), .other_ratings = others.size()};
    std::ranges::sort(others, {}, &Cell::bits);
    others.erase(std::unique(others.begin(), others.end()), others.end());
    comparison.other_labels = others.size();
    comparison.others_are_words = std::ranges::none_of(others, &Cell::is_number);
    comparison.others_are_numbers = std::ranges::all_of(others, &Cell::is_number);
    for (const Cell label : first) {
        comparison.foreign += std::ranges::binary_search(others, label.bits(), {}, &Cell::bits) ? 0U : 1U;
    }
    std::erase_if(others, [](Cell label) { return !label.is_number(); });
    if (!others.empty()) {
        const auto [low, high] = std::ranges::minmax(others, {}, &Cell::number);
        const double reach = 2 * (high.number() - low.number()) + 1;
        comparison.far_apart =
            std::ranges::all_of(first, [from = low.number() - reach, to = high.number() + reach](Cell label) {
                return label.number() > to || label.number() < from;
            });
    }
    return comparison;
}

bool is_headed_like_the_others(const Block& block) {
    if (!block.header || block.sheet.is_blank(*block.header, block.columns.front())) {
        return false;
    }
    return is_headed_like_the_first(block, block.columns[1]) ||
           are_consecutive({block.sheet.label(*block.header, block.columns[0]),
                            block.sheet.label(*block.header, block.columns[1])});
}

/// The first column as it was written, if all of it is text and no text stands twice. 007 is then not 7.
std::set<std::string> different_texts_in_first_column(const Block& part) {
    std::set<std::string> texts;
    for (const std::uint32_t row : part.rows) {
        if (!part.sheet.raw(row, part.columns.front()).is_text() ||
            !texts.insert(part.sheet.written(row, part.columns.front())).second) {
            return {};
        }
    }
    return texts;
}

bool is_padded_number(const std::string& text) {
    return text.size() > 1 && text.front() == '0' && text.find_first_not_of("0123456789") == std::string::npos;
}

/// "Patient" beside "Doctor" may be a rater.
FirstColumn judge_under_subject_heading(const Block& part, const std::vector<Cell>& first, bool seldom_repeats) {
    const Comparison column = compare_first_column(part, first);
    if (vocabulary::is_identifier(part.heading(part.columns.front())) ||
        (column.foreign > 0 && std::ranges::any_of(first, &Cell::is_text) && column.is_mostly_foreign())) {
        return FirstColumn::names;
    }
    if (part.columns.size() == 2) {
        return first.size() >= 3 && are_consecutive(first) ? FirstColumn::names : FirstColumn::rater;
    }
    const bool are_numbers =
        (are_whole(first) && seldom_repeats) || mostly_count_up(first) || are_strictly_rising(first);
    return are_numbers || !different_texts_in_first_column(part).empty() ? FirstColumn::names : FirstColumn::doubtful;
}

/// Words that seldom repeat, of which some occur in other columns too.
FirstColumn judge_words(const Block& part, const std::vector<Cell>& first) {
    const Comparison column = compare_first_column(part, first);
    if (column.size >= 5 && are_alphabet(part.sheet.lexicon(), first)) {
        return column.foreign > 0 ? FirstColumn::names : FirstColumn::doubtful;
    }
    if (!column.is_mostly_foreign() || column.size < 5) {
        return FirstColumn::rater;
    }
    if ((column.others_repeat() && column.size >= 10) || column.others_are_numbers) {
        return FirstColumn::names;
    }
    return 10 * column.foreign >= 8 * column.size ? FirstColumn::doubtful : FirstColumn::rater;
}

/// Numbers that seldom repeat.
FirstColumn judge_numbers(const Block& part, const std::vector<Cell>& first) {
    const Comparison column = compare_first_column(part, first);
    const std::size_t n = column.size;
    const bool categorical = !part.options.measurements;
    if (column.others_are_words || (categorical && column.far_apart && column.other_labels <= n)) {
        return n >= 3 ? FirstColumn::names : FirstColumn::rater;
    }
    // A rater may by chance give a few subjects a label each that nobody else uses, but not many, and not in order.
    const bool rising = are_strictly_rising(first);
    const bool stands_out = column.is_mostly_foreign() && column.others_repeat();
    if (stands_out && (categorical ? n >= (rising ? 5 : 7) : n >= 5 && are_consecutive(first))) {
        return FirstColumn::names;
    }
    // Every rater's ranks are a numbering too.
    const bool is_numbering = are_shuffled_numbering(first) && (n >= 8 || column.is_mostly_foreign()) &&
                              !are_shuffled_numbering(labels_in_column(part, part.columns[1])) &&
                              4 * column.foreign >= n;
    const bool suspect = rising || column.far_apart || is_numbering || (stands_out && (categorical || n >= 10));
    const bool is_short_count = n >= 3 && count_from_the_start(first) && column.foreign == n;
    return (suspect && n >= 5) || is_short_count ? FirstColumn::doubtful : FirstColumn::rater;
}

} // namespace

FirstColumn judge_first_column(const Block& block, const WordCensus& census) {
    const std::uint32_t column = block.columns.front();
    if (block.columns.size() < 2) {
        return FirstColumn::rater;
    }
    const Block part = probed_ratings(block);
    const std::vector<Cell> first = labels_in_column(part, column);
    const std::size_t different = count_different(first);
    const bool seldom_repeats = 10 * different >= 9 * first.size();
    if (first.empty() || is_headed_like_the_others(block)) {
        return FirstColumn::rater;
    }
    if (vocabulary::heads_subjects(block.heading(column))) {
        return judge_under_subject_heading(part, first, seldom_repeats);
    }
    if (2 * first.size() < part.rows.size()) {
        return FirstColumn::rater;
    }
    const auto foreign_words = static_cast<std::size_t>(
        std::ranges::count_if(first, [&](Cell label) { return census.is_only_in_column(label, column); }));
    // Each group of "by" may name its subjects anew.
    if (foreign_words == first.size() && (seldom_repeats || (block.options.by != nullptr && different >= 5))) {
        return first.size() >= 2 || block.rows.size() == 1 ? FirstColumn::names : FirstColumn::rater;
    }
    if (block.columns.size() < 3) {
        return FirstColumn::rater;
    }
    const bool has_empty_corner = block.header && block.sheet.is_blank(*block.header, column) &&
                                  block.filled_in(*block.header) + 1 == block.columns.size();
    const bool labels_totals = labels_summary_row(block, block.rows.back()) && are_whole(first);
    if (((has_empty_corner || labels_totals) && different == first.size()) ||
        (first.size() >= 5 && are_strictly_rising(first) &&
         std::ranges::any_of(different_texts_in_first_column(part), is_padded_number))) {
        return FirstColumn::names;
    }
    // A stray word makes no names of a column of numbers.
    std::vector<Cell> numbers = first;
    std::erase_if(numbers, [](Cell label) { return label.is_text(); });
    FirstColumn judged = FirstColumn::rater;
    if (seldom_repeats && 2 * numbers.size() <= first.size()) {
        judged = foreign_words > 0 ? judge_words(part, first) : judged;
    } else if (seldom_repeats && (are_whole(numbers) || !block.options.measurements)) {
        judged = judge_numbers(part, numbers);
        judged = judged == FirstColumn::names && different < first.size() ? FirstColumn::doubtful : judged;
    }
    const bool counts_up_alone = mostly_count_up(first) && !mostly_count_up(labels_in_column(part, part.columns[1]));
    return judged == FirstColumn::rater && counts_up_alone ? FirstColumn::doubtful : judged;
}

} // namespace agreement
