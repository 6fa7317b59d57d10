#include "addin/report/proposal/draft.hpp"

#include "addin/report/proposal/proposal.hpp"
#include "addin/report/proposal/report_call.hpp"
#include "addin/report/results.hpp"
#include "addin/report/stored/stored_analysis.hpp"

namespace agreement {
namespace {

Text with_address(const Refusal& refusal, const Source& data) {
    const auto& [row, column] = refusal.place();
    const std::string number = row ? std::to_string(data.first_row + *row + 1) : "";
    const std::string letters = column ? column_letters(data.first_column + *column) : "";
    if (row && column) {
        return tr("Cell {0}: {1}", letters + number, refusal.reason());
    }
    if (row) {
        return tr("Row {0}: {1}", number, refusal.reason());
    }
    return column ? tr("Column {0}: {1}", letters, refusal.reason()) : refusal.reason();
}

/// The choices about reading count, so that settling a doubt improves the proposal.
Proposal propose_under(const Grid& data, Choices given, const SourceFinder& find) {
    given["coefficient"] = "fleiss";
    given.erase("weights");
    const ReportCall call(given, find);
    ReadOptions options;
    try {
        options = call.settings().read;
    } catch (const Refusal&) {
        // The draft tells this, once it has a proposal to show.
    }
    return propose(data, options);
}

} // namespace

Draft draft_report(const Source& data, const Choices& given, const SourceFinder& find, Stage stage) {
    Proposal proposal = propose_under(*data.cells, given, find);
    if (const std::string chosen = choice_of(given, "coefficient");
        !chosen.empty() && chosen != proposal.choices["coefficient"]) {
        proposal.choices.erase("weights");
    }
    Draft draft{given, proposal.reason};
    draft.choices.merge(proposal.choices);
    try {
        const ReportCall call(draft.choices, find);
        const Settings settings = call.settings();
        const auto analysis =
            analysis_of({std::make_shared<const Reading>(read_range(*data.cells, settings.read)), settings});
        draft.account = remarks_on(*analysis);
        if (stage == Stage::finished) {
            draft.stored = stored_analysis(*analysis);
            draft.formula = call.formula(data.reference);
        }
        draft.is_sound = true;
    } catch (const Refusal& refusal) {
        draft.account = with_address(refusal, data);
    }
    return draft;
}

std::string column_letters(std::size_t column) {
    constexpr std::size_t letters = 26;
    const auto last = static_cast<char>('A' + column % letters);
    return (column < letters ? "" : column_letters(column / letters - 1)) + last;
}

} // namespace agreement
