#include "addin/cells/ratings/word_census.hpp"

#include "addin/cells/limits.hpp"
#include "addin/cells/patterns.hpp"
#include "addin/cells/scale.hpp"

#include <algorithm>

namespace agreement {

WordCensus::WordCensus(const Block& block) : block_(block), first_column_(block.columns.front()) {
    const Lexicon& lexicon = block.sheet.lexicon();
    for (const Entry& of_text : count_texts()) {
        // So many different numbers stored as text are measurements, or else far past the limit for categories.
        if (lexicon.spelled_numbers() > limits::different_texts) {
            break;
        }
        const Cell label = of_text.count > 0 ? block.sheet.label(of_text.first_row, of_text.column) : Cell();
        entries_.resize(lexicon.size());
        for (const Cell code : codes_of(label, lexicon)) {
            if (code.is_text()) {
                entries_[code.text()].include(of_text);
            }
        }
    }
}

std::vector<WordCensus::Entry> WordCensus::count_texts() const {
    std::vector<Entry> of_texts(block_.sheet.grid().texts.size());
    if (of_texts.empty()) {
        return of_texts;
    }
    // Names are as many as the rows and costly to normalise, so a first column that looks like them is only probed.
    const std::vector<Cell> first = block_.probe(first_column_);
    const bool probe_only = count_different(first) > std::min<std::size_t>(9 * first.size() / 10, 100);
    const Lines probed = block_.probe_rows();
    auto next_probed = probed.begin();
    const std::span<const std::uint32_t> columns = block_.columns;
    for (const std::uint32_t row : block_.rows) {
        const bool is_probed = next_probed != probed.end() && *next_probed == row;
        next_probed += is_probed ? 1 : 0;
        // "Total" down the side doesn't make a label of "Total" in the header.
        const bool skips_first =
            is_probed ? probed.end() - next_probed < 6 && labels_summary_row(block_, row) : probe_only;
        const Sheet::RawRow cells = block_.sheet.raw_row(row);
        for (const std::uint32_t column : columns.subspan(skips_first ? 1 : 0)) {
            if (const Cell cell = cells[column]; cell.is_text()) {
                Entry& entry = of_texts[cell.text()];
                if (entry.count++ == 0) {
                    entry.first_row = row;
                    entry.column = column;
                }
                entry.last_row = row;
                entry.in_several_columns |= entry.column != column;
            }
        }
    }
    return of_texts;
}

void WordCensus::Entry::include(const Entry& more) {
    *this = count == 0
                ? more
                : Entry{count + more.count, std::min(first_row, more.first_row), std::max(last_row, more.last_row),
                        column, in_several_columns || more.in_several_columns || column != more.column};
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
