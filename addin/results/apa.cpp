#include "addin/results/apa.hpp"

#include "addin/analysis/names.hpp"
#include "addin/results/interval_text.hpp"
#include "core/ratings/reshape.hpp"

#include <array>
#include <cmath>

namespace agreement::inline results {
namespace {

std::string rounded_text(double number, int decimals) {
    return fixed_text(in_last_decimals(number, decimals) / std::pow(10, decimals) + 0.0, decimals);
}

std::string df_text(double df) {
    return rounded_text(df, df == std::floor(df) ? 0 : 2);
}

Text who_rated(const Analysis& analysis, SizeRange sizes) {
    static constexpr std::array in_words{Phrase("two"), Phrase("three"), Phrase("four"),  Phrase("five"),
                                         Phrase("six"), Phrase("seven"), Phrase("eight"), Phrase("nine")};
    const double raters = analysis.raters();
    if (analysis.sample().anonymous() && sizes.fewest != sizes.most) {
        return tr("the raters");
    }
    return tr("the {0} raters", raters < 10 ? tr(in_words.at(static_cast<std::size_t>(raters) - 2)) : Text(raters));
}

Text what_was_rated(const Analysis& analysis, SizeRange sizes) {
    const double n = analysis.fit().paired();
    if (traits_of(analysis.settings().coefficient).takes_two_raters) {
        return "n = " + Text(n);
    }
    const Text subjects = counted(n, Phrase("{0} subject"), Phrase("{0} subjects"));
    if (n == 1) {
        return tr("{0}, rated by {1} raters", subjects, sizes.most);
    }
    return sizes.fewest == sizes.most ? tr("{0}, each rated by {1} raters", subjects, sizes.most)
                                      : tr("{0}, each rated by {1} to {2} raters", subjects, sizes.fewest, sizes.most);
}

/// Empty unless the sample has such subjects and the coefficient takes its chance agreement from their ratings.
Text rated_once_remark(const Analysis& analysis) {
    const double once = analysis.sample().subjects() - analysis.fit().paired();
    const bool ignores_shares = analysis.is(Coefficient::brennan) || analysis.is(Coefficient::percent);
    return once > 0 && !ignores_shares ? tr("{0} more rated once, used for chance agreement", once) : Text();
}

/// With a third decimal where two would contradict the label.
std::string coefficient_text(double value, const Benchmark* benchmark) {
    const double printed = in_last_decimals(value, 2) / 100;
    const bool contradicts = benchmark != nullptr && benchmark->label(printed).in(Language::english) !=
                                                         benchmark->label(value).in(Language::english);
    return apa_number(value, contradicts ? 3 : 2);
}

/// Empty for the interval that a reader assumes: the published one, where the formula left the choice to us.
Text interval_remark(const Analysis& analysis) {
    const Fit& fit = analysis.fit();
    if (!analysis.interval() || fit.request().method != IntervalMethod::asymptotic) {
        return interval_name(fit);
    }
    if (analysis.is(Coefficient::icc)) {
        return analysis.settings().interval_is_given ? name_of(fit.request()) : Text();
    }
    const ErrorMethod error = fit.error_method();
    if (error == ErrorMethod::jackknife || error == ErrorMethod::infinitesimal_jackknife) {
        return tr("standard error by the {0}", name_of(error));
    }
    return analysis.settings().interval_is_given || fit.counted() < fit.sample().subjects() ? interval_name(fit)
                                                                                            : Text();
}

/// What follows the coefficient, and what the brackets say of its methods.
struct Inference {
    Text figures;
    Text methods;
};

Inference stated_inference(const Analysis& analysis, bool with_interval) {
    const Fit& fit = analysis.fit();
    const double null = analysis.settings().null.value_or(0);
    Inference stated;
    if (with_interval) {
        analysis.require_chosen_interval();
        const std::optional<Interval>& interval = analysis.interval();
        if (interval && interval->upper - interval->lower > 1e-12) {
            stated.figures = apa_interval(*interval, fit.choice().confidence, null);
        }
        stated.methods =
            interval && stated.figures.empty() ? tr("this data gives no interval") : interval_remark(analysis);
    }
    const std::optional<Test> test = analysis.test();
    if (test && fits_interval(fit, *test, null)) {
        stated = {joined({stated.figures, apa_test(*test, null)}, ", "),
                  joined({stated.methods, test_name(fit, *test)}, "; ")};
    }
    return stated;
}

Text sentence_on(const Analysis& analysis, bool with_interval) {
    const Settings& settings = analysis.settings();
    const double value = analysis.fit().value();
    const Benchmark* benchmark = analysis.benchmark();
    const SizeRange sizes = ratings_per_subject(analysis.sample(), 2);

    Text raters = who_rated(analysis, sizes);
    if (settings.category != nullptr) {
        raters = tr("{0} on the category {1}", raters,
                    in_quotes(analysis.reading().lexicon->shown(analysis.scale().labels[0])));
    }
    const Text percent = rounded_text(100 * value, 1) + "%";
    const Text opening =
        tr("Agreement between {0} was {1}", raters, benchmark != nullptr ? benchmark->label(value) : percent);
    const Text symbol = analysis.is(Coefficient::percent) ? Text("pₒ") : symbol_of(analysis.method());
    const Inference inference = stated_inference(analysis, with_interval);
    const double dropped = analysis.dropped();
    const Text details =
        joined({what_was_rated(analysis, sizes), rated_once_remark(analysis), variant_of(analysis.method()),
                dropped > 0 ? counted(dropped, Phrase("{0} incomplete subject dropped"),
                                      Phrase("{0} incomplete subjects dropped"))
                            : Text(),
                inference.methods},
               "; ");
    return joined({opening, symbol + " = " + coefficient_text(value, benchmark), inference.figures}, ", ") + " (" +
           details + ").";
}

} // namespace

std::string apa_number(double number, int decimals) {
    if (std::isinf(number)) {
        return number < 0 ? "-∞" : "∞";
    }
    std::string text = rounded_text(number, decimals);
    const std::size_t first_digit = text.starts_with('-') ? 1 : 0;
    return text[first_digit] == '0' ? text.erase(first_digit, 1) : text;
}

Text apa_interval(const Interval& interval, double confidence, double null) {
    int decimals = 2;
    const auto look_alike = [&](double one, double other) {
        return apa_number(one, decimals) == apa_number(other, decimals);
    };
    while (decimals < 9 &&
           (look_alike(interval.lower, interval.upper) || (null < interval.lower && look_alike(null, interval.lower)) ||
            (null > interval.upper && look_alike(null, interval.upper)))) {
        ++decimals;
    }
    return tr("{0}% CI [{1}, {2}]", 100 * confidence, apa_number(interval.lower, decimals),
              apa_number(interval.upper, decimals));
}

Text apa_test(const Test& test, double null) {
    if (!std::isfinite(test.statistic) || std::isnan(test.p)) {
        return {};
    }
    std::string symbol = "z";
    if (test.law == Law::fisher) {
        symbol = "F(" + df_text(test.df1) + ", " + df_text(test.df2) + ")";
    } else if (test.law != Law::normal) {
        symbol = (test.law == Law::student ? "t(" : "χ²(") + df_text(test.df1) + ")";
    }
    std::string p = "= " + apa_number(test.p, 3);
    if (test.p < 0.001 || test.p > 0.999) {
        p = test.p < 0.001 ? "< .001" : "> .999";
    }
    const Text outcome = symbol + " = " + rounded_text(test.statistic, 2) + ", " +
                         (test.law == Law::fisher ? tr("one-sided p {0}", p) : Text("p " + p));
    const bool two_decimals = 10 * in_last_decimals(null, 2) == in_last_decimals(null, 3);
    return null == 0 ? outcome : tr("{0} against {1}", outcome, apa_number(null, two_decimals ? 2 : 3));
}

Text apa_sentence(const Analysis& analysis) {
    const Settings& settings = analysis.settings();
    return sentence_on(analysis,
                       !analysis.is(Coefficient::fleiss) || settings.interval_is_given || settings.confidence_is_given);
}

Text apa_sentence_with_interval(const Analysis& analysis) {
    return sentence_on(analysis, true);
}

} // namespace agreement::inline results
