#include "addin/report/proposal/draft.hpp"

#include "addin/analysis/names.hpp"
#include "addin/report/proposal/report_call.hpp"
#include "addin/results/advice.hpp"
#include "addin/results/results.hpp"
#include "addin/results/stored/stored_analysis.hpp"

namespace agreement::inline report {
namespace {

/// Adds to the choices what the suggestion for the data has beyond them, and returns what the user should know of that.
Text add_proposal(Draft& draft, const Grid& data, const SourceFinder& find) {
    Choices& choices = draft.choices;
    const bool is_chosen = !choice_of(choices, "coefficient").empty();
    choices.try_emplace("coefficient", "fleiss");
    const ReportCall call(choices, find);
    Formula start = call.as_formula();
    if (is_chosen) {
        start.fix_coefficient();
    }
    Suggestion suggestion = suggest(data, start, Naming::where_needed);
    Formula& formula = suggestion.formula;
    Text remark;
    // A report is about one variable, and one group.
    if (formula.result() == "variables") {
        const Study study(data, formula.settings().read);
        remark = tr("The range holds several variables: {0}. Choose another than the first with \"variable\".",
                    names_of(study.variables()));
        start.amend({{"variable", study.variables().front().option}});
        Cure roles = study.spelled_out();
        std::erase_if(roles, [](const Setting& setting) { return setting.word == "variable"; });
        start.amend(roles);
        suggestion = suggest(data, start, Naming::where_needed);
    }
    draft.reason = is_chosen ? Text() : suggestion.reason;
    choices["coefficient"] = name_of(formula.coefficient()).word;
    choices.try_emplace("weights", formula.weights());
    choices.try_emplace("layout", word_for(layout_words, formula.layout()));
    for (const auto& [word, value] : formula.added()) {
        choices[word] = as_typed(value);
    }
    const Cure added = formula.added();
    return joined({remark, added.empty() ? Text() : tr("Proposed: {0}.", options_text(added))}, " ");
}

} // namespace

Draft draft_report(const Source& data, const Choices& given, const SourceFinder& find, Stage stage) {
    Draft draft{given};
    std::erase_if(draft.choices, [](const auto& choice) { return choice.second.empty() && choice.first != "weights"; });
    try {
        const Text proposed = add_proposal(draft, *data.cells, find);
        const ReportCall call(draft.choices, find);
        const auto analysis = analysis_of(Request(*data.cells, call.settings()));
        draft.account = joined({remarks_on(*analysis), proposed}, "\n");
        if (stage == Stage::finished) {
            draft.stored = stored_analysis(*analysis);
            draft.formula = call.formula(data.reference);
        }
        draft.is_sound = true;
    } catch (const Refusal& refusal) {
        draft.account = with_address(refusal, data);
        draft.cure = refusal.cure();
        draft.reason = draft.reason.empty() ? tr("A coefficient is proposed once the data can be read.") : draft.reason;
    }
    return draft;
}

} // namespace agreement::inline report
