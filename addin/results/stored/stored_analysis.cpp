#include "addin/results/stored/stored_analysis.hpp"

#include "addin/analysis/names.hpp"
#include "addin/results/apa.hpp"
#include "addin/results/check.hpp"
#include "addin/results/figures.hpp"
#include "addin/results/stored/cutting.hpp"
#include "addin/results/stored/format.hpp"
#include "addin/results/table.hpp"
#include "addin/results/tables/tables.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>

namespace agreement::inline results {
namespace {

struct StoredSentence {
    std::string_view word;
    Text (*make)(const Analysis&);
};

constexpr std::array<StoredSentence, 5> stored_sentences{{
    {"reading", remarks_on},
    {"title", [](const Analysis& analysis) { return title_of(analysis.method()); }},
    {"label",
     [](const Analysis& analysis) {
         return analysis.benchmark() != nullptr ? analysis.benchmark()->label(analysis.fit().value()) : Text();
     }},
    {"apa", apa_sentence_with_interval},
    {"language",
     [](const Analysis& analysis) { return Text(word_for(languages, analysis.settings().result_language())); }},
}};

/// The text that lists the tables which the analysis has.
constexpr std::string_view contents_word = "blocks";

using MadeBlocks = std::vector<std::pair<const ReportBlock*, NotedTable>>;

/// A block that is refused is left with just the reason, and spoils no other.
MadeBlocks make_blocks(const Analysis& analysis) {
    MadeBlocks made;
    for (const ReportBlock& block : report_blocks()) {
        try {
            if (std::optional<NotedTable> table = block.make(analysis)) {
                made.emplace_back(&block, std::move(*table));
            }
        } catch (const Refusal& refusal) {
            made.emplace_back(&block, NotedTable{Answer::of(Cell()), refusal.explanation()});
        }
    }
    return made;
}

std::string stored_scalars(const Analysis& analysis) {
    constexpr std::size_t longest_sentence = 2000;
    std::string stored;
    for (const auto& [word, make] : stored_sentences) {
        const Text sentence = make(analysis);
        stored += stored_part(
            word, Answer::of(shortened(sentence.in(analysis.settings().result_language()), longest_sentence)));
    }
    for (const Figure& figure : all_figures()) {
        if (const std::optional<double> number = figure.of(analysis)) {
            stored += stored_part(figure.word, Answer::of(figure_cell(*number)));
        }
    }
    return stored;
}

std::string stored_blocks(const MadeBlocks& made, Language language, unsigned halvings) {
    std::string stored;
    std::vector<Text> words;
    for (const auto& [block, whole] : made) {
        const NotedTable part = cut_to_size(whole, *block, halvings);
        stored += stored_part(block->word, part.table);
        if (!part.note.empty()) {
            stored += stored_part(std::string(block->word) + ".note", Answer::of(part.note.in(language)));
        }
        words.emplace_back(block->word);
    }
    return stored_part(contents_word, Answer::of(joined(words, " ").in(language))) + stored;
}

template <class List>
bool lists_word(const List& list, std::string_view word) {
    return std::ranges::any_of(list, [&](const auto& entry) { return entry.word == word; });
}

} // namespace

Text remarks_on(const Analysis& analysis) {
    require_defined(analysis);
    if (analysis.settings().interval.method == IntervalMethod::adjusted) {
        analysis.require_chosen_interval();
    }
    return joined(
        {joined(account_of_reading(analysis), " "), joined(suspicions(analysis), " "), paradox_advice(analysis)}, " ");
}

std::string stored_analysis(const Analysis& analysis) {
    const std::string scalars = stored_scalars(analysis);
    const MadeBlocks made = make_blocks(analysis);
    // After five halvings the blocks hold fewer than 500 cells of ten characters.
    for (unsigned halvings = 0;; ++halvings) {
        std::string stored = scalars + stored_blocks(made, analysis.settings().result_language(), halvings);
        if (to_utf16(stored).size() <= longest_stored_text) {
            return stored;
        }
    }
}

Answer stored_result(std::u16string_view stored, std::string_view word, std::size_t row, std::size_t column) {
    const std::string_view table = word.substr(0, word.find('.'));
    const std::string_view part = word.substr(table.size());
    const bool is_block = lists_word(report_blocks(), table);
    if (is_block && (part == ".rows" || part == ".columns")) {
        const StoredTable found(stored, table);
        return Answer::of(Cell::of_number(static_cast<double>(part == ".rows" ? found.rows() : found.columns())));
    }
    const bool is_known =
        is_block ? part.empty() || part == ".note"
                 : word == contents_word || lists_word(stored_sentences, word) || lists_word(all_figures(), word);
    return is_known ? StoredTable(stored, word).at(row, column) : Answer::of(Cell::of_error(Error::bad_argument));
}

} // namespace agreement::inline results
