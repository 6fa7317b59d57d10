#include "addin/reading/tabulate/table_sides.hpp"

#include "addin/reading/rules/labels.hpp"
#include "addin/reading/rules/layouts.hpp"
#include "addin/reading/tabulate/count_cells.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>
#include <unordered_set>

namespace agreement::inline reading {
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

std::vector<Cell> categories_among(const Range& range, std::vector<Cell> labels) {
    std::erase_if(labels, [&](Cell label) { return range.declared.is_no_rating(label); });
    return labels;
}

std::size_t count_shared(const std::vector<Cell>& down, const std::vector<Cell>& across) {
    const LabelSet others(across);
    return static_cast<std::size_t>(std::ranges::count_if(down, [&](Cell label) { return others.has(label); }));
}

/// The side as it stands, and without the first or last words that all its labels have, such as "A: " or "_second".
std::vector<std::vector<Cell>> without_affixes(const Range& range, const std::vector<Cell>& side) {
    constexpr std::size_t most_labels = 1000;
    Lexicon& lexicon = range.sheet.lexicon();
    std::vector<std::vector<Cell>> variants{side};
    std::vector<Heading> labels;
    for (const Cell label : side.size() <= most_labels ? categories_among(range, side) : std::vector<Cell>()) {
        labels.emplace_back(lexicon.shown(label));
    }
    for (std::size_t words = 1; !labels.empty() && words < std::ranges::min(labels, {}, &Heading::size).size();
         ++words) {
        for (const bool is_prefix : {true, false}) {
            const auto affix = [&](const Heading& label) {
                return is_prefix ? label.key(0, words) : label.key(label.size() - words, label.size());
            };
            if (std::ranges::count(labels, affix(labels.front()), affix) < std::ssize(labels)) {
                continue;
            }
            auto label = labels.begin();
            for (Cell& cell : variants.emplace_back(side)) {
                if (!range.declared.is_no_rating(cell)) {
                    cell =
                        lexicon.label(to_utf16(is_prefix ? label->after(words) : label->before(label->size() - words)));
                    ++label;
                }
            }
        }
    }
    return variants;
}

/// Returns whether any was dropped.
bool drop_affixes(const Range& range, TableSides& sides) {
    const std::size_t as_written = count_shared(sides.down, sides.across);
    std::size_t best = as_written;
    if (best == std::min(sides.down.size(), sides.across.size())) {
        return false;
    }
    const auto across_variants = without_affixes(range, sides.across);
    for (const std::vector<Cell>& down : without_affixes(range, sides.down)) {
        for (const std::vector<Cell>& across : across_variants) {
            if (const std::size_t shared = count_shared(down, across); shared > best) {
                best = shared;
                sides.down = down;
                sides.across = across;
            }
        }
    }
    return best > as_written;
}

/// A typing error or an abbreviation. Codes and Roman numerals are meant to be that close.
bool look_alike(std::string_view first, std::string_view second) {
    const auto is_code = [](std::string_view word) {
        return word.size() < 3 || has_digit(word) || numbered_stem(word) || ends_in_roman_numeral(word);
    };
    const auto abbreviates = [](std::string_view part, std::string_view whole) {
        return whole.starts_with(part.substr(0, part.find_last_not_of('.') + 1));
    };
    return !is_code(first) && !is_code(second) &&
           (one_letter_apart(first, second) || abbreviates(first, second) || abbreviates(second, first));
}

/// Two spellings of a label would put its agreements off the diagonal.
void refuse_unmatched_spellings(const Range& range, const TableSides& sides, const std::vector<Place>& across_places) {
    constexpr std::size_t most_compared = 200;
    const Lexicon& lexicon = range.sheet.lexicon();
    const LabelSet in_down(sides.down);
    const LabelSet in_across(sides.across);
    std::vector<Cell> only_down = categories_among(range, sides.down);
    std::erase_if(only_down, [&](Cell label) { return in_across.has(label); });
    only_down.resize(std::min(only_down.size(), most_compared));
    for (std::size_t j = 0; j < sides.across.size(); ++j) {
        for (const Cell down : in_down.has(sides.across[j]) ? std::span<const Cell>() : only_down) {
            if (lexicon.folded(down) != lexicon.folded(sides.across[j]) &&
                look_alike(lexicon.folded(down), lexicon.folded(sides.across[j]))) {
                refuse_data(across_places[j], may_be_one_label(lexicon, down, sides.across[j]),
                            {recoding(lexicon, sides.across[j], down)});
            }
        }
    }
}

/// The last row or column may be a figure about the table, with a label that the other side lacks. A category that
/// just one rater used holds only disagreements, and so few subjects.
void drop_figures_at_end(Square& square, TableSides& sides, bool is_row, std::vector<Text>& notes) {
    constexpr double most_share = 0.25;
    const Range& range = square.range;
    const Lexicon& lexicon = range.sheet.lexicon();
    Lines& lines = is_row ? square.rows : square.columns;
    std::vector<Cell>& own = is_row ? sides.down : sides.across;
    const std::vector<Cell>& other = is_row ? sides.across : sides.down;
    const auto first =
        std::ranges::find_if_not(own, [in_other = LabelSet(other)](Cell label) { return in_other.has(label); }) -
        own.begin();
    if (first < 2 || static_cast<std::size_t>(first) < categories_among(range, other).size() ||
        first == std::ssize(own) || range.options.totals == false || !own[first].is_text() ||
        range.declared.is_no_rating(own[first])) {
        return;
    }
    const auto sum_of = [&](std::span<const std::uint32_t> some) {
        Numbers numbers;
        for (const std::uint32_t line : some) {
            for (const std::uint32_t across : is_row ? square.columns : square.rows) {
                const Cell count = is_row ? range.sheet.label(line, across) : range.sheet.label(across, line);
                count.is_number() ? numbers.add(count.number()) : void();
            }
        }
        return numbers;
    };
    const Numbers table = sum_of(std::span(lines).first(static_cast<std::size_t>(first)));
    const Numbers rest = sum_of(std::span(lines).subspan(static_cast<std::size_t>(first)));
    const std::string_view label = lexicon.folded(own[first]);
    const bool continues_scale =
        (familiar_rank(label) && familiar_rank(lexicon.folded(own.front()))) ||
        (numbered_stem(label) && numbered_stem(label) == numbered_stem(lexicon.folded(own.front())));
    const bool is_full = table.count == static_cast<double>(first) * static_cast<double>(other.size());
    const bool stands_out = rest.sum > most_share * (table.sum + rest.sum) || !rest.are_whole ||
                            (is_full && rest.count < static_cast<double>(other.size())) ||
                            Heading(std::string(label)).names_a_statistic();
    if (lines[first] == lines[first - 1] + 1 && (continues_scale || !stands_out)) {
        return;
    }
    const Place place =
        is_row ? range.sheet.place(lines[first], *square.names) : range.sheet.place(*range.header, lines[first]);
    if (range.options.totals != true) {
        refuse_data(place,
                    tr("{0} seems to be a figure about the table, since the other side lacks that label. If it is a "
                       "category, add \"totals\";FALSE.",
                       in_quotes(lexicon.shown(own[first]))),
                    {{"totals", "1"}});
    }
    notes.push_back(at(place, tr("left out as totals.")));
    lines.erase(lines.begin() + first, lines.end());
    own.erase(own.begin() + first, own.end());
}

/// pandas writes the first rater's name in a row of its own, above counts that leave no zero out.
void skip_side_caption(Square& square, std::vector<Text>& notes) {
    const Range& range = square.range;
    const std::uint32_t top = square.rows.front();
    const Cell label = range.sheet.label(top, *square.names);
    const auto filled_in = [&](std::uint32_t row) {
        return those_of(square.columns, [&](auto column) { return !range.sheet.is_blank(row, column); }).size();
    };
    const auto is_across = [&](std::uint32_t column) { return range.sheet.label(*range.header, column) == label; };
    if (square.rows.size() > 2 && label.is_text() && !range.declared.place_of(label) && filled_in(top) == 0 &&
        std::ranges::none_of(square.columns, is_across) &&
        std::all_of(square.rows.begin() + 1, square.rows.end(),
                    [&](auto row) { return filled_in(row) == square.columns.size(); })) {
        notes.push_back(at(range.sheet.row_place(top), tr("skipped as a title.")));
        square.rows.erase(square.rows.begin());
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

TableSides match_sides(Square& square, std::vector<Text>& notes) {
    const Range& range = square.range;
    const LabelView& sheet = range.sheet;
    skip_side_caption(square, notes);
    TableSides sides;
    std::vector<Place> down_places;
    std::vector<Place> across_places;
    for (const std::uint32_t row : square.rows) {
        sides.down.push_back(sheet.label(row, *square.names));
        down_places.push_back(sheet.place(row, *square.names));
    }
    for (const std::uint32_t column : square.columns) {
        sides.across.push_back(sheet.label(*range.header, column));
        across_places.push_back(sheet.place(*range.header, column));
    }
    if (drop_affixes(range, sides)) {
        notes.push_back(tr("A prefix or suffix that all labels of one side have was dropped."));
    }
    for (std::vector<Cell>* side : {&sides.down, &sides.across}) {
        std::ranges::transform(*side, side->begin(), [&](Cell label) { return range.declared.recoded(label); });
    }
    if (range.declared.categories().empty()) {
        drop_figures_at_end(square, sides, true, notes);
        drop_figures_at_end(square, sides, false, notes);
    }
    refuse_repeated_label(range, sides.down, down_places);
    refuse_repeated_label(range, sides.across, across_places);

    const std::vector<Cell> down = categories_among(range, sides.down);
    const std::vector<Cell> across = categories_among(range, sides.across);
    if (2 * count_shared(down, across) < std::min(down.size(), across.size()) && range.declared.categories().empty()) {
        refuse_data({},
                    tr("The rows and the columns share fewer than half their labels, so the diagonal is unknown. Use "
                       "the same labels on both sides, or list them all with \"categories\"."),
                    down.size() > across.size() + 1 ? as_ratings() : Cure());
    }
    if (range.declared.categories().empty()) {
        refuse_unmatched_spellings(range, sides, across_places);
    }
    merge_sides(down, across, sides);
    return sides;
}

} // namespace agreement::inline reading
