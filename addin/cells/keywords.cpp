#include "addin/cells/keywords.hpp"

#include "addin/text/unicode.hpp"

#include <cmath>

namespace agreement::inline cells {
namespace {

Cell only_cell(const Grid& grid, const Text& argument) {
    if (grid.cells.size() > 1) {
        refuse_argument(tr("Give one value for {0}, not a range.", argument));
    }
    return grid.cells.empty() ? Cell() : grid.cells.front();
}

} // namespace

bool is_not_given(const Grid& grid) {
    if (grid.cells.size() != 1) {
        return grid.cells.empty();
    }
    const Cell cell = grid.cells.front();
    return cell.is_blank() || cell == Cell::of_number(0) || (cell.is_text() && trimmed(grid.texts.front()).empty());
}

std::string word_in(const Grid& grid, const Text& argument) {
    const Cell cell = only_cell(grid, argument);
    if (cell.is_text()) {
        return comparable(grid.texts[cell.text()]);
    }
    return cell.is_number() ? number_text(cell.number()) : "";
}

double number_in(const Grid& grid, const Text& argument) {
    if (const Cell cell = only_cell(grid, argument); cell.is_number()) {
        return cell.number();
    }
    const std::string word = word_in(grid, argument);
    const std::optional<double> number = spelled_number(word);
    if (!number) {
        refuse_argument(tr("Give a number for {0}, not {1}.", argument, in_quotes(word)));
    }
    return *number;
}

double whole_number_in(const Grid& grid, const Text& argument, double least) {
    const double number = number_in(grid, argument);
    if (number != std::floor(number) || number < least) {
        refuse_argument(tr("Give a whole number from {0} for {1}, not {2}.", least, argument, number));
    }
    return number;
}

bool switch_in(const Grid& grid, const Text& argument) {
    const std::string word = word_in(grid, argument);
    if (word != "1" && word != "true" && word != "0" && word != "false") {
        refuse_argument(tr("Give TRUE or FALSE for {0}, not {1}.", argument, in_quotes(word)));
    }
    return word == "1" || word == "true";
}

void refuse_word(std::string_view word, const Text& argument, const std::vector<std::string_view>& known) {
    std::vector<Text> words;
    Text guess;
    for (const std::string_view candidate : known) {
        words.emplace_back(candidate);
        if (guess.empty() && one_letter_apart(word, candidate)) {
            guess = tr("Did you mean \"{0}\"?", candidate);
        }
    }
    refuse_argument(joined({tr("{0} is not a known word for {1}.", in_quotes(word), argument), guess,
                            tr("Choose from: {0}.", joined(words, ", "))},
                           " "));
}

} // namespace agreement::inline cells
