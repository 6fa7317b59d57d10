#include "addin/results/advice.hpp"

#include "addin/analysis/names.hpp"
#include "addin/cells/list.hpp"
#include "addin/results/variable_analyses.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>

namespace agreement::inline results {
namespace {

/// Each round mends one kind of doubt, and a range seldom has more than three.
constexpr int most_rounds = 12;

/// The cures for words hold for every variable. A number that is a code in one may be a rating in another.
void require_some_variable(const Request& request) {
    const VariableAnalyses all(request);
    const auto& outcomes = all.outcomes();
    const bool has_none = std::ranges::all_of(outcomes, [](const auto& one) { return one.refusal.has_value(); });
    Cure cure;
    for (const auto& outcome : outcomes) {
        std::ranges::copy_if(
            outcome.refusal ? outcome.refusal->cure() : Cure(), std::back_inserter(cure), [&](const Setting& setting) {
                const bool is_code =
                    setting.word == "missing" && setting.value.find_first_not_of("-0123456789;") == std::string::npos;
                return has_none || (!is_code && setting.word != "separator" && setting.word != "categories");
            });
    }
    if (has_none || !cure.empty()) {
        const Refusal& first =
            *std::ranges::find_if(outcomes, [](const auto& one) { return one.refusal.has_value(); })->refusal;
        throw Refusal(first.error(), first.reason(), first.place(), cure);
    }
}

/// More values than a rating scale has, which are not codes: those are whole, and raters often give the same.
bool holds_measurements(const Reading& reading) {
    constexpr std::size_t longest_rating_scale = 7;
    constexpr double agreement_on_codes = 0.4;
    const Scale& scale = reading.scale;
    return !scale.is_declared && scale.is_numeric() && (scale.is_continuous || scale.size() > longest_rating_scale) &&
           (!std::ranges::all_of(scale.labels, &Cell::is_whole) ||
            exact_agreement(reading.sample, scale).share < agreement_on_codes);
}

/// What the variables of a study have in common.
struct SharedTraits {
    bool are_measurements = true;
    bool has_gaps = false;
    bool is_ordered = false;
    std::size_t raters = 0;
    std::vector<std::string> categorical; ///< the variables on which exact agreement means something
};

SharedTraits design_of(const Study& study) {
    SharedTraits design;
    for (const Variable& variable : study.variables()) {
        try {
            const Reading reading = study.reading(variable);
            const std::size_t raters =
                reading.sample.raters() - (reading.reference && reading.sample.raters() > 2 ? 1 : 0);
            const bool measures = holds_measurements(reading);
            design.are_measurements &= measures;
            design.has_gaps |= ratings_per_subject(reading.sample).fewest < static_cast<double>(raters);
            design.is_ordered |= reading.scale.size() > 2 && reading.scale.lacks_order.empty();
            design.raters = std::max(design.raters, raters);
            if (measures && !std::ranges::all_of(reading.scale.labels, &Cell::is_whole)) {
                continue;
            }
        } catch (const Refusal&) {
            // Its row of the table will say why.
        }
        design.categorical.push_back(variable.option);
    }
    return design;
}

std::pair<Cure, Text> coefficient_for(Layout layout, const SharedTraits& design) {
    if (layout == Layout::table) {
        return {{{"coefficient", "cohen"}}, tr("A table of one rater against another: Cohen's κ.")};
    }
    if (layout == Layout::counts) {
        return {{{"coefficient", "fleiss"}}, tr("Counts of raters per category: Fleiss' κ.")};
    }
    if (design.are_measurements && design.raters > 2 && design.has_gaps) {
        return {{{"coefficient", "alpha"}, {"weights", "interval"}},
                tr("Measurements with gaps, which Krippendorff's α takes.")};
    }
    if (design.are_measurements) {
        return {{{"coefficient", "icc"}, {"weights", "2,1"}}, tr("Many different numbers, so measurements: the ICC.")};
    }
    const Text weights = design.is_ordered ? " " + tr("For ordered categories, choose weights.") : Text();
    if (design.raters == 2) {
        return {{{"coefficient", "cohen"}}, tr("Two raters chose categories: Cohen's κ.") + weights};
    }
    if (design.has_gaps) {
        return {{{"coefficient", "alpha"}},
                tr("{0} raters, and some ratings are missing: Krippendorff's α.", design.raters) + weights};
    }
    return {{{"coefficient", "fleiss"}}, tr("{0} raters chose categories: Fleiss' κ.", design.raters) + weights};
}

} // namespace

Formula cured(const Grid& data, Formula formula) {
    for (int round = 1;; ++round) {
        try {
            const Request request(data, formula.settings());
            formula.result() == "variables" ? require_some_variable(request) : void(check_of(request));
            return formula;
        } catch (const Refusal& refusal) {
            if (round < most_rounds && formula.amend(refusal.cure())) {
                continue;
            }
            if (formula.result() == "variables" && !refusal.cure().empty() && round < most_rounds) {
                const VariableAnalyses all(Request(data, formula.settings()));
                if (std::ranges::any_of(all.outcomes(), [](const auto& one) { return !one.refusal; })) {
                    return formula;
                }
            }
            throw;
        }
    }
}

Suggestion suggest(const Grid& data, Formula start, Naming naming) {
    Formula formula = cured(data, std::move(start));
    const Study study(data, formula.settings().read);
    const SharedTraits design = design_of(study);
    if (naming == Naming::every_role) {
        formula.amend(study.spelled_out());
    }
    if (!design.are_measurements && design.categorical.size() < study.variables().size()) {
        formula.amend({{"variable", list_text(design.categorical)}});
    }
    const auto [coefficient, reason] = coefficient_for(formula.layout(), design);
    Formula suited = formula;
    try {
        suited.amend(coefficient);
        return {cured(data, suited), reason};
    } catch (const Refusal&) {
        return {cured(data, formula), {}};
    }
}

Text with_cure(const Refusal& refusal, const Grid& data, const Formula& formula) {
    if (refusal.cure().empty()) {
        return refusal.explanation();
    }
    try {
        return refusal.explanation() + " " + tr("This formula works: {0}", cured(data, formula).text("range"));
    } catch (const Refusal& last) {
        const bool is_the_same = last.reason().in(Language::english) == refusal.reason().in(Language::english);
        return is_the_same ? refusal.explanation()
                           : refusal.explanation() + " " + tr("But then: {0}", last.explanation());
    }
}

} // namespace agreement::inline results
