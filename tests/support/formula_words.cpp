#include "tests/support/formula_words.hpp"

#include "addin/analysis/names.hpp"
#include "addin/results/results.hpp"

namespace agreement::testing {

std::vector<std::string_view> formula_words() {
    std::vector<std::string_view> words{"check", "help", automatic_interval_word};
    const auto add = [&](const auto&... lists) {
        (std::ranges::for_each(lists, [&](const auto& entry) { words.push_back(entry.word); }), ...);
    };
    add(analysis_results(), all_options(), metric_words(Coefficient::cohen), form_words(), interval_words(),
        layout_words, benchmarks(), languages, coefficient_names());
    return words;
}

} // namespace agreement::testing
