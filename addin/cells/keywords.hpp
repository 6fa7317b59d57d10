#pragma once

#include "addin/cells/grid.hpp"
#include "addin/cells/refusal.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Single arguments: words, numbers and switches. `argument` is the name by which a refusal calls it.
namespace agreement::inline cells {

template <class Value>
struct Keyword {
    std::string_view word;
    Value value;
};

/// Omitted, empty text, or the 0 that Calc makes of an empty cell.
bool is_not_given(const Grid& grid);

/// One cell as comparable text.
std::string word_in(const Grid& grid, const Text& argument);
double number_in(const Grid& grid, const Text& argument);
double whole_number_in(const Grid& grid, const Text& argument, double least);
bool switch_in(const Grid& grid, const Text& argument);

[[noreturn]] void refuse_word(std::string_view word, const Text& argument, const std::vector<std::string_view>& known);

/// The entry of a list that has this `word`.
template <class List>
const auto& entry_for(std::string_view word, const Text& argument, const List& list) {
    std::vector<std::string_view> known;
    for (const auto& entry : list) {
        if (entry.word == word) {
            return entry;
        }
        known.push_back(entry.word);
    }
    refuse_word(word, argument, known);
}

template <class List>
const auto& entry_in(const Grid& grid, const Text& argument, const List& list) {
    return entry_for(word_in(grid, argument), argument, list);
}

/// The first word of a list of keywords that stands for the value.
template <class List, class Value>
std::string_view word_for(const List& list, const Value& value) {
    for (const auto& entry : list) {
        if (entry.value == value) {
            return entry.word;
        }
    }
    return {};
}

} // namespace agreement::inline cells
