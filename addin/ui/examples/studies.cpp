#include "addin/ui/examples/studies.hpp"

namespace agreement::inline ui {
namespace {

std::vector<Text> numbered(Phrase name, int count) {
    std::vector<Text> names;
    for (int number = 1; number <= count; ++number) {
        names.push_back(tr(name, number));
    }
    return names;
}

std::vector<ShownFormula> formulas_around(Phrase coefficient, const std::vector<ShownFormula>& own) {
    std::vector<ShownFormula> all{{coefficient, ""},
                                  {Phrase("95% interval, lower"), R"(;;"lower")"},
                                  {Phrase("95% interval, upper"), R"(;;"upper")"}};
    all.insert(all.end(), own.begin(), own.end());
    all.insert(all.end(), {{Phrase("Strength"), R"(;;"label")"}, {Phrase("APA sentence"), R"(;;"apa")"}});
    return all;
}

} // namespace

std::vector<ExampleStudy> example_studies() {
    const ShownFormula observed{Phrase("Observed agreement"), R"(;;"po")"};
    const ShownFormula chance{Phrase("Chance agreement"), R"(;;"pe")"};
    return {
        {Phrase("Essays"),
         Phrase("Essays report"),
         Phrase("Cohen's kappa: two teachers grade 50 essays"),
         Phrase("Synthetic ratings. Rows are one teacher's grades, columns the other's."),
         "COHENKAPPA",
         {"", tr("Low"), tr("Medium"), tr("High")},
         {tr("Low"), tr("Medium"), tr("High")},
         {{14, 3, 1}, {2, 13, 4}, {0, 2, 11}},
         formulas_around(Phrase("Kappa"), {observed, chance, {Phrase("Quadratic weighted kappa"), R"(;"quadratic")"}})},
        {Phrase("Posts"),
         Phrase("Posts report"),
         Phrase("Fleiss' kappa: four coders classify ten posts"),
         Phrase("Synthetic ratings. Each cell counts the coders who chose that category, so every row adds up to 4."),
         "FLEISSKAPPA",
         {tr("Post"), tr("Positive"), tr("Neutral"), tr("Negative")},
         numbered(Phrase("Post {0}"), 10),
         {{4, 0, 0}, {3, 1, 0}, {0, 4, 0}, {0, 3, 1}, {1, 1, 2}, {0, 0, 4}, {2, 2, 0}, {0, 1, 3}, {4, 0, 0}, {0, 4, 0}},
         formulas_around(Phrase("Kappa"), {observed, chance})},
        {Phrase("Knees"),
         Phrase("Knees report"),
         Phrase("ICC: three therapists measure 14 knees"),
         Phrase("Synthetic measurements of how far each knee bends, in degrees."),
         "ICC",
         {tr("Patient"), tr("Therapist {0}", "A"), tr("Therapist {0}", "B"), tr("Therapist {0}", "C")},
         numbered(Phrase("Patient {0}"), 14),
         {{113, 119, 118},
          {133, 130, 133},
          {99, 97, 100},
          {107, 108, 108},
          {122, 122, 115},
          {114, 123, 116},
          {136, 137, 129},
          {121, 120, 117},
          {129, 134, 133},
          {97, 97, 88},
          {95, 104, 89},
          {126, 125, 122},
          {106, 112, 103},
          {130, 129, 128}},
         formulas_around(Phrase("Intraclass correlation"), {{Phrase("Consistency only"), R"(;"3,1")"}})},
    };
}

} // namespace agreement::inline ui
