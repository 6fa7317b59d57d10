#include "addin/cells/limits.hpp"
#include "addin/cells/patterns.hpp"
#include "addin/cells/ratings/edges.hpp"
#include "addin/cells/scale.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <unordered_set>

namespace agreement {
namespace {

bool shares_a_label(const Block& block, std::uint32_t column) {
    const Lexicon& lexicon = block.sheet.lexicon();
    std::unordered_set<std::uint64_t> own;
    std::unordered_set<std::uint64_t> others;
    for (const std::uint32_t row : block.rows) {
        if (own.size() + others.size() > 2 * limits::categories) {
            return true; // That limit is the better thing to point out.
        }
        for (const std::uint32_t other : block.columns) {
            const Cell label = block.sheet.label(row, other);
            for (const Cell code :
                 block.codebook.is_no_rating(label) ? std::span<const Cell>() : codes_of(label, lexicon)) {
                if ((other == column ? others : own).contains(code.bits())) {
                    return true;
                }
                (other == column ? own : others).insert(code.bits());
            }
        }
    }
    return own.empty() || others.empty();
}

/// Raters of many columns can't each be compared with all others, and those are no hand-kept sheet.
constexpr std::size_t most_compared_columns = 200;

void refuse_foreign_column(const Block& block) {
    if (!block.codebook.categories().empty()) {
        return;
    }
    const bool beside_words = std::ranges::any_of(block.probe(block.columns.front()), &Cell::is_text);
    // From the right, where such a column mostly stands: of two columns, either shares nothing with the other.
    for (auto column = block.columns.rbegin(); column != block.columns.rend(); ++column) {
        const std::vector<Cell> labels = block.probe(*column);
        const bool has_words = std::ranges::any_of(labels, &Cell::is_text);
        const bool codes_of_panel = block.columns.size() > 2 && (labels.size() >= 5 || beside_words);
        const bool may_be_foreign = block.options.measurements
                                        ? has_words && std::ranges::all_of(labels, &Cell::is_text)
                                        : has_words || labels.empty() || codes_of_panel;
        if (may_be_foreign && !shares_a_label(block, *column)) {
            const Text hint = block.columns.size() == 3 && !block.names ? " " + long_data_cure() : Text();
            refuse_data(block.sheet.column_place(*column),
                        block.options.is_pair
                            ? tr("The two raters share no label. Use the same labels for both, or give the whole scale "
                                 "with \"categories\".")
                            : tr("These cells share no label with the other raters. Leave them out of the range, or "
                                 "choose the raters with \"raters\".") +
                                  hint);
        }
    }
}

/// Subject numbers may also stand after the names, or after the ratings.
void refuse_numbering_column(const Block& block) {
    for (std::size_t j = block.names ? 0 : 1;
         block.columns.size() > 2 && j < std::min(block.columns.size(), most_compared_columns); ++j) {
        const std::vector<Cell> numbers = block.probe(block.columns[j]);
        if (numbers.size() < 6 || (!are_consecutive(numbers) && !mostly_count_up(numbers))) {
            continue;
        }
        std::vector<Cell> beside = block.probe(block.columns[j == 0 ? 1 : j - 1]);
        std::erase_if(beside, [](Cell label) { return !label.is_number(); });
        std::ranges::sort(beside, {}, &Cell::number);
        const auto is_outside = [&](Cell label) {
            return beside.empty() || label.number() < beside.front().number() ||
                   label.number() > beside.back().number();
        };
        if (2 * static_cast<std::size_t>(std::ranges::count_if(numbers, is_outside)) > numbers.size()) {
            refuse_data(block.sheet.column_place(block.columns[j]),
                        tr("These cells seem to number the subjects. Leave them out of the range, or choose the raters "
                           "with \"raters\"."));
        }
    }
}

/// Dates reach us as numbers, from about 20,000 (1954) to 80,000 (2119).
void refuse_date_column(const Block& block) {
    const Lines probed = block.probe_rows();
    const auto columns_between = [&](double low, double high) {
        Lines found;
        std::ranges::copy_if(block.columns, std::back_inserter(found), [&](std::uint32_t column) {
            const auto fits = [&](std::uint32_t row) {
                const Cell label = block.sheet.label(row, column);
                return (label.number() > low && label.number() < high) || block.codebook.is_no_rating(label);
            };
            return std::ranges::all_of(probed, fits) && !block.probe(column).empty();
        });
        return found;
    };
    const Lines dates = columns_between(20'000, 80'000);
    if (!dates.empty() && columns_between(-2000, 2000).size() >= 2) {
        refuse_data(
            block.sheet.column_place(dates.front()),
            tr("These cells seem to be dates. Leave them out of the range, or choose the raters with \"raters\"."));
    }
}

/// A short list of the labels, set apart from the ratings by an empty column.
void refuse_legend(const Block& block) {
    const std::uint32_t last = block.columns.back();
    if (block.columns.size() < 3 || last == block.columns[block.columns.size() - 2] + 1) {
        return;
    }
    const std::vector<Cell> labels = block.probe(last);
    const auto is_filled = [&](std::uint32_t row) { return !block.sheet.is_blank(row, last); };
    if (labels.size() >= 2 && 2 * labels.size() <= block.rows.size() && never_repeats(labels) &&
        std::ranges::all_of(std::span(block.rows).first(labels.size()), is_filled) &&
        !is_headed_like_the_first(block, last)) {
        refuse_data(block.sheet.column_place(last), tr("These cells seem to list the labels. Leave them out of the "
                                                       "range, or choose the raters with \"raters\"."));
    }
}

/// Max and Min are names too, but hardly of two raters at once.
bool has_extremes(const Block& block) {
    const auto has_heading = [&](std::string_view word) {
        return std::ranges::any_of(block.columns, [&](std::uint32_t column) { return block.heading(column) == word; });
    };
    return has_heading("min") && has_heading("max");
}

void refuse_remark_column(const Block& block) {
    const bool with_extremes = has_extremes(block);
    const auto is_no_rater = [&](std::uint32_t column) {
        const std::string_view heading = block.heading(column);
        return vocabulary::heads_remark(heading) || vocabulary::heads_subjects(heading) ||
               (with_extremes && heading == "max");
    };
    const auto is_filled = [&](std::uint32_t column) {
        return std::ranges::any_of(block.rows, [&](std::uint32_t row) { return !block.sheet.is_blank(row, column); });
    };
    if (std::ranges::count_if(block.columns, is_filled) > 2 && !std::ranges::all_of(block.columns, is_no_rater)) {
        for (const std::uint32_t column : block.columns) {
            const bool is_settled = column == block.columns.front() && block.options.ids == false;
            if (is_no_rater(column) && is_filled(column) && !is_settled) {
                refuse_data(block.sheet.column_place(column),
                            tr("The heading {0} suggests that this is no rater. Leave it out of the range, choose the "
                               "raters with \"raters\", or name a gold standard with \"reference\".",
                               quoted(block.sheet.written(*block.header, column))));
            }
        }
    }
}

} // namespace

void refuse_other_columns(const Block& block) {
    if (block.header) {
        refuse_remark_column(block);
    }
    refuse_numbering_column(block);
    if (block.columns.size() <= most_compared_columns) {
        refuse_date_column(block);
        refuse_foreign_column(block);
        refuse_legend(block);
    }
}

} // namespace agreement
