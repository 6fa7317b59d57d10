#include "addin/results/results.hpp"

#include "addin/results/apa.hpp"
#include "addin/results/check.hpp"
#include "addin/results/figures.hpp"
#include "addin/results/group_analyses.hpp"
#include "addin/results/stored/stored_analysis.hpp"
#include "addin/results/table.hpp"
#include "addin/results/tables/tables.hpp"
#include "addin/results/variable_analyses.hpp"

namespace agreement::inline results {
namespace {

bool asks_for_all_groups(const Request& request) {
    return request.settings.read.by != nullptr && request.settings.group == nullptr;
}

void require_equal_totals(const Request& request) {
    if (request.reading()->unequal_totals) {
        throw Refusal(*request.reading()->unequal_totals);
    }
}

std::unique_ptr<Analysis> analysis_despite_totals(const Request& request) {
    if (asks_for_all_groups(request)) {
        refuse_argument(tr("With \"by\", choose one \"group\", or ask for the result \"groups\"."),
                        {{"result", "groups"}});
    }
    return std::make_unique<Analysis>(chosen_group(request.reading(), request.settings), request.settings);
}

GroupAnalyses groups_of(const Request& request) {
    if (request.settings.read.by == nullptr) {
        refuse_argument(tr("The result \"groups\" needs \"by\", the column of group names."));
    }
    require_equal_totals(request);
    return {request.reading(), request.settings};
}

Answer figure_answer(const Figure& figure, const Request& request) {
    if (asks_for_all_groups(request) && (figure.word == "chisq" || figure.word == "df1" || figure.word == "p")) {
        const Test test = groups_of(request).equality();
        return Answer::of(figure_cell(figure.word == "p" ? test.p : figure.word == "df1" ? test.df1 : test.statistic));
    }
    const std::optional<double> number = figure.of(*analysis_of(request));
    return Answer::of(number ? figure_cell(*number) : Cell::of_error(Error::no_such_result));
}

Answer label_answer(const Analysis& analysis) {
    require_defined(analysis);
    if (analysis.benchmark() == nullptr) {
        return Answer::of(Cell::of_error(Error::no_such_result));
    }
    return Answer::of(analysis.benchmark()->label(analysis.fit().value()).in(analysis.settings().result_language()));
}

Answer apa_answer(const Analysis& analysis) {
    require_defined(analysis);
    return Answer::of(apa_sentence(analysis).in(analysis.settings().result_language()));
}

template <Answer (*view)(const Analysis&)>
Answer view_of(const Request& request) {
    return view(*analysis_of(request));
}

std::vector<Result<Request>> declare_results() {
    std::vector<Result<Request>> results;
    for (const Figure& figure : all_figures()) {
        results.push_back(
            {figure.word, tr(figure.name) + (figure.condition ? " (" + tr(*figure.condition) + ")." : Text(".")),
             [&figure](const Request& request) { return figure_answer(figure, request); }, figure.applies});
    }
    const auto has_categories = [](Coefficient c) { return !takes_measurements(c); };
    results.insert(
        results.end(),
        {{"label", tr("The coefficient in words, on the scale of \"benchmark\"."), view_of<label_answer>},
         {"apa", tr("A sentence for a paper, in APA style."), view_of<apa_answer>},
         {"summary", tr("Table: every figure, with its name."), view_of<summary_table>},
         {"table", tr("Table: the counts or scores that were used."),
          [](const Request& request) { return counts_table(*analysis_despite_totals(request)); }},
         {"steps", tr("Table: the calculation, line by line."), view_of<steps_table>},
         {"categories", tr("Table: the coefficient of each category, and what it is confused with."),
          [](const Request& request) {
              const auto analysis = analysis_of(request);
              return analysis->measures() ? Answer::of(Cell::of_error(Error::no_such_result))
                                          : categories_table(*analysis);
          },
          has_categories},
         {"subjects", tr("Table: the agreement on each subject."), view_of<subjects_table>},
         {"disagreements", tr("Table: the disputed subjects, worst first, and who said what."),
          view_of<disagreements_table>},
         {"raters", tr("Table: how each rater agrees and leans, and the coefficient without them."),
          view_of<raters_table>},
         {"pairs", tr("Table: the coefficient of each pair of raters."), view_of<pairs_table>},
         {"groups", tr("Table: the coefficient of each group of \"by\", and a test that they are equal."),
          [](const Request& request) { return groups_of(request).table(); }},
         {"variables", tr("Table: the coefficient of each variable."),
          [](const Request& request) { return VariableAnalyses(request).table(); }},
         {"coefficients", tr("Table: all coefficients that apply, side by side."), view_of<coefficients_table>},
         {"stored", tr("All that a report shows, as one text for AGREEMENT.GET."),
          [](const Request& request) { return Answer::of(stored_analysis(*analysis_of(request))); }}});
    return results;
}

} // namespace

const std::shared_ptr<const Reading>& Request::reading() const {
    return reading_ ? reading_ : reading_ = std::make_shared<const Reading>(study->only_reading());
}

std::span<const Result<Request>> analysis_results() {
    static const std::vector<Result<Request>> results = declare_results();
    return results;
}

std::unique_ptr<Analysis> analysis_of(const Request& request) {
    require_equal_totals(request);
    return analysis_despite_totals(request);
}

Text check_of(const Request& request) {
    return asks_for_all_groups(request) ? groups_of(request).check_text() : check_text(*analysis_of(request));
}

} // namespace agreement::inline results
