#include "addin/cells/patterns.hpp"

#include "addin/cells/vocabulary.hpp"

#include <algorithm>

namespace agreement {

bool are_consecutive(const std::vector<Cell>& labels) {
    return are_evenly_spaced(labels) && is_whole(labels[0]) && labels[1].number() == labels[0].number() + 1;
}

bool count_from_the_start(const std::vector<Cell>& labels) {
    return are_consecutive(labels) && (labels[0].number() == 0 || labels[0].number() == 1);
}

bool mostly_count_up(const std::vector<Cell>& labels) {
    // A large block is probed at intervals after its first rows.
    const std::size_t size = std::min<std::size_t>(labels.size(), 50);
    std::size_t steps = 0;
    for (std::size_t i = 1; i < size; ++i) {
        steps += labels[i].number() == labels[i - 1].number() + 1 ? 1U : 0U;
    }
    return steps >= 6 && 4 * steps >= 3 * size && count_different(labels) >= 5;
}

bool are_shuffled_numbering(std::vector<Cell> labels) {
    if (!are_whole(labels)) {
        return false;
    }
    std::ranges::sort(labels, {}, &Cell::number);
    return are_consecutive(labels);
}

bool are_alphabet(const Lexicon& lexicon, const std::vector<Cell>& labels) {
    for (std::size_t j = 0; j < labels.size(); ++j) {
        if (j >= 26 || lexicon.folded(labels[j]) != std::string(1, static_cast<char>('a' + j))) {
            return false;
        }
    }
    return true;
}

bool read_as_rater_names(const Lexicon& lexicon, const std::vector<Cell>& headings) {
    const auto stem = vocabulary::numbered_stem(lexicon.folded(headings.back()));
    const auto like_a_rater = [&](Cell heading) {
        return vocabulary::heads_raters(lexicon.folded(heading)) ||
               (stem && vocabulary::numbered_stem(lexicon.folded(heading)) == stem);
    };
    const auto alike = static_cast<std::size_t>(std::ranges::count_if(headings, like_a_rater));
    return alike >= 2 && 2 * alike >= headings.size();
}

bool is_headed_like_the_first(const Block& block, std::uint32_t column) {
    return block.header &&
           read_as_rater_names(block.sheet.lexicon(), {block.sheet.label(*block.header, block.columns.front()),
                                                       block.sheet.label(*block.header, column)});
}

bool cross_like_long_data(const Sheet& sheet, const Lines& rows, std::uint32_t first, std::uint32_t second) {
    // As written, since names may be too many to normalise.
    std::vector<Cell> firsts;
    std::vector<Cell> seconds;
    for (const std::uint32_t row : rows) {
        if (!sheet.is_blank(row, first) && !sheet.is_blank(row, second)) {
            firsts.push_back(sheet.raw(row, first));
            seconds.push_back(sheet.raw(row, second));
        }
    }
    const std::size_t filled = firsts.size();
    const auto [fewer, more] = std::minmax({count_different(firsts), count_different(seconds)});
    if (filled < 6 || fewer < 2 || 5 * more > 3 * filled || 3 * fewer > filled || 10 * fewer * more < 9 * filled) {
        return false;
    }
    std::vector<std::pair<std::uint64_t, std::uint64_t>> pairs;
    for (std::size_t i = 0; i < filled; ++i) {
        pairs.emplace_back(firsts[i].bits(), seconds[i].bits());
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    firsts.insert(firsts.end(), seconds.begin(), seconds.end());
    const std::size_t shared = fewer + more - count_different(firsts);
    const bool is_crossed = fewer < more && pairs.size() == fewer * more;
    return 10 * pairs.size() >= 9 * filled && (2 * shared <= more || is_crossed);
}

bool labels_summary_row(const Block& block, std::uint32_t row) {
    const std::string_view word = block.sheet.folded(row, block.columns.front());
    if (word.empty() || (!vocabulary::heads_total(word) && !vocabulary::heads_statistic(word))) {
        return false;
    }
    const std::vector<Cell> beside = block.labels_in_row(row, 1);
    return std::ranges::any_of(beside, &Cell::is_number) && std::ranges::none_of(beside, &Cell::is_text);
}

std::vector<Cell> first_column_below(const Block& block, std::uint32_t row) {
    constexpr std::size_t last_rows = 6;
    const Lines probed = block.probe_rows();
    std::vector<Cell> labels;
    for (std::size_t i = 0; i < probed.size(); ++i) {
        const Cell label = block.sheet.label(probed[i], block.columns.front());
        const bool is_no_subject = i + last_rows >= probed.size() && label.is_text() &&
                                   (block.filled_in(probed[i]) == 1 || labels_summary_row(block, probed[i]));
        if (probed[i] > row && !block.codebook.is_no_rating(label) && !is_no_subject) {
            labels.push_back(label);
        }
    }
    return labels;
}

bool heads_numbered_names(const Lexicon& lexicon, Cell corner, const std::vector<Cell>& names) {
    if (!corner.is_text() || names.size() < 3 || !never_repeats(names)) {
        return false;
    }
    const auto stem = vocabulary::numbered_stem(lexicon.folded(names.front()));
    const auto has_the_stem = [&](Cell label) { return vocabulary::numbered_stem(lexicon.folded(label)) == stem; };
    const auto has_digit = [&](Cell label) {
        return label.is_number() || lexicon.folded(label).find_first_of("0123456789") != std::string_view::npos;
    };
    return (!has_digit(corner) && std::ranges::all_of(names, has_digit)) || are_whole(names) ||
           (stem && !has_the_stem(corner) && std::ranges::all_of(names, has_the_stem));
}

} // namespace agreement
