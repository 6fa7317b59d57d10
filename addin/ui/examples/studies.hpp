#pragma once

#include "addin/text/text.hpp"

#include <vector>

namespace agreement::inline ui {

struct ShownFormula {
    Phrase label;
    const char* arguments; ///< after the data
};

/// A small study with synthetic ratings.
struct ExampleStudy {
    Phrase sheet;
    Phrase report_sheet;
    Phrase title;
    Phrase note;
    const char* function;
    std::vector<Text> header;
    std::vector<Text> row_names;
    std::vector<std::vector<double>> numbers;
    std::vector<ShownFormula> formulas; ///< the sentence last
};

std::vector<ExampleStudy> example_studies();

} // namespace agreement::inline ui
