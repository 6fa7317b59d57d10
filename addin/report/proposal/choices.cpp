#include "addin/report/proposal/choices.hpp"

#include "addin/analysis/names.hpp"

#include <algorithm>

namespace agreement::inline report {
namespace {

using Alternatives = std::vector<Alternative>;

Alternatives coefficient_alternatives() {
    Alternatives all;
    for (const CoefficientName& name : coefficient_names()) {
        // Lin's takes two ranges. It stands among the other coefficients of a report on two raters' measurements.
        if (name.value != Coefficient::lin) {
            all.push_back({std::string(name.word), tr(name.name)});
        }
    }
    return all;
}

Alternatives weight_alternatives(const std::string& coefficient) {
    if (coefficient == "kendall") {
        return {{"", tr("None")}};
    }
    if (coefficient == "icc") {
        return {{"2,1", tr("2,1: agreement, single rating")}, {"3,1", tr("3,1: consistency, single rating")},
                {"1,1", tr("1,1: one-way, single rating")},   {"2,k", tr("2,k: agreement, mean rating")},
                {"3,k", tr("3,k: consistency, mean rating")}, {"1,k", tr("1,k: one-way, mean rating")}};
    }
    Alternatives all{
        {"", tr("None")}, {"linear", tr("Linear")}, {"quadratic", tr("Quadratic")}, {"radical", tr("Radical")}};
    if (coefficient == "alpha") {
        all = {{"", tr("Nominal")}, {"interval", tr("Interval")}};
    }
    all.insert(all.end(), {{"ordinal", tr("Ordinal")},
                           {"ratio", tr("Ratio")},
                           {"circular", tr("Circular")},
                           {"bipolar", tr("Bipolar")},
                           {"jaccard", tr("Jaccard distance")},
                           {"masi", tr("MASI distance")}});
    return all;
}

} // namespace

std::string choice_of(const Choices& choices, std::string_view word) {
    const auto found = choices.find(word);
    return found == choices.end() ? "" : found->second;
}

std::vector<Alternative> alternatives_for(std::string_view word, const Choices& choices) {
    if (word == "coefficient") {
        return coefficient_alternatives();
    }
    if (word == "weights") {
        return weight_alternatives(choice_of(choices, "coefficient"));
    }
    static const Alternatives switches{{"", tr("Automatic")}, {"true", tr("Yes")}, {"false", tr("No")}};
    static const std::map<std::string_view, Alternatives> fixed{
        {"layout",
         {{"ratings", tr("Ratings: a column per rater")},
          {"counts", tr("Counts: a column per category")},
          {"table", tr("Table: rater against rater")},
          {"long", tr("Long: subject, rater, rating")}}},
        {"header", switches},
        {"ids", switches},
        {"totals", switches},
        {"incomplete",
         {{"", tr("Automatic")},
          {"use", tr("Use every rating")},
          {"drop", tr("Drop them")},
          {"modal", tr("Keep the usual number only")}}},
        {"interval",
         {{"", tr("Automatic")},
          {"asymptotic", tr("Asymptotic")},
          {"adjusted", tr("Adjusted, for small samples")},
          {"bootstrap", tr("Percentile bootstrap")},
          {"bca", tr("BCa bootstrap")}}},
        {"language",
         [] {
             Alternatives all;
             for (const LanguageName& language : languages) {
                 all.push_back({std::string(language.word), Text(language.own_name)});
             }
             return all;
         }()},
    };
    const auto found = fixed.find(word);
    return found == fixed.end() ? Alternatives() : found->second;
}

} // namespace agreement::inline report
