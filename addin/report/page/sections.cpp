#include "addin/report/page/sections.hpp"

#include "addin/results/stored/blocks.hpp"

namespace agreement::inline report {

const Section& headline_section() {
    using enum Look;
    static const Section section{
        "headline",
        Phrase("Result"),
        {{0, key_figure}, {1, figure}, {2, figure}, {3, figure}, {4, figure}, {5, figure}, {6, count}}};
    return section;
}

std::span<const Section> report_sections() {
    using enum Look;
    using enum Trait;
    // Rows that come and go with ordinary edits: a subject, an adjusted interval, a test.
    constexpr int some_room = 3;
    static const std::vector<Section> sections{
        {"crosstable", Phrase("One rater against the other"), {{0, name}, {1, matrix_value}}, 0, Heat::inside_totals},
        {"counts",
         Phrase("Ratings per subject and category"),
         {{0, name}, {1, matrix_value}},
         some_room,
         Heat::under_totals},
        {"categories",
         Phrase("Categories"),
         {{0, name}, {1, share}, {2, figure}, {4, figure}, {5, figure}, {8, figure}, {9, count}},
         0,
         Heat::none,
         SectionChart{Phrase("Agreement per category, with confidence intervals"), 2, 4}},
        {"categories",
         Phrase("Categories against the reference"),
         {{0, name}, {10, figure, 1, optional}, {11, figure, 1, optional}, {12, figure, 1, optional}}},
        {"scores", Phrase("Measurements"), {{0, name}, {1, matrix_value}}, some_room, Heat::by_range},
        {"raters",
         Phrase("Raters"),
         {{0, name},
          {1, count},
          {2, figure},
          {3, figure, 1, optional},
          {4, figure, 1, optional},
          {5, figure, 1, optional}},
         0,
         Heat::none,
         SectionChart{Phrase("Agreement of each rater with the others"), 2, std::nullopt, 3}},
        {"raters",
         Phrase("Raters against the reference"),
         {{0, name}, {6, figure, 1, optional}, {7, figure, 1, optional}}},
        {"pairs", Phrase("Pairs of raters"), {{0, name}, {1, matrix_figure}}, 0, Heat::by_coefficient},
        {"coefficients",
         Phrase("Coefficients side by side"),
         {{0, name, 2}, {1, figure}, {3, figure}, {4, figure}, {5, figure}, {8, figure, 1, optional}}},
        {"summary", Phrase("All figures"), {{0, name, 4}, {1, figure, 3, mixed}}, some_room},
        {"steps",
         Phrase("The calculation, step by step"),
         {{0, name, 2}, {1, name, 4}, {2, figure, 1, mixed}},
         some_room},
        {"disagreements",
         Phrase("Most disputed subjects"),
         {{0, name}, {1, matrix_figure}, {2, matrix_figure, 1, mixed}, {3, name, 4}},
         static_cast<int>(most_disputes)},
    };
    return sections;
}

} // namespace agreement::inline report
