#pragma once

#include "addin/text/text.hpp"

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace agreement::inline report {

/// What a report is asked to be, as text by word. The words are "coefficient", "weights", the options of the
/// functions, and "options" for further options as a formula has them. An empty text is no choice.
using Choices = std::map<std::string, std::string, std::less<>>;

/// Empty if there is none.
std::string choice_of(const Choices& choices, std::string_view word);

struct Alternative {
    std::string word;
    Text name;
};

/// What a list offers for `word`, the default first. For "weights" that depends on the coefficient chosen.
std::vector<Alternative> alternatives_for(std::string_view word, const Choices& choices);

} // namespace agreement::inline report
