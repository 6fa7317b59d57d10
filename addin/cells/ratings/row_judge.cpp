#include "addin/cells/ratings/row_judge.hpp"

#include "addin/cells/patterns.hpp"
#include "addin/cells/unicode.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace agreement {
namespace {

/// A row whose chance of being ratings is smaller than this is taken for text.
constexpr double negligible_chance = 0.01;

bool is_familiar_word(const Lexicon& lexicon, Cell label) {
    return vocabulary::familiar_rank(lexicon.folded(label)).has_value();
}

/// Whether the words belong with the labels: "low" with "high", "stage 4" with "stage 1".
bool continue_the_labels(const Lexicon& lexicon, const std::vector<Cell>& words, const std::vector<Cell>& labels) {
    const auto is_familiar = [&](Cell label) { return is_familiar_word(lexicon, label); };
    if (std::ranges::any_of(words, is_familiar) && std::ranges::any_of(labels, is_familiar)) {
        return true;
    }
    const auto stem = vocabulary::numbered_stem(lexicon.folded(words.back()));
    const auto has_the_stem = [&](Cell label) { return vocabulary::numbered_stem(lexicon.folded(label)) == stem; };
    return stem && std::ranges::all_of(words, has_the_stem) &&
           2 * static_cast<std::size_t>(std::ranges::count_if(labels, has_the_stem)) > labels.size();
}

/// Whether all labels have a trait that none of the words has, or the other way round.
template <class Trait>
bool tells_apart(const std::vector<Cell>& words, const std::vector<Cell>& labels, Trait trait) {
    const auto as_the_labels = [&, usual = trait(labels.front())](Cell word) { return trait(word) == usual; };
    return std::ranges::all_of(labels, as_the_labels) && std::ranges::none_of(words, as_the_labels);
}

/// Names above a familiar scale, or above letters or numbered codes.
bool are_another_kind(const Lexicon& lexicon, const std::vector<Cell>& words, const std::vector<Cell>& labels) {
    return tells_apart(words, labels, [&](Cell word) { return is_familiar_word(lexicon, word); }) ||
           tells_apart(words, labels, [&](Cell word) { return vocabulary::numbered_stem(lexicon.folded(word)); });
}

bool differ_from_the_labels(const Lexicon& lexicon, const std::vector<Cell>& words, const std::vector<Cell>& labels) {
    return are_another_kind(lexicon, words, labels) ||
           tells_apart(words, labels, [&](Cell word) { return starts_with_capital(lexicon.shown(word)); });
}

} // namespace

std::vector<Cell> RowJudge::labels_in(std::uint32_t row, std::size_t from_column) const {
    std::vector<Cell> labels = block_.labels_in_row(row, from_column);
    std::erase_if(labels, [&](Cell label) { return block_.codebook.is_no_rating(label); });
    return labels;
}

std::size_t RowJudge::count_foreign(std::uint32_t row) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(labels_in(row), [&](Cell label) { return census_.is_only_in_row(label, row); }));
}

bool RowJudge::is_foreign(std::uint32_t row) const {
    const std::size_t foreign = count_foreign(row);
    return foreign > 0 && foreign == labels_in(row).size();
}

bool RowJudge::same_row(std::uint32_t a, std::uint32_t b) const {
    // From the right, so that the names are seldom looked at.
    return std::all_of(block_.columns.rbegin(), block_.columns.rend(), [&](std::uint32_t column) {
        return block_.sheet.label(a, column) == block_.sheet.label(b, column);
    });
}

bool RowJudge::is_repeated_header(std::uint32_t row) const {
    const std::vector<Cell> labels = labels_in(row);
    const std::size_t copies = labels.empty() ? 0 : census_.count(labels.back());
    const auto as_often = [&](Cell label) {
        return label.is_text() && census_.count(label) <= copies && !block_.codebook.place_of(label);
    };
    if (copies < 2 || 2 * copies >= block_.rows.size() || !std::ranges::all_of(labels, as_often) ||
        !never_repeats(labels)) {
        return false;
    }
    const auto is_copy = [&](std::uint32_t other) { return same_row(other, row); };
    if (static_cast<std::size_t>(std::ranges::count_if(block_.rows, is_copy)) != copies) {
        return false;
    }
    std::set<std::uint64_t> own;
    std::ranges::transform(labels, std::inserter(own, own.end()), &Cell::bits);
    std::vector<Cell> others = census_.labels_below(row);
    std::erase_if(others, [&](Cell word) { return own.contains(word.bits()); });
    // Three raters who disagree twice in just the same way, with labels that nobody uses otherwise, don't occur.
    return others.empty() || (!continue_the_labels(lexicon_, labels, others) &&
                              (labels.size() >= 3 || read_as_rater_names(lexicon_, labels) ||
                               differ_from_the_labels(lexicon_, labels, others)));
}

bool RowJudge::has_names_below(std::uint32_t row) const {
    const std::vector<Cell> first = first_column_below(block_, row);
    return first.size() >= 2 && never_repeats(first) && block_.columns.size() > 2;
}

bool RowJudge::has_worded_names_below(std::uint32_t row) const {
    return has_names_below(row) && std::ranges::all_of(first_column_below(block_, row), [&](Cell label) {
               return census_.is_only_in_column(label, block_.columns.front());
           });
}

/// "Item", or an empty corner, above a column of names: then even 1, 2, 3 beside it is a header.
bool RowJudge::heads_names_column(std::uint32_t row) const {
    const Cell corner = block_.sheet.label(row, block_.columns.front());
    const std::vector<Cell> beside = labels_in(row, 1);
    if (beside.size() < 2 || !never_repeats(beside) || (!corner.is_blank() && !census_.is_only_in_row(corner, row))) {
        return false;
    }
    const std::string_view heading = lexicon_.folded(corner);
    const std::vector<Cell> names = first_column_below(block_, row);
    if (vocabulary::heads_subjects(heading) && !is_familiar_word(lexicon_, corner)) {
        return has_names_below(row) || vocabulary::is_identifier(heading) || mostly_count_up(names);
    }
    const bool is_series = are_consecutive(beside) || are_alphabet(lexicon_, beside);
    if (corner.is_blank()) {
        return (is_series || are_evenly_spaced(beside) || read_as_rater_names(lexicon_, beside)) &&
               (has_worded_names_below(row) || (names.size() >= 5 && are_consecutive(names)));
    }
    return (is_series || is_foreign(row)) && heads_numbered_names(lexicon_, corner, names) &&
           (names.front().is_number() || has_worded_names_below(row));
}

bool RowJudge::numbers_head_words(std::uint32_t row) const {
    const std::vector<Cell> numbers = labels_in(row, block_.sheet.label(row, block_.columns.front()).is_text() ? 1 : 0);
    if (numbers.size() < 2 || !are_whole(numbers) || !never_repeats(numbers) || census_.labels_below(row).empty() ||
        std::ranges::any_of(numbers, [&](Cell label) { return block_.codebook.place_of(label).has_value(); })) {
        return false;
    }
    return std::ranges::all_of(block_.probe_rows(), [&](std::uint32_t other) {
        return other <= row || std::ranges::none_of(labels_in(other, 1), &Cell::is_number);
    });
}

bool RowJudge::names_raters(std::uint32_t row) const {
    const std::vector<Cell> labels = labels_in(row, has_worded_names_below(row) ? 1 : 0);
    const std::vector<Cell> below = census_.labels_below(row);
    if (labels.size() < 2) {
        return false;
    }
    if (are_alphabet(lexicon_, labels)) {
        const std::string next(1, static_cast<char>('a' + labels.size()));
        return std::ranges::none_of(below, [&](Cell word) { return lexicon_.folded(word) == next; });
    }
    const auto heads_ratings = [&](Cell word) { return vocabulary::heads_ratings(lexicon_.folded(word)); };
    const auto heads_raters = [&](Cell word) { return vocabulary::heads_raters(lexicon_.folded(word)); };
    const bool are_numbered = count_different(labels) > 1 && read_as_rater_names(lexicon_, labels);
    return (are_numbered || std::ranges::all_of(labels, heads_ratings) || std::ranges::all_of(labels, heads_raters)) &&
           !continue_the_labels(lexicon_, labels, below);
}

bool RowJudge::has_foreign_row_below(std::uint32_t row, std::size_t from_column) const {
    // One unanimous subject is no reason to doubt three different names.
    const std::size_t fewest_words = labels_in(row, from_column).size() >= 3 ? 2 : 1;
    return std::ranges::any_of(block_.rows, [&](std::uint32_t other) {
        const auto is_no_label = [&](std::uint32_t column) {
            const Cell label = block_.sheet.label(other, column);
            return block_.codebook.is_no_rating(label) || census_.is_only_in_row(label, other);
        };
        return other > row && std::all_of(block_.columns.rbegin(), block_.columns.rend(), is_no_label) &&
               labels_in(other, from_column).size() >= 2 &&
               count_different(labels_in(other, from_column)) >= fewest_words;
    });
}

/// Whether no other cell is written like one of this row, as with A and B above ratings a and b.
bool RowJudge::is_spelled_apart(std::uint32_t row) const {
    std::set<std::string> own;
    for (const std::uint32_t column : block_.columns) {
        own.insert(block_.sheet.written(row, column));
    }
    own.erase("");
    return block_.rows.size() >= 5 && std::ranges::none_of(block_.probe_rows(), [&](std::uint32_t other) {
               return other != row && std::ranges::any_of(block_.columns, [&](std::uint32_t column) {
                          return own.contains(block_.sheet.written(other, column));
                      });
           });
}

/// After Good and Turing: about the share of the ratings below whose label is used once.
double RowJudge::chance_of_a_new_label(std::uint32_t row) const {
    double used_once = 1;
    double ratings = 1;
    for (const Cell word : census_.labels_below(row)) {
        used_once += census_.count(word) == 1 ? 1 : 0;
        ratings += static_cast<double>(census_.count(word));
    }
    return used_once / ratings;
}

/// A row of words that occur nowhere else, above ratings that are words too.
RowKind RowJudge::judge_foreign_words(std::uint32_t row) const {
    const std::vector<Cell> below = census_.labels_below(row);
    const std::size_t from_column = has_worded_names_below(row) ? 1 : 0;
    const std::vector<Cell> words = labels_in(row, from_column);
    if (count_different(words) <= 1 ||
        (continue_the_labels(lexicon_, words, below) && !are_alphabet(lexicon_, words))) {
        return RowKind::ratings;
    }
    if (!never_repeats(words) || are_alphabet(lexicon_, words) ||
        (!are_another_kind(lexicon_, words, below) && has_foreign_row_below(row, from_column))) {
        return RowKind::doubtful;
    }
    const double chance = std::pow(chance_of_a_new_label(row), static_cast<double>(words.size()));
    return chance < negligible_chance || differ_from_the_labels(lexicon_, words, below) ? RowKind::text
                                                                                        : RowKind::doubtful;
}

bool RowJudge::is_sure_header(std::uint32_t row) const {
    if (labels_in(row).size() < 2) {
        return false;
    }
    if (heads_names_column(row) || is_repeated_header(row) || numbers_head_words(row)) {
        return true;
    }
    return is_foreign(row) &&
           (census_.labels_below(row).empty() || !block_.codebook.categories().empty() || names_raters(row));
}

RowKind RowJudge::judge_header(std::uint32_t row) const {
    const std::vector<Cell> labels = labels_in(row);
    if (labels.size() < 2) {
        return RowKind::ratings;
    }
    if (is_sure_header(row)) {
        return RowKind::text;
    }
    const std::size_t foreign = count_foreign(row);
    if (foreign == labels.size()) {
        return judge_foreign_words(row);
    }
    // What is left is a header only if a rater bears the name of a label, as A does among A, B and C.
    if (are_alphabet(lexicon_, labels) && foreign > 0 && labels.size() >= 3) {
        return foreign >= 2 && names_raters(row) ? RowKind::text : RowKind::doubtful;
    }
    const auto names_a_rater = [&](Cell label) {
        const std::string_view word = lexicon_.folded(label);
        return census_.is_only_in_row(label, row) && vocabulary::heads_raters(word) &&
               vocabulary::numbered_stem(word) && !continue_the_labels(lexicon_, {label}, census_.labels_below(row));
    };
    if ((are_alphabet(lexicon_, labels) && is_spelled_apart(row)) ||
        (foreign > 0 && std::ranges::any_of(labels_in(row, has_worded_names_below(row) ? 1 : 0), names_a_rater))) {
        return RowKind::doubtful;
    }
    if (2 * foreign < labels.size() || !never_repeats(labels) || has_worded_names_below(row)) {
        return RowKind::ratings;
    }
    const std::vector<Cell> below = census_.labels_below(row);
    if (below.empty()) {
        return foreign >= 2 || are_whole(first_column_below(block_, row)) ? RowKind::doubtful : RowKind::ratings;
    }
    const bool unlikely = std::pow(chance_of_a_new_label(row), static_cast<double>(foreign)) < negligible_chance;
    return 2 * foreign > labels.size() && unlikely && !continue_the_labels(lexicon_, labels, below) ? RowKind::doubtful
                                                                                                    : RowKind::ratings;
}

RowKind RowJudge::judge_title(std::uint32_t row) const {
    const std::vector<Cell> word = labels_in(row);
    const std::vector<Cell> below = census_.labels_below(row);
    const bool in_first_column = !block_.sheet.is_blank(row, block_.columns.front());
    if (below.empty() || !block_.codebook.categories().empty() || (in_first_column && has_worded_names_below(row))) {
        return RowKind::text;
    }
    if (continue_the_labels(lexicon_, word, below)) {
        return RowKind::ratings;
    }
    const auto length = [&](Cell label) { return lexicon_.folded(label).size(); };
    const bool is_set_apart = !std::ranges::binary_search(block_.rows, row + 1);
    const bool is_long = length(word.front()) > length(std::ranges::max(below, {}, length)) + 2 &&
                         lexicon_.folded(word.front()).find(' ') != std::string_view::npos;
    if (is_set_apart || is_long || differ_from_the_labels(lexicon_, word, below)) {
        return RowKind::text;
    }
    const Lines probed = block_.probe_rows();
    const auto has_gap = [&](std::uint32_t other) {
        return other > row && block_.filled_in(other) < block_.columns.size();
    };
    const double gaps =
        static_cast<double>(std::ranges::count_if(probed, has_gap)) / static_cast<double>(probed.size());
    if (!in_first_column) {
        return gaps > 0 ? RowKind::ratings : RowKind::doubtful;
    }
    // Titles without a header are rare, so the odds must be better than for a header.
    return gaps * chance_of_a_new_label(row) < negligible_chance / 10 ? RowKind::text : RowKind::doubtful;
}

} // namespace agreement
