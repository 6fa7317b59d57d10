#include "addin/results/check.hpp"

#include "addin/analysis/names.hpp"
#include "addin/results/interval_text.hpp"
#include "addin/results/tables/tables.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <cmath>

namespace agreement::inline results {
namespace {

Text why_undefined(const Analysis& analysis) {
    const Sample& sample = analysis.sample();
    if (ratings_per_subject(sample).most < 2) {
        const bool needs_all = analysis.measures() || analysis.settings().read.incomplete == Incomplete::drop;
        return needs_all ? tr("No subject was rated by all raters. Choose fewer with \"raters\", or use KRIPPALPHA, "
                              "which takes missing ratings.")
                         : tr("No subject has two ratings, so there is nothing to compare.");
    }
    const std::vector<double> shares = analysis.shares();
    if (std::ranges::max(shares) == 1) {
        return analysis.measures() || analysis.settings().read.measurements
                   ? tr("All ratings are the same, so there is no variation to agree on.")
                   : tr("All ratings fall in one category, so chance explains all agreement. The result \"po\" still "
                        "works, and so does GWETAC with the scale given as \"categories\".");
    }
    if (analysis.is(Coefficient::light)) {
        return tr("Two raters used one and the same category for all subjects that they share, so their kappa is "
                  "undefined. The result \"pairs\" shows which. CONGERKAPPA doesn't need every pair.");
    }
    if (analysis.measures()) {
        return sample.subjects() < 2 ? tr("It takes at least two subjects that all raters rated.")
                                     : tr("The subjects don't differ enough to be told apart.");
    }
    return tr("Under these weights all ratings agree, so chance explains all agreement.");
}

Text layout_name(Layout layout) {
    switch (layout) {
    case Layout::table:
        return tr("a table");
    case Layout::counts:
        return tr("counts");
    case Layout::ratings:
        return tr("ratings");
    case Layout::long_form:
        break;
    }
    return tr("long data");
}

Text account_of_raters(const Analysis& analysis) {
    const SizeRange sizes = ratings_per_subject(analysis.sample());
    Text each = sizes.fewest == sizes.most ? tr("{0} ratings each", sizes.most)
                                           : tr("{0} to {1} ratings each", sizes.fewest, sizes.most);
    if (analysis.sample().anonymous()) {
        return each;
    }
    const bool named = analysis.reading().header_row || analysis.reading().layout == Layout::long_form;
    const Text raters = named ? tr("{0} raters ({1})", analysis.raters(), listed(analysis.rater_names()))
                              : tr("{0} raters", analysis.raters());
    return sizes.fewest == analysis.raters() ? raters : raters + ", " + each;
}

Text account_of_scale(const Analysis& analysis) {
    const Scale& scale = analysis.scale();
    if (scale.is_numeric() && (analysis.measures() || analysis.has_long_scale())) {
        const auto [lowest, highest] = std::ranges::minmax(scale.labels, {}, &Cell::number);
        return tr("values from {0} to {1}", lowest.number(), highest.number());
    }
    std::vector<Text> labels;
    for (const Cell label : scale.codes_or_labels()) {
        labels.push_back(analysis.label_text(label));
    }
    if (scale.has_sets()) {
        return tr("{0} codes ({1}) in {2} combinations", labels.size(), listed(labels), scale.size());
    }
    return scale.lacks_order.empty() ? tr("{0} categories in this order: {1}", labels.size(), listed(labels))
                                     : tr("{0} categories without an order: {1}", labels.size(), listed(labels));
}

Text account_of_spellings(const Analysis& analysis) {
    const Scale& scale = analysis.reading().scale;
    std::vector<Text> merged;
    for (const Cell label : scale.codes_or_labels()) {
        if (label.is_text() && !analysis.reading().lexicon->word(label).other_spellings.empty()) {
            const Word& word = analysis.reading().lexicon->word(label);
            Text spellings = in_quotes(word.shown);
            for (const std::string& other : word.other_spellings) {
                spellings += " = " + in_quotes(other);
            }
            merged.push_back(spellings);
        }
    }
    return merged.empty() ? Text() : tr("Read as one label: {0}.", listed(merged));
}

Text account_of_dropped(const Analysis& analysis) {
    if (analysis.dropped() == 0) {
        return {};
    }
    const std::optional<Incomplete> rule = analysis.settings().read.incomplete;
    Text reason = tr("they have fewer than two ratings");
    if (rule == Incomplete::modal) {
        reason = tr("they don't have the most common number of ratings");
    } else if (rule == Incomplete::drop || analysis.measures()) {
        reason = tr("they lack a rating");
    }
    return tr("Subjects dropped because {0}: {1}.", reason, analysis.dropped());
}

std::vector<Text> account_of_inference(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    std::vector<Text> notes;
    if (const double once = fit.sample().subjects() - fit.paired(); once > 0) {
        notes.push_back(tr("Subjects rated once, which say nothing about agreement itself: {0}.", once));
    }
    if (analysis.interval() && !fit.choice().method && fit.request().method == IntervalMethod::adjusted) {
        notes.push_back(tr("The interval is the adjusted one, because the published one covers too little with few "
                           "subjects, few disputes or a dominant category."));
    }
    if (const std::optional<Test> test = analysis.test(); test && test->inverts_interval) {
        notes.push_back(tr("The published test is undefined or contradicts the interval, so \"z\" and \"p\" follow "
                           "the interval."));
    } else if (test && !fits_interval(fit, *test, analysis.settings().null.value_or(0))) {
        notes.push_back(tr("The test and the interval disagree, so \"apa\" leaves the test out."));
    }
    return notes;
}

std::vector<Text> figure_errors(const Analysis& analysis) {
    std::vector<Text> notes;
    analysis.require_chosen_interval();
    if (analysis.sample().subjects() < 2) {
        notes.push_back(tr("One subject gives no standard error, interval or test."));
    } else if (!analysis.interval()) {
        notes.push_back(tr("No interval is known to hold with fewer than {0} subjects rated twice, so \"lower\" and "
                           "\"upper\" give #N/A.",
                           fewest_adjusted_subjects));
    } else if (const Interval interval = *analysis.interval(); std::isinf(interval.lower)) {
        notes.push_back(tr("The interval has no lower limit, so \"lower\" gives #DIV/0!."));
    } else if (std::isnan(interval.lower)) {
        notes.push_back(tr("There is too little variation for an interval, so its limits give #DIV/0!."));
    } else if (interval.lower == interval.upper) {
        notes.push_back(tr("The interval has no width, which doesn't mean certainty."));
    }
    if (const auto test = analysis.test();
        test && !std::isfinite(test->statistic) && analysis.sample().subjects() >= 2) {
        notes.push_back(tr("The test statistic is undefined, because there is no error to divide by."));
    }
    std::ranges::copy(account_of_inference(analysis), std::back_inserter(notes));
    return notes;
}

} // namespace

void require_defined(const Analysis& analysis) {
    if (std::isnan(analysis.fit().value())) {
        throw Refusal(Error::undefined,
                      tr("{0} is undefined.", symbol_of(analysis.method())) + " " + why_undefined(analysis));
    }
}

std::vector<Text> account_of_reading(const Analysis& analysis) {
    const Reading& reading = analysis.reading();
    std::vector<Text> account{tr("Read as {0}: {1}; {2}; {3}.", layout_name(reading.layout),
                                 counted(analysis.sample().subjects(), Phrase("{0} subject"), Phrase("{0} subjects")),
                                 account_of_raters(analysis), account_of_scale(analysis))};
    account.insert(account.end(), reading.notes.begin(), reading.notes.end());
    if (reading.reference) {
        const Text name = reading.rater_names[*reading.reference];
        account.push_back(analysis.panel().raters() == analysis.everyone().raters()
                              ? tr("{0} is the reference, and the second rater.", name)
                              : tr("{0} is the reference, and no part of the coefficient.", name));
    }
    account.push_back(account_of_spellings(analysis));
    account.push_back(account_of_dropped(analysis));
    if (analysis.scale().has_sets()) {
        account.push_back(tr("The overall figure is {0}.", title_of(analysis.method())));
    }
    std::erase_if(account, [](const Text& line) { return line.empty(); });
    return account;
}

Text check_text(const Analysis& analysis) {
    require_defined(analysis);
    return joined({"OK.", joined(account_of_reading(analysis), " "), joined(suspicions(analysis), " "),
                   paradox_advice(analysis), joined(figure_errors(analysis), " ")},
                  " ");
}

} // namespace agreement::inline results
