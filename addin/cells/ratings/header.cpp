#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <cmath>

namespace agreement {
namespace {

constexpr std::size_t most_title_rows = 12;

[[noreturn]] void refuse_doubtful_header(const Block& block, std::uint32_t row) {
    refuse_data(block.sheet.row_place(row),
                tr("These cells may be a header or ratings. Add \"header\";TRUE or \"header\";FALSE."));
}

class HeaderFinder {
public:
    HeaderFinder(const Block& block, const WordCensus& census)
        : block_(block), census_(census), lexicon_(block.sheet.lexicon()) {}

    /// A row with one word that occurs nowhere else.
    [[nodiscard]] bool is_lone_word(std::uint32_t row) const {
        const std::vector<Cell> labels = block_.labels_in_row(row);
        return labels.size() == 1 && census_.is_only_in_row(labels.front(), row);
    }

    /// A row such as "Date:", 45000 above the header.
    [[nodiscard]] bool is_caption(std::uint32_t row) const {
        const std::vector<Cell> labels = block_.labels_in_row(row);
        return labels.size() == 2 && block_.columns.size() > 2 && census_.is_only_in_row(labels.front(), row) &&
               (labels.back().is_number() || census_.is_only_in_row(labels.back(), row));
    }

    [[nodiscard]] bool same_row(std::uint32_t a, std::uint32_t b) const {
        return std::ranges::all_of(block_.columns, [&](std::uint32_t column) {
            return block_.sheet.label(a, column) == block_.sheet.label(b, column);
        });
    }

    /// Whether the row is surely a header, whatever stands below it.
    [[nodiscard]] bool is_plain_header(std::size_t i) const {
        const std::uint32_t row = block_.rows[i];
        const std::vector<Cell> labels = block_.labels_in_row(row);
        if (labels.size() < 2) {
            return false;
        }
        if (foreign_in(row) == labels.size()) {
            return names_raters(labels, row) || !block_.codebook.categories().empty() || !has_words_below(row);
        }
        return heads_names_column(i) || is_repeated_header(row) ||
               (is_alphabet(labels) && foreign_in(row) >= 2 && names_raters(labels, row));
    }

    /// Decides on the first row of the data proper, or refuses.
    [[nodiscard]] bool is_header(std::size_t i) const {
        const std::uint32_t row = block_.rows[i];
        const std::vector<Cell> labels = block_.labels_in_row(row);
        if (labels.size() < 2 || is_plain_header(i)) {
            return labels.size() >= 2;
        }
        const std::size_t foreign = foreign_in(row);
        if (foreign == labels.size()) {
            return settle_foreign_words(i, labels);
        }
        if (numbers_head_words(i, labels)) {
            return true;
        }
        const bool mostly_foreign = foreign >= 2 && 2 * foreign > labels.size() && never_repeats(labels) &&
                                    !looks_like_labels(labels, row) && !has_names(i) && rare_labels(row) == 0;
        if (mostly_foreign || (labels.size() >= 3 && is_alphabet(labels) && foreign > 0)) {
            refuse_doubtful_header(block_, row);
        }
        return false;
    }

    /// Whether a lone word that stands right above the ratings is a title, and not a subject's only rating.
    void require_title(std::size_t i) const {
        const std::uint32_t row = block_.rows[i];
        const bool set_apart = i + 1 < block_.rows.size() && block_.rows[i + 1] > row + 1;
        const auto rated_once = [&](std::uint32_t other) { return other > row && block_.filled_in(other) == 1; };
        if (!set_apart && has_words_below(row) && block_.codebook.categories().empty() && !has_names(i) &&
            std::ranges::any_of(block_.rows, rated_once)) {
            refuse_doubtful_header(block_, row);
        }
    }

    [[nodiscard]] bool has_words_below(std::uint32_t row) const { return !census_.labels_below(row).empty(); }

    [[nodiscard]] bool looks_like_labels(const std::vector<Cell>& labels, std::uint32_t row) const {
        const std::vector<Cell> below = census_.labels_below(row);
        const auto is_familiar = [&](Cell label) {
            return vocabulary::familiar_rank(lexicon_.folded(label)).has_value();
        };
        if (std::ranges::any_of(labels, is_familiar) && std::ranges::any_of(below, is_familiar)) {
            return true;
        }
        const auto stem = vocabulary::numbered_stem(lexicon_.folded(labels.back()));
        if (!stem || (stem->empty() && is_alphabet(labels))) {
            return false;
        }
        return std::ranges::any_of(below,
                                   [&](Cell word) { return vocabulary::numbered_stem(lexicon_.folded(word)) == stem; });
    }

    /// Blocks pasted under each other bring their header along.
    [[nodiscard]] bool is_repeated_header(std::uint32_t row) const {
        const std::vector<Cell> labels = block_.labels_in_row(row);
        const std::size_t copies = labels.empty() ? 0 : census_.count(labels.back());
        const auto as_often = [&](Cell label) { return block_.is_word(label) && census_.count(label) <= copies; };
        if (copies < 2 || 2 * copies >= block_.rows.size() || !never_repeats(labels) ||
            !std::ranges::all_of(labels, as_often)) {
            return false;
        }
        const auto is_copy = [&](std::uint32_t other) {
            return block_.sheet.label(other, block_.columns.back()) == block_.sheet.label(row, block_.columns.back()) &&
                   same_row(other, row);
        };
        const auto is_own = [&](Cell word) { return std::ranges::count(labels, word) > 0; };
        const auto names_a_rater = [&](Cell word) { return vocabulary::heads_raters(lexicon_.folded(word)); };
        const std::vector<Cell> words = census_.labels_below(row);
        const bool told_apart =
            std::ranges::all_of(words, [&](Cell word) { return is_own(word) || !names_a_rater(word); });
        return static_cast<std::size_t>(std::ranges::count_if(block_.rows, is_copy)) == copies &&
               (std::ranges::all_of(words, is_own) || (names_a_rater(labels.back()) && told_apart));
    }

private:
    [[nodiscard]] std::size_t foreign_in(std::uint32_t row) const {
        return static_cast<std::size_t>(std::ranges::count_if(
            block_.labels_in_row(row), [&](Cell label) { return census_.is_only_in_row(label, row); }));
    }

    [[nodiscard]] std::size_t rare_labels(std::uint32_t row) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(census_.labels_below(row), [&](Cell word) { return census_.count(word) == 1; }));
    }

    /// A, B, C...
    [[nodiscard]] bool is_alphabet(const std::vector<Cell>& labels) const {
        for (std::size_t j = 0; j < labels.size(); ++j) {
            if (j >= 26 || lexicon_.folded(labels[j]) != std::string(1, static_cast<char>('a' + j))) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool names_raters(const std::vector<Cell>& labels, std::uint32_t row) const {
        if (is_alphabet(labels)) {
            const std::string next(1, static_cast<char>('a' + labels.size()));
            return std::ranges::none_of(census_.labels_below(row),
                                        [&](Cell word) { return lexicon_.folded(word) == next; });
        }
        return (vocabulary::heads_subjects(lexicon_.folded(labels.front())) && has_names_below(row)) ||
               (reads_as_rater_names(block_, labels) && !looks_like_labels(labels, row));
    }

    [[nodiscard]] Block below(std::uint32_t row) const {
        Block rest{block_.sheet, block_.options, block_.codebook, block_.notes, block_.probe_rows(), block_.columns};
        std::erase_if(rest.rows, [&](std::uint32_t other) { return other <= row; });
        return rest;
    }

    [[nodiscard]] bool has_names_below(std::uint32_t row) const {
        const std::vector<Cell> first = below(row).probe(block_.columns.front());
        return first.size() >= 2 && never_repeats(first) && block_.columns.size() > 2;
    }

    /// Whether the rows below start with a word that no other column holds.
    [[nodiscard]] bool has_names(std::size_t i) const {
        const Block rest = below(block_.rows[i]);
        const std::uint32_t column = block_.columns.front();
        return has_names_below(block_.rows[i]) && std::ranges::all_of(rest.rows, [&](std::uint32_t row) {
                   return census_.is_only_in_column(block_.sheet.label(row, column), column);
               });
    }

    /// "Item", or an empty corner, above a column of names: then even 1, 2, 3 beside it is a header.
    [[nodiscard]] bool heads_names_column(std::size_t i) const {
        const std::uint32_t row = block_.rows[i];
        const Cell corner = block_.sheet.label(row, block_.columns.front());
        const std::vector<Cell> beside = block_.labels_in_row(row, 1);
        if (beside.size() < 2 || !never_repeats(beside)) {
            return false;
        }
        if (corner.is_blank()) {
            return (are_evenly_spaced(beside) || reads_as_rater_names(block_, beside)) && has_names(i);
        }
        return vocabulary::heads_subjects(lexicon_.folded(corner)) && census_.is_only_in_row(corner, row) &&
               !vocabulary::familiar_rank(lexicon_.folded(corner)) && has_names_below(row);
    }

    [[nodiscard]] bool numbers_head_words(std::size_t i, const std::vector<Cell>& labels) const {
        const std::uint32_t row = block_.rows[i];
        const std::size_t from = labels.front().is_number() ? 0 : 1;
        const std::vector<Cell> numbers(labels.begin() + static_cast<std::ptrdiff_t>(from), labels.end());
        if (numbers.size() < 2 || !are_strictly_rising(numbers) || !has_words_below(row)) {
            return false;
        }
        const Block rest = below(row);
        return std::ranges::all_of(rest.rows, [&](std::uint32_t other) {
            return std::ranges::none_of(rest.labels_in_row(other, 1), &Cell::is_number);
        });
    }

    /// A first row of words that occur nowhere else, above ratings that are words too.
    [[nodiscard]] bool settle_foreign_words(std::size_t i, const std::vector<Cell>& labels) const {
        const std::uint32_t row = block_.rows[i];
        const bool has_corner = has_names(i) && !block_.sheet.is_blank(row, block_.columns.front());
        const std::vector<Cell> ratings(labels.begin() + (has_corner ? 1 : 0), labels.end());
        if (count_different(ratings) == 1 || looks_like_labels(ratings, row)) {
            return false;
        }
        const auto is_foreign_too = [&](std::uint32_t other) {
            const auto is_foreign = [&](std::uint32_t column) {
                return block_.sheet.is_blank(other, column) ||
                       census_.is_only_in_row(block_.sheet.label(other, column), other);
            };
            // From the right, so that the names are seldom looked at.
            return other > row && std::all_of(block_.columns.rbegin(), block_.columns.rend(), is_foreign) &&
                   block_.filled_in(other) > (has_corner ? 2 : 1);
        };
        // After Good and Turing: the share of labels used once is the chance that a rating is new.
        const auto cells = static_cast<double>((block_.rows.size() - i - 1) * ratings.size());
        const double all_new =
            std::pow(static_cast<double>(rare_labels(row)) / cells, static_cast<double>(ratings.size()));
        constexpr double negligible = 0.004;
        if (!never_repeats(ratings) || is_alphabet(labels) || all_new > negligible ||
            std::ranges::any_of(block_.rows, is_foreign_too)) {
            refuse_doubtful_header(block_, row);
        }
        return true;
    }

    const Block& block_;
    const WordCensus& census_;
    const Lexicon& lexicon_;
};

/// How many rows stand above the header, or above the ratings if there is no header.
std::size_t count_titles(const Block& block, const HeaderFinder& finder) {
    const std::size_t last = std::min(most_title_rows, block.rows.size() - 1);
    std::size_t lone_words = 0;
    while (lone_words < last && finder.is_lone_word(block.rows[lone_words])) {
        ++lone_words;
    }
    std::size_t titles = lone_words;
    for (std::size_t i = lone_words; i + 1 < last && !block.options.header.has_value(); ++i) {
        const std::uint32_t row = block.rows[i];
        if (!finder.is_lone_word(row) && !finder.is_caption(row) && !finder.is_plain_header(i)) {
            break;
        }
        if (finder.is_plain_header(i + 1) && block.filled_in(block.rows[i + 1]) >= block.filled_in(row)) {
            titles = i + 1;
        }
    }
    return titles;
}

void skip_notes_below(Block& block, const HeaderFinder& finder) {
    std::size_t first_note = block.rows.size();
    while (first_note > 1 && finder.is_lone_word(block.rows[first_note - 1])) {
        --first_note;
    }
    // Right under ratings that are words, a lone word may well be a rating.
    const bool among_words = finder.has_words_below(block.header.value_or(0)) &&
                             std::ranges::any_of(block.labels_in_row(block.rows[first_note - 1]), &Cell::is_text);
    while (among_words && first_note < block.rows.size() && block.rows[first_note] == block.rows[first_note - 1] + 1) {
        ++first_note;
    }
    if (first_note < block.rows.size()) {
        block.note(block.sheet.row_place(block.rows[first_note]), tr("skipped from here on, as text without ratings."));
        block.rows.resize(first_note);
    }
}

} // namespace

bool reads_as_rater_names(const Block& block, const std::vector<Cell>& headings) {
    const Lexicon& lexicon = block.sheet.lexicon();
    const auto stem = vocabulary::numbered_stem(lexicon.folded(headings.back()));
    const auto like_a_rater = [&](Cell heading) {
        return vocabulary::heads_raters(lexicon.folded(heading)) ||
               (stem && vocabulary::numbered_stem(lexicon.folded(heading)) == stem);
    };
    const auto alike = static_cast<std::size_t>(std::ranges::count_if(headings, like_a_rater));
    return alike >= 2 && 2 * alike >= headings.size();
}

void peel_rating_header(Block& block, const WordCensus& census) {
    const HeaderFinder finder(block, census);
    std::size_t titles = count_titles(block, finder);
    const bool has_header = block.options.header ? *block.options.header : finder.is_header(titles);
    if (titles > 0 && !has_header) {
        const std::uint32_t last = block.rows[titles - 1];
        if (finder.looks_like_labels(block.labels_in_row(last), last)) {
            --titles;
        } else if (!block.options.header.has_value()) {
            finder.require_title(titles - 1);
        }
    }
    const bool repeats = has_header && finder.is_repeated_header(block.rows[titles]);
    block.skip_titles(titles);
    if (has_header) {
        block.take_header();
        if (repeats) {
            std::erase_if(block.rows, [&](std::uint32_t row) { return finder.same_row(row, *block.header); });
            block.note({}, tr("Repeats of the header were skipped."));
        }
    }
    block.require_data();
    skip_notes_below(block, finder);
}

} // namespace agreement
