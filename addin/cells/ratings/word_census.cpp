#include "addin/cells/ratings/word_census.hpp"

#include "addin/cells/limits.hpp"
#include "addin/cells/patterns.hpp"
#include "addin/cells/scale.hpp"

#include <algorithm>

namespace agreement {

WordCensus::WordCensus(const Block& block) : block_(block), first_column_(block.columns.front()) {
    if (block.sheet.grid().texts.empty()) {
        return;
    }
    const Lexicon& lexicon = block.sheet.lexicon();
    const bool has_sets = !block.options.separator.empty();
    const auto enter = [&](std::uint32_t row, std::uint32_t column) {
        const Cell label = block.sheet.label(row, column);
        for (const Cell code : has_sets ? codes_of(label, lexicon) : std::span(&label, 1)) {
            if (!code.is_text()) {
                continue;
            }
            if (code.text() >= entries_.size()) {
                entries_.resize(lexicon.size());
            }
            Entry& entry = entries_[code.text()];
            if (entry.count++ == 0) {
                entry.first_row = row;
                entry.column = column;
            }
            entry.last_row = row;
            entry.in_several_columns |= entry.column != column;
        }
    };
    // Names are as many as the rows and costly to normalise, so a first column that looks like them is only probed.
    const std::vector<Cell> first = block.probe(first_column_);
    const bool probe_only = count_different(first) > std::min<std::size_t>(9 * first.size() / 10, 100);
    const Lines probed = block.probe_rows();
    auto next_probed = probed.begin();
    for (const std::uint32_t row : block.rows) {
        // So many different numbers stored as text are measurements, or else far past the limit for categories.
        if (lexicon.spelled_numbers() > limits::different_texts) {
            break;
        }
        const bool is_probed = next_probed != probed.end() && *next_probed == row;
        next_probed += is_probed ? 1 : 0;
        // "Total" down the side doesn't make a label of "Total" in the header.
        const bool skips_first =
            is_probed ? probed.end() - next_probed < 6 && labels_summary_row(block, row) : probe_only;
        for (const std::uint32_t column : std::span(block.columns).subspan(skips_first ? 1 : 0)) {
            enter(row, column);
        }
    }
}

template <class Holds>
bool WordCensus::for_all_codes(Cell label, Holds holds) const {
    return block_.is_word(label) && std::ranges::all_of(codes_of(label, block_.sheet.lexicon()), [&](Cell code) {
               return code.is_text() && !block_.codebook.place_of(code) &&
                      (count(code) == 0 || holds(entries_[code.text()]));
           });
}

bool WordCensus::is_only_in_row(Cell label, std::uint32_t row) const {
    return for_all_codes(label, [&](const Entry& entry) { return entry.first_row == row && entry.last_row == row; });
}

bool WordCensus::is_only_in_column(Cell label, std::uint32_t column) const {
    return for_all_codes(label,
                         [&](const Entry& entry) { return entry.column == column && !entry.in_several_columns; });
}

std::size_t WordCensus::count(Cell word) const {
    return word.is_text() && word.text() < entries_.size() ? entries_[word.text()].count : 0;
}

Lines WordCensus::rows_of_single_words(std::uint32_t column) const {
    Lines rows;
    for (const Entry& entry : entries_) {
        if (entry.count == 1 && entry.column == column) {
            rows.push_back(entry.first_row);
        }
    }
    return rows;
}

std::vector<Cell> WordCensus::labels_below(std::uint32_t row) const {
    std::vector<Cell> words;
    for (std::uint32_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const bool may_be_name = entry.column == first_column_ && !entry.in_several_columns;
        if (entry.count > 0 && entry.last_row > row && !may_be_name && block_.is_word(Cell::of_text(index))) {
            words.push_back(Cell::of_text(index));
        }
    }
    return words;
}

} // namespace agreement
