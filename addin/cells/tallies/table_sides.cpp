#include "addin/cells/tallies/table_sides.hpp"

#include "addin/cells/label_doubts.hpp"
#include "addin/cells/tallies/edges.hpp"
#include "addin/cells/unicode.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <unordered_set>

namespace agreement {
namespace {

class LabelSet {
public:
    explicit LabelSet(const std::vector<Cell>& labels) {
        std::ranges::transform(labels, std::inserter(bits_, bits_.end()), &Cell::bits);
    }
    [[nodiscard]] bool has(Cell label) const { return bits_.contains(label.bits()); }

private:
    std::unordered_set<std::uint64_t> bits_;
};

std::vector<Cell> categories_among(const Block& block, std::vector<Cell> labels) {
    std::erase_if(labels, [&](Cell label) { return block.codebook.is_no_rating(label); });
    return labels;
}

std::size_t count_shared(const std::vector<Cell>& down, const std::vector<Cell>& across) {
    const LabelSet others(across);
    return static_cast<std::size_t>(std::ranges::count_if(down, [&](Cell label) { return others.has(label); }));
}

/// The side as it stands, and without each prefix up to a space or mark that all its labels have, such as "A: ".
std::vector<std::vector<Cell>> without_prefixes(const Block& block, const std::vector<Cell>& side) {
    Lexicon& lexicon = block.sheet.lexicon();
    std::vector<std::vector<Cell>> variants{side};
    const std::vector<Cell> labels = categories_among(block, side);
    if (labels.empty() || !std::ranges::all_of(labels, &Cell::is_text)) {
        return variants;
    }
    const std::string first = lexicon.shown(labels.front());
    constexpr std::size_t longest_prefix = 60;
    for (std::size_t cut = 1; cut < std::min(first.size(), longest_prefix); ++cut) {
        const auto is_mark = [](char c) { return std::string_view(" :_=.-/").find(c) != std::string_view::npos; };
        const bool starts_number = first[cut] >= '0' && first[cut] <= '9' && first[cut - 1] > '9';
        const auto has_prefix = [&](Cell label) {
            const std::string& shown = lexicon.word(label).shown;
            return shown.size() > cut &&
                   comparable(to_utf16(shown.substr(0, cut))) == comparable(to_utf16(first.substr(0, cut)));
        };
        if ((is_mark(first[cut - 1]) || starts_number) && std::ranges::all_of(labels, has_prefix)) {
            std::vector<Cell>& variant = variants.emplace_back(side);
            for (Cell& label : variant) {
                label = block.codebook.is_no_rating(label) ? label
                                                           : lexicon.label(to_utf16(lexicon.shown(label).substr(cut)));
            }
        }
    }
    return variants;
}

void drop_prefixes(Block& block, TableSides& sides) {
    const std::size_t as_written = count_shared(sides.down, sides.across);
    std::size_t best = as_written;
    if (best == std::min(sides.down.size(), sides.across.size())) {
        return;
    }
    const auto across_variants = without_prefixes(block, sides.across);
    for (const std::vector<Cell>& down : without_prefixes(block, sides.down)) {
        for (const std::vector<Cell>& across : across_variants) {
            if (const std::size_t shared = count_shared(down, across); shared > best) {
                best = shared;
                sides.down = down;
                sides.across = across;
            }
        }
    }
    if (best > as_written) {
        block.note({}, tr("A prefix that all labels of one side have was dropped."));
    }
}

/// A typing error or an abbreviation. Codes and Roman numerals are meant to be that close.
bool look_alike(std::string_view first, std::string_view second) {
    const auto is_code = [](std::string_view word) {
        return word.size() < 3 || word.find_first_of("0123456789") != std::string_view::npos ||
               vocabulary::numbered_stem(word) || vocabulary::ends_in_roman_numeral(word);
    };
    const auto abbreviates = [](std::string_view part, std::string_view whole) {
        return whole.starts_with(part.substr(0, part.find_last_not_of('.') + 1));
    };
    return !is_code(first) && !is_code(second) &&
           (one_letter_apart(first, second) || abbreviates(first, second) || abbreviates(second, first));
}

/// Two spellings of a label would put its agreements off the diagonal.
void refuse_unmatched_spellings(const Block& block, const TableSides& sides, const std::vector<Place>& across_places) {
    constexpr std::size_t most_compared = 200;
    const Lexicon& lexicon = block.sheet.lexicon();
    const LabelSet in_down(sides.down);
    const LabelSet in_across(sides.across);
    std::vector<Cell> only_down = categories_among(block, sides.down);
    std::erase_if(only_down, [&](Cell label) { return in_across.has(label); });
    only_down.resize(std::min(only_down.size(), most_compared));
    for (std::size_t j = 0; j < sides.across.size(); ++j) {
        for (const Cell down : in_down.has(sides.across[j]) ? std::span<const Cell>() : only_down) {
            if (lexicon.folded(down) != lexicon.folded(sides.across[j]) &&
                look_alike(lexicon.folded(down), lexicon.folded(sides.across[j]))) {
                refuse_data(across_places[j], may_be_one_label(lexicon, down, sides.across[j]));
            }
        }
    }
}

/// A row whose label the other side lacks, after an empty row, is rather a figure about the table.
void refuse_row_set_apart(const Block& block, const TableSides& sides) {
    const LabelSet in_across(sides.across);
    for (std::size_t i = 2; i < block.rows.size(); ++i) {
        if (block.rows[i] > block.rows[i - 1] + 1 && !in_across.has(sides.down[i]) &&
            !block.codebook.is_no_rating(sides.down[i]) && !block.labels_in_row(block.rows[i]).empty()) {
            refuse_data(
                block.sheet.place(block.rows[i], *block.names),
                tr("{0} stands apart from the table, and no column has that label. Leave it out of the range, or "
                   "list the whole scale with \"categories\".",
                   quoted(block.sheet.lexicon().shown(sides.down[i]))));
        }
    }
}

/// pandas writes the first rater's name in a row of its own, above counts that leave no zero out.
void skip_side_caption(Block& block) {
    const std::uint32_t top = block.rows.front();
    const Cell label = block.sheet.label(top, *block.names);
    const auto is_full = [&](std::uint32_t row) { return row == top || block.filled_in(row) == block.columns.size(); };
    if (block.rows.size() > 2 && label.is_text() && !block.codebook.place_of(label) && block.filled_in(top) == 0 &&
        std::ranges::count(block.labels_in_row(*block.header), label) == 0 &&
        std::ranges::all_of(block.rows, is_full)) {
        block.note(block.sheet.row_place(top), tr("skipped as a title."));
        block.rows.erase(block.rows.begin());
    }
}

/// Interleaves the two sides. Their order is only known if they agree on it, and leave no two labels unrelated.
void merge_sides(const std::vector<Cell>& down, const std::vector<Cell>& across, TableSides& sides) {
    const LabelSet in_down(down);
    const LabelSet in_across(across);
    auto a = down.begin();
    auto b = across.begin();
    while (a != down.end() || b != across.end()) {
        const bool only_down = a != down.end() && !in_across.has(*a);
        const bool only_across = b != across.end() && !in_down.has(*b);
        if (a != down.end() && b != across.end() && *a == *b) {
            sides.scale.push_back(*a++);
            ++b;
        } else if (only_down != only_across) {
            sides.scale.push_back(only_down ? *a++ : *b++);
        } else {
            sides.scale = down;
            std::ranges::copy_if(across, std::back_inserter(sides.scale),
                                 [&](Cell label) { return !in_down.has(label); });
            sides.lacks_order = tr("The two sides of the table don't settle the order of the labels.");
            return;
        }
    }
}

} // namespace

TableSides match_sides(Block& block) {
    const Sheet& sheet = block.sheet;
    skip_side_caption(block);
    TableSides sides;
    std::vector<Place> down_places;
    std::vector<Place> across_places;
    for (const std::uint32_t row : block.rows) {
        sides.down.push_back(sheet.label(row, *block.names));
        down_places.push_back(sheet.place(row, *block.names));
    }
    for (const std::uint32_t column : block.columns) {
        sides.across.push_back(sheet.label(*block.header, column));
        across_places.push_back(sheet.place(*block.header, column));
    }
    drop_prefixes(block, sides);
    refuse_repeated_label(block, sides.down, down_places);
    refuse_repeated_label(block, sides.across, across_places);

    const std::vector<Cell> down = categories_among(block, sides.down);
    const std::vector<Cell> across = categories_among(block, sides.across);
    if (2 * count_shared(down, across) < std::min(down.size(), across.size()) && block.codebook.categories().empty()) {
        refuse_data({},
                    tr("The rows and the columns share fewer than half their labels, so the diagonal is unknown. Use "
                       "the same labels on both sides, or list them all with \"categories\". If the range holds the "
                       "ratings themselves, use COHENKAPPA.RAW."));
    }
    if (block.codebook.categories().empty()) {
        refuse_unmatched_spellings(block, sides, across_places);
        refuse_row_set_apart(block, sides);
    }
    merge_sides(down, across, sides);
    return sides;
}

} // namespace agreement
