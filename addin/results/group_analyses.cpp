#include "addin/results/group_analyses.hpp"

#include "addin/analysis/names.hpp"
#include "addin/analysis/subject_matching.hpp"
#include "addin/results/check.hpp"
#include "addin/results/interval_text.hpp"
#include "addin/results/tables/fit_columns.hpp"
#include "addin/results/tables/tables.hpp"

#include <algorithm>

namespace agreement::inline results {

GroupAnalyses::GroupAnalyses(std::shared_ptr<const Reading> reading, const Settings& settings)
    : reading_(std::move(reading)), settings_(settings), groups_(reading_->groups.names.size()) {
    for (std::size_t g = 0; g < groups_.size(); ++g) {
        try {
            auto analysis =
                std::make_unique<Analysis>(std::make_shared<const Reading>(group_of(*reading_, g)), settings);
            static_cast<void>(analysis->interval());
            groups_[g].analysis = std::move(analysis);
        } catch (const Refusal& refusal) {
            groups_[g].refusal = refusal;
        }
    }
    if (std::ranges::none_of(groups_, [](const Group& group) { return group.analysis != nullptr; })) {
        throw Refusal(*groups_.front().refusal);
    }
}

std::vector<ComparedFit> GroupAnalyses::studies() const {
    std::vector<ComparedFit> studies;
    for (const Group& group : groups_) {
        if (group.analysis) {
            studies.push_back({&group.analysis->fit(), {}});
        }
    }
    return studies;
}

Test GroupAnalyses::equality() const {
    std::vector<ComparedFit> studies = this->studies();
    if (comparison_method(studies) == ComparisonMethod::none) {
        throw Refusal(Error::no_such_result, name_of(ComparisonMethod::none));
    }
    if (studies.size() < groups_.size()) {
        return {Law::chi_squared};
    }
    if (!reading_->subject_columns.empty()) {
        NameIndex names(settings_.read.keep_case);
        try {
            for (std::size_t g = 0; g < groups_.size(); ++g) {
                studies[g].subjects = named_subjects(*groups_[g].analysis, names);
            }
        } catch (const Refusal&) {
            // Names that don't identify the subjects can't tell which of them the groups share.
            return {Law::chi_squared};
        }
    }
    return equality_test(studies);
}

Answer GroupAnalyses::table() const {
    const Group& first = *std::ranges::find_if(groups_, [](const Group& group) { return group.analysis != nullptr; });
    std::vector<Text> headings = fit_headings(tr("Group"), title_of(first.analysis->method()));
    const std::size_t before_test = headings.size();
    headings.insert(headings.end(), {"χ²", "df", "p"});
    std::ranges::copy(basis_headings(), std::back_inserter(headings));
    Table table(settings_.result_language(), headings, groups_.size() + 1);
    for (std::size_t g = 0; g < groups_.size(); ++g) {
        table.add(Text(reading_->groups.names[g]));
        if (groups_[g].refusal) {
            table.add(Cell::of_error(groups_[g].refusal->error()));
        } else {
            add_fit_columns(table, *groups_[g].analysis);
            add_basis_columns(table.add(Cell(), Cell(), Cell()), groups_[g].analysis->fit());
        }
        table.end_row();
    }
    table.add(tr("Test that all are equal"));
    for (std::size_t column = 1; column < before_test; ++column) {
        table.add(Cell());
    }
    const ComparisonMethod method = comparison_method(studies());
    if (method == ComparisonMethod::none) {
        const Cell absent = Cell::of_error(Error::no_such_result);
        table.add(absent, absent, absent);
    } else {
        const Test test = equality();
        table.add(test.statistic, test.df1, test.p);
    }
    table.row(Cell(), name_of(method));
    return std::move(table).finish();
}

Text unequal_scales_advice(const std::vector<const Analysis*>& analyses) {
    const Analysis& first = *analyses.front();
    const auto differs = [&](const Analysis* other) { return other->scale().size() != first.scale().size(); };
    if (!(first.is(Coefficient::gwet) || first.is(Coefficient::brennan)) || std::ranges::none_of(analyses, differs)) {
        return {};
    }
    return tr("The samples use different numbers of categories, which by itself changes {0}. If they share one scale, "
              "list it with \"categories\".",
              symbol_of(first.method()));
}

Text GroupAnalyses::caution() const {
    const std::vector<ComparedFit> all = studies();
    const ComparisonMethod method = comparison_method(all);
    if (method == ComparisonMethod::none) {
        return tr("No test is known to hold with fewer than {0} subjects rated twice in a sample, so there is none "
                  "(#N/A).",
                  fewest_adjusted_subjects);
    }
    if (std::isnan(equality().p)) {
        return tr("The test of equality is undefined: it takes two or more groups, each with a standard error "
                  "above 0 and no subject name twice.");
    }
    const auto is_small = [](const ComparedFit& study) { return !study.fit->suits_published(); };
    return method == ComparisonMethod::published && std::ranges::any_of(all, is_small)
               ? tr("A group is small or has a rare category, so the test of equality may find a difference "
                    "too easily.")
               : Text();
}

Text GroupAnalyses::check_text() const {
    std::vector<const Analysis*> analyses;
    std::vector<Text> sizes;
    std::vector<Text> lines;
    for (std::size_t g = 0; g < groups_.size(); ++g) {
        const std::string& name = reading_->groups.names[g];
        try {
            if (groups_[g].refusal) {
                throw Refusal(*groups_[g].refusal);
            }
            require_defined(*groups_[g].analysis);
        } catch (const Refusal& refusal) {
            throw Refusal(refusal.error(), tr("Group {0}: {1}", in_quotes(name), refusal.reason()), refusal.place());
        }
        analyses.push_back(groups_[g].analysis.get());
        sizes.push_back(name + " (n = " + Text(groups_[g].analysis->sample().subjects()) + ")");
    }
    lines = {"OK.", tr("Groups: {0}.", listed(sizes))};
    lines.insert(lines.end(), reading_->notes.begin(), reading_->notes.end());
    lines.push_back(unequal_scales_advice(analyses));
    lines.push_back(caution());
    lines.push_back(
        tr("Add \"group\" to check one group, or for any result but \"groups\", \"chisq\", \"df1\" and \"p\"."));
    return joined(lines, " ");
}

} // namespace agreement::inline results
