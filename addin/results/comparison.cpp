#include "addin/results/comparison.hpp"

#include "addin/analysis/names.hpp"
#include "addin/analysis/subject_matching.hpp"
#include "addin/results/apa.hpp"
#include "addin/results/check.hpp"
#include "addin/results/group_analyses.hpp"
#include "addin/results/interval_text.hpp"
#include "addin/results/table.hpp"

#include <algorithm>
#include <cmath>

namespace agreement::inline results {
namespace {

std::unique_ptr<Analysis> analyse_side(const Grid& data, const Settings& settings, Phrase which) {
    try {
        auto analysis = analysis_of(Request(data, settings));
        require_defined(*analysis);
        return analysis;
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.error(), tr(which, refusal.explanation()));
    }
}

void match_subjects(const Analysis& first, const Analysis& second, ComparedFit& of_first, ComparedFit& of_second) {
    const Reading& one = first.reading();
    const Reading& other = second.reading();
    if (one.layout == Layout::table) {
        refuse_data({}, tr("A table doesn't tell its subjects apart."));
    }
    if (!one.subject_columns.empty() && !other.subject_columns.empty()) {
        NameIndex names(first.settings().read.keep_case);
        of_first.subjects = named_subjects(first, names);
        of_second.subjects = named_subjects(second, names);
        return;
    }
    if (one.sheet->rows() != other.sheet->rows() || one.header_row != other.header_row) {
        refuse_data({},
                    tr("Subjects are matched by row, so both ranges need the same rows and the same header. Or give "
                       "both a column of subject names."));
    }
    for (const auto& [analysis, study] : {std::pair(&first, &of_first), std::pair(&second, &of_second)}) {
        for (std::size_t i = 0; i < analysis->sample().rows(); ++i) {
            study->subjects.push_back(analysis->sheet_row(i));
        }
    }
}

/// Those with two or more ratings, in rising order.
std::vector<std::uint32_t> paired_subjects_of(const ComparedFit& study) {
    std::vector<std::uint32_t> subjects;
    for (std::size_t i = 0; i < study.subjects.size(); ++i) {
        if (study.fit->sample().size_of(i) >= 2) {
            subjects.push_back(study.subjects[i]);
        }
    }
    std::ranges::sort(subjects);
    return subjects;
}

std::size_t count_common(const ComparedFit& first, const ComparedFit& second) {
    std::vector<std::uint32_t> common;
    std::ranges::set_intersection(paired_subjects_of(first), paired_subjects_of(second), std::back_inserter(common));
    return common.size();
}

/// Which standard error keeps a comparison from having a test.
Text lacking_error(const Fit& first, const Fit& second) {
    for (const auto& [fit, sample] :
         {std::pair(&first, tr("the first sample")), std::pair(&second, tr("the second sample"))}) {
        if (const double error = fit->standard_error(); !(error > 0)) {
            return error == 0 ? tr("the standard error of {0} is 0", sample) : tr("{0} has no standard error", sample);
        }
    }
    return tr("the standard error of {0} is 0", tr("the difference"));
}

/// The other coefficients have proper names, which take no article.
Text opening_name(const Method& method) {
    if (method.coefficient != Coefficient::percent) {
        return title_of(method);
    }
    const Text variant = variant_of(method);
    return tr("The proportion of agreement") + (variant.empty() ? Text() : " (" + variant + ")");
}

bool has_width(const Interval& interval) {
    return interval.lower < interval.upper;
}

/// How the interval and the test were found, or why they are missing.
Text method_remark(const Difference& difference, const Fit& first, const Fit& second) {
    if (difference.method == ComparisonMethod::none || !std::isnan(difference.test.p)) {
        return name_of(difference.method);
    }
    const Text reason = lacking_error(first, second);
    return has_width(difference.interval) ? name_of(difference.method) + "; " + tr("no test, as {0}", reason)
                                          : tr("no interval or test, as {0}", reason);
}

struct DifferenceFigure {
    std::string_view word;
    Phrase name;
    double (*of)(const Difference&);
    bool takes_method = true;

    [[nodiscard]] Cell cell_for(const Difference& difference) const {
        return takes_method && difference.method == ComparisonMethod::none ? Cell::of_error(Error::no_such_result)
                                                                           : figure_cell(of(difference));
    }
};

constexpr std::array<DifferenceFigure, 6> difference_figures{{
    {"value", Phrase("Difference, first less second"), [](const Difference& d) { return d.value; }, false},
    {"se", Phrase("Standard error"), [](const Difference& d) { return d.standard_error; }, false},
    {"lower", Phrase("Lower confidence limit"), [](const Difference& d) { return d.interval.lower; }},
    {"upper", Phrase("Upper confidence limit"), [](const Difference& d) { return d.interval.upper; }},
    {"z", Phrase("Test statistic"), [](const Difference& d) { return d.test.statistic; }},
    {"p", Phrase("p-value"), [](const Difference& d) { return d.test.p; }},
}};

} // namespace

Comparison::Comparison(const Grid& first, const Grid& second, bool paired, const Settings& settings)
    : first_(analyse_side(first, settings, Phrase("First range. {0}"))),
      second_(analyse_side(second, settings, Phrase("Second range. {0}"))) {
    if (const Text doubt = unequal_scales_advice({first_.get(), second_.get()});
        !doubt.empty() && !first_->scale().is_declared) {
        refuse_data({}, doubt);
    }
    ComparedFit of_first{&first_->fit(), {}};
    ComparedFit of_second{&second_->fit(), {}};
    if (paired) {
        match_subjects(*first_, *second_, of_first, of_second);
        shared_subjects_ = count_common(of_first, of_second);
        if (shared_subjects_ == 0) {
            refuse_data({}, tr("The two ranges share no subject. Use the same names in both, or compare them as "
                               "\"independent\"."));
        }
    }
    difference_ = agreement::difference(of_first, of_second, settings.null.value_or(0));
    if (difference_.method == ComparisonMethod::published &&
        !(first_->fit().suits_published() && second_->fit().suits_published())) {
        adjusted_limits_ = adjusted_difference(of_first, of_second);
    }
}

Text Comparison::design() const {
    return shared_subjects_ > 0
               ? counted(static_cast<double>(shared_subjects_), Phrase("paired, with {0} subject in common"),
                         Phrase("paired, with {0} subjects in common"))
               : tr("independent samples");
}

Text Comparison::caution() const {
    if (difference_.method == ComparisonMethod::none) {
        return tr("No test is known to hold with fewer than {0} subjects rated twice in a sample, so there is none "
                  "(#N/A).",
                  fewest_adjusted_subjects);
    }
    if (std::isnan(difference_.test.p)) {
        const Text reason = lacking_error(first_->fit(), second_->fit());
        return has_width(difference_.interval)
                   ? tr("There is no test, because {0}. The limits are the adjusted ones.", reason)
                   : tr("There is no interval or test, because {0}.", reason);
    }
    return adjusted_limits_ ? tr("A sample is small or has a rare category, so the adjusted limits in \"summary\" "
                                 "are more dependable than the p-value.")
                            : Text();
}

Text Comparison::check_text() const {
    return joined({"OK.", tr("Design: {0}.", design()),
                   tr("First range. {0}", joined(account_of_reading(*first_), " ")), joined(suspicions(*first_), " "),
                   tr("Second range. {0}", joined(account_of_reading(*second_), " ")),
                   joined(suspicions(*second_), " "), unequal_scales_advice({first_.get(), second_.get()}), caution()},
                  " ");
}

Answer Comparison::sentence() const {
    const Settings& settings = first_->settings();
    const double null = settings.null.value_or(0);
    const Text opening =
        tr("{0} was {1} in the first sample (n = {2}) and {3} in the second (n = {4}), a difference of {5}",
           opening_name(first_->method()), apa_number(first_->fit().value()), first_->fit().paired(),
           apa_number(second_->fit().value()), second_->fit().paired(), apa_number(difference_.value));
    const Text sentence =
        joined({opening,
                has_width(difference_.interval) ? apa_interval(difference_.interval, settings.interval.confidence, null)
                                                : Text(),
                apa_test(difference_.test, null)},
               ", ");
    const Text method = method_remark(difference_, first_->fit(), second_->fit());
    return Answer::of((sentence + " (" + design() + "; " + method + ").").in(settings.result_language()));
}

Answer Comparison::summary() const {
    Table table(first_->settings().result_language(), {tr("Figure"), tr("Value"), tr("Result word")});
    for (const DifferenceFigure& figure : difference_figures) {
        table.row(tr(figure.name), figure.cell_for(difference_), Text(figure.word));
    }
    for (const auto& [analysis, name] :
         {std::pair(first_.get(), tr("First")), std::pair(second_.get(), tr("Second"))}) {
        table.row(name + ": " + title_of(analysis->method()), analysis->fit().value());
        table.row(name + ": " + tr("Standard error"), analysis->fit().standard_error());
        table.row(name + ": " + tr("Subjects used"), analysis->sample().subjects());
    }
    table.row(tr("Correlation of the two estimates"), difference_.correlation);
    table.row(tr("Design"), design());
    const Test& test = difference_.test;
    table.row(tr("Degrees of freedom"), test.law == Law::student ? figure_cell(test.df1) : Cell());
    if (adjusted_limits_) {
        table.row(tr("Adjusted lower limit, for small samples"), adjusted_limits_->lower);
        table.row(tr("Adjusted upper limit, for small samples"), adjusted_limits_->upper);
    }
    table.row(tr("Method of the interval"), method_remark(difference_, first_->fit(), second_->fit()));
    return std::move(table).finish();
}

std::span<const Result<Comparison>> comparison_results() {
    static const auto results = [] {
        std::vector<Result<Comparison>> all;
        all.reserve(difference_figures.size() + 2);
        for (const DifferenceFigure& figure : difference_figures) {
            all.push_back({figure.word, tr(figure.name) + ".", [&figure](const Comparison& both) {
                               return Answer::of(figure.cell_for(both.difference()));
                           }});
        }
        all.push_back({"apa", tr("A sentence for a paper, in APA style."), &Comparison::sentence});
        all.push_back({"summary", tr("Table: every figure, with its name."), &Comparison::summary});
        return all;
    }();
    return results;
}

} // namespace agreement::inline results
