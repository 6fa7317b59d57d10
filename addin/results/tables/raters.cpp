#include "core/diagnostics/raters.hpp"

#include "addin/analysis/names.hpp"
#include "addin/results/table.hpp"
#include "addin/results/tables/tables.hpp"
#include "core/diagnostics/pairs.hpp"
#include "core/diagnostics/two_raters.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>

namespace agreement::inline results {
namespace {

void require_known_raters(const Analysis& analysis) {
    if (analysis.sample().anonymous()) {
        throw Refusal(Error::no_such_result, tr("Counts don't tell the raters apart."));
    }
    require_few_rating_pairs(analysis.panel());
}

/// Between two raters, the kappas of several raters are Cohen's.
Method method_for_pairs(const Analysis& analysis) {
    analysis.require_overall_figure();
    Method method = analysis.method();
    if (analysis.is(Coefficient::fleiss) || analysis.is(Coefficient::conger) || analysis.is(Coefficient::light)) {
        method.coefficient = Coefficient::cohen;
    }
    return method;
}

struct AgainstReference {
    std::optional<double> accuracy; ///< for measurements, the mean difference
    std::optional<double> coefficient;
};

/// By rater of the panel.
std::vector<AgainstReference> against_reference(const Analysis& analysis) {
    std::vector<AgainstReference> scores(analysis.panel().raters());
    const std::optional<std::uint32_t> reference = analysis.reading().reference;
    if (!reference) {
        return scores;
    }
    const bool left_the_panel = analysis.panel().raters() < analysis.everyone().raters();
    for_each_pair_with(analysis.everyone(), *reference, [&](std::uint32_t rater, std::uint32_t, const Sample& shared) {
        double right = 0;
        for (std::size_t i = 0; i < shared.rows(); ++i) {
            right +=
                analysis.scale().labels[shared.row(i)[0].category] == analysis.scale().labels[shared.row(i)[1].category]
                    ? shared.weight(i)
                    : 0;
        }
        scores[rater - (left_the_panel && rater > *reference ? 1 : 0)] = {
            analysis.measures() ? bland_altman(shared, analysis.method().scores, 0.95).bias : right / shared.subjects(),
            pair_value(shared, method_for_pairs(analysis))};
    });
    return scores;
}

/// By rater, then code: the ratings that apply it.
std::vector<double> uses_of_codes(const Analysis& analysis, const Sample& sample, std::size_t codes) {
    if (!analysis.scale().has_sets()) {
        return rater_margins(sample);
    }
    std::vector<double> uses(sample.raters() * codes);
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        for (const Rating& rating : sample.row(i)) {
            for (const std::uint32_t code : analysis.scale().sets[rating.category]) {
                uses[rating.rater * codes + code] += sample.weight(i);
            }
        }
    }
    return uses;
}

} // namespace

Answer raters_table(const Analysis& analysis) {
    require_known_raters(analysis);
    constexpr std::size_t most_share_columns = 100;
    const Scale& scale = analysis.scale();
    std::span<const Cell> codes = scale.codes_or_labels();
    if (analysis.measures() || codes.size() > most_share_columns) {
        codes = {};
    }
    const bool measures = analysis.measures();
    std::vector<Text> headings{tr("Rater"),
                               tr("Ratings"),
                               measures ? tr("Correlation with the others") : tr("Agreement with the others"),
                               tr("{0} without this rater", symbol_of(analysis.method())),
                               tr("Change"),
                               tr("Mean difference from the others"),
                               measures ? tr("Mean difference from the reference") : tr("Accuracy"),
                               tr("{0} with the reference", symbol_of(method_for_pairs(analysis)))};
    for (const Cell code : codes) {
        headings.push_back(tr("Share of {0}", analysis.label_text(code)));
    }
    const Sample sample = measures ? analysis.sample() : distinct(analysis.sample());
    Table table(analysis.settings().result_language(), headings, sample.raters());

    const bool has_scores = !analysis.method().scores.empty() || (scale.is_numeric() && !scale.has_sets());
    const std::vector<double> scores =
        has_scores ? scores_of(scale, *analysis.reading().lexicon, analysis.settings().by_rank) : std::vector<double>();
    const std::vector<RaterProfile> profiles = rater_profiles(sample, analysis.distance(), scores);
    const std::vector<AgainstReference> scored = against_reference(analysis);
    const std::vector<double> uses =
        codes.empty() ? std::vector<double>() : uses_of_codes(analysis, sample, codes.size());
    const auto estimator = make_estimator(sample, analysis.method());
    // Subjects with other raters each, as the one-way model allows, would be left with unequal numbers.
    const bool can_leave_out =
        sample.raters() > 2 && (!measures || ratings_per_subject(sample).fewest == analysis.raters());
    const std::vector<double> without = can_leave_out ? estimator->without_each_rater() : std::vector<double>();
    for (std::size_t g = 0; g < sample.raters(); ++g) {
        const RaterProfile& profile = profiles[g];
        table.add(analysis.rater_names()[g], profile.ratings, measures ? profile.correlation : profile.agreement);
        can_leave_out ? table.add(without[g], without[g] - estimator->estimate().value) : table.add(Cell(), Cell());
        table.add(has_scores ? figure_cell(profile.mean_difference) : Cell(), scored[g].accuracy,
                  scored[g].coefficient);
        for (std::size_t code = 0; code < codes.size(); ++code) {
            table.add(uses[g * codes.size() + code] / profile.ratings);
        }
    }
    return std::move(table).finish();
}

Answer pairs_table(const Analysis& analysis) {
    require_known_raters(analysis);
    const Method method = method_for_pairs(analysis);
    const std::size_t raters = analysis.panel().raters();
    Table table(analysis.settings().result_language(), raters + 1, raters + 1);
    std::vector<Cell> names;
    table.add(title_of(method));
    for (const Text& name : analysis.rater_names()) {
        table.add(names.emplace_back(table.text(name)));
    }
    for (std::size_t first = 0; first < raters; ++first) {
        table.add(names[first]);
        for (std::size_t second = 0; second < raters; ++second) {
            table.add(first == second ? Cell() : Cell::of_error(Error::no_such_result));
        }
    }
    Answer answer = std::move(table).finish();
    const bool all_subjects = analysis.settings().read.incomplete.value_or(Incomplete::use) == Incomplete::use;
    for_each_rater_pair(all_subjects ? analysis.panel() : analysis.sample(),
                        [&](std::uint32_t first, std::uint32_t second, const Sample& shared) {
                            answer.cells[(first + 1) * (raters + 1) + second + 1] =
                                answer.cells[(second + 1) * (raters + 1) + first + 1] =
                                    figure_cell(pair_value(shared, method));
                        });
    return answer;
}

} // namespace agreement::inline results
