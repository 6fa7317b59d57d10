#include "addin/results/plan.hpp"

#include "addin/cells/limits.hpp"
#include "addin/cells/list.hpp"
#include "addin/results/apa.hpp"
#include "addin/results/table.hpp"
#include "core/inference/sample_size.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace agreement::inline results {
namespace {

std::vector<double> expected_shares(const Settings& settings) {
    if (settings.prevalence == nullptr) {
        refuse_argument(tr("Kappa needs \"prevalence\": the expected share of one of two categories, or the shares of "
                           "all categories."));
    }
    Lexicon lexicon(false);
    std::vector<double> shares;
    const Grid listed = items_of(*settings.prevalence);
    std::ranges::transform(LabelView(listed, lexicon).labels(), std::back_inserter(shares), &Cell::number);
    if (shares.size() == 1) {
        shares.push_back(1 - shares.front());
    }
    constexpr std::size_t most_categories = 100;
    if (shares.size() > most_categories) {
        limits::refuse_categories(most_categories);
    }
    const double sum = std::reduce(shares.begin(), shares.end());
    if (!(std::abs(sum - 1) <= 0.011) ||
        std::ranges::any_of(shares, [](double share) { return share <= 0 || share >= 1; })) {
        refuse_argument(tr("The shares of \"prevalence\" must lie between 0 and 1, and add up to 1."));
    }
    for (double& share : shares) {
        share /= sum;
    }
    return shares;
}

void require_one_goal(double expected, const Settings& settings) {
    if (!(expected >= 0 && expected < 1)) {
        refuse_argument(tr("The expected coefficient must lie from 0 to below 1."));
    }
    if (settings.half_width.has_value() == settings.power.has_value() || (settings.half_width && settings.null)) {
        refuse_argument(tr("Plan for one goal: \"halfwidth\", or \"power\" with its \"null\"."));
    }
    if (settings.half_width && !(*settings.half_width > 0 && *settings.half_width < 1)) {
        refuse_argument(tr("The option \"halfwidth\" must lie between 0 and 1."));
    }
    if (settings.power && expected <= settings.null.value_or(0)) {
        refuse_argument(tr("The expected coefficient must be above \"null\"."));
    }
}

} // namespace

Plan::Plan(double expected, const Settings& settings) : language(settings.result_language()) {
    require_one_goal(expected, settings);
    const bool is_icc = settings.coefficient == Coefficient::icc;
    if (is_icc && settings.prevalence != nullptr) {
        refuse_argument(tr("The ICC takes no \"prevalence\"."));
    }
    const Design design{expected, settings.read.nraters.value_or(2), settings.interval.confidence,
                        is_icc ? std::vector<double>() : expected_shares(settings)};
    const double null = settings.null.value_or(0);
    Text goal;
    if (settings.half_width) {
        subjects = (is_icc ? subjects_for_icc_width : subjects_for_kappa_width)(design, *settings.half_width);
        goal = tr("a {0}% confidence interval with a half-width of {1}", 100 * design.confidence, *settings.half_width);
    } else {
        subjects = (is_icc ? subjects_for_icc_power : subjects_for_kappa_power)(design, null, *settings.power);
        goal = tr("{0}% power against {1}, in a {2} test at α = {3}", 100 * *settings.power, apa_number(null),
                  is_icc ? tr("one-sided") : tr("two-sided"), apa_number(1 - design.confidence, 3));
    }
    constexpr double most_subjects = 1e9;
    if (!(subjects <= most_subjects)) {
        refuse_size(tr("This goal takes more than {0} subjects.", most_subjects));
    }
    std::vector<Text> shares;
    std::ranges::transform(design.shares, std::back_inserter(shares), [](double share) { return apa_number(share); });
    const Text premise = is_icc
                             ? tr("an ICC of {0} for a single rating", apa_number(expected))
                             : tr("a κ of {0} and category shares of {1}", apa_number(expected), joined(shares, ", "));
    sentence =
        tr("With {0}, {1} subjects, each rated by {2} raters, give {3}.", premise, subjects, design.raters, goal);
}

std::span<const Result<Plan>> plan_results() {
    static const std::vector<Result<Plan>> results{
        {"value", tr("The number of subjects."),
         [](const Plan& plan) { return Answer::of(figure_cell(plan.subjects)); }},
        {"apa", tr("A sentence for a paper, in APA style."),
         [](const Plan& plan) { return Answer::of(plan.sentence.in(plan.language)); }}};
    return results;
}

} // namespace agreement::inline results
