#include "addin/cells/lexicon.hpp"

#include "addin/cells/limits.hpp"
#include "addin/cells/refusal.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace agreement::inline cells {

Cell as_shown(Cell label) {
    if (!label.is_number() || label.number() == std::floor(label.number())) {
        return label;
    }
    return Cell::of_number(spelled_number(number_text(label.number())).value_or(label.number()));
}

Cell Lexicon::label(std::u16string_view text) {
    std::string folded = comparable(text);
    if (folded.empty()) {
        return {};
    }
    if (const std::optional<double> number = spelled_number(folded); number && !kept_as_words_.contains(folded)) {
        return Cell::of_number(*number);
    }
    std::string key = keep_case_ ? comparable(text, true) : folded;
    return add_word(std::move(key), std::move(folded), to_utf8(trimmed(text)), {});
}

Cell Lexicon::label_of_codes(std::u16string_view text, std::u16string_view separator) {
    std::vector<Cell> codes;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t stop = std::min(text.find(separator, start), text.size());
        if (const Cell code = label(text.substr(start, stop - start)); !code.is_blank()) {
            codes.push_back(code);
        }
        start = stop + separator.size();
    }
    std::ranges::sort(codes, [&](Cell a, Cell b) { return shown_before(a, b); });
    codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
    if (codes.size() <= 1) {
        return codes.empty() ? Cell() : codes.front();
    }
    std::string key;
    std::string listed;
    for (const Cell code : codes) {
        key += '\n' + std::to_string(code.bits());
        listed += (listed.empty() ? "" : to_utf8(separator)) + shown(code);
    }
    return add_word(std::move(key), comparable(to_utf16(listed)), listed, std::move(codes));
}

void Lexicon::show_as(Cell label, const std::string& spelling) {
    Word& known = words_[label.text()];
    if (known.shown != spelling) {
        std::erase(known.other_spellings, spelling);
        known.other_spellings.push_back(std::exchange(known.shown, spelling));
    }
}

void Lexicon::keep_as_word(std::u16string_view text) {
    kept_as_words_.insert(comparable(text));
}

Cell Lexicon::add_word(std::string key, std::string folded, std::string shown, std::vector<Cell> codes) {
    const auto [entry, is_new] = word_of_key_.try_emplace(std::move(key), static_cast<std::uint32_t>(words_.size()));
    if (is_new) {
        const Hints hints = hints_of(folded);
        words_.push_back({std::move(shown), std::move(folded), hints, std::move(codes), {}});
        if (words_.size() > limits::different_texts) {
            refuse_size(tr("The range holds more than {0} different texts, and the limit is {1} categories. Leave out "
                           "the columns with free text, or choose the raters with the option \"raters\".",
                           limits::different_texts, limits::categories));
        }
    } else if (Word& known = words_[entry->second]; known.shown != shown && known.other_spellings.size() < 3 &&
                                                    std::ranges::count(known.other_spellings, shown) == 0) {
        known.other_spellings.push_back(std::move(shown));
    }
    return Cell::of_text(entry->second);
}

std::string Lexicon::shown(Cell label) const {
    if (label.is_text()) {
        return word(label).shown;
    }
    return label.is_number() ? number_text(label.number()) : "";
}

bool Lexicon::shown_before(Cell first, Cell second) const {
    if (first.is_number() || second.is_number()) {
        return first.is_number() && (!second.is_number() || first.number() < second.number());
    }
    return std::tie(word(first).folded, word(first).shown) < std::tie(word(second).folded, word(second).shown);
}

} // namespace agreement::inline cells
