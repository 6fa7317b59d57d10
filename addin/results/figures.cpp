#include "addin/results/figures.hpp"

#include "core/coefficients/pairwise_kappa.hpp"
#include "core/diagnostics/categories.hpp"
#include "core/diagnostics/two_raters.hpp"

#include <cmath>

namespace agreement::inline results {
namespace {

using Maybe = std::optional<double>;
using A = const Analysis&;

bool any_coefficient(Coefficient /*c*/) {
    return true;
}
bool categorical(Coefficient c) {
    return !takes_measurements(c);
}
bool corrected_for_chance(Coefficient c) {
    return categorical(c) && c != Coefficient::percent;
}
bool has_standard_error(Coefficient c) {
    return c != Coefficient::icc;
}
bool has_null_error(Coefficient c) {
    return c == Coefficient::cohen || c == Coefficient::fleiss || c == Coefficient::scott;
}
template <Coefficient... these>
bool only(Coefficient c) {
    return ((c == these) || ...);
}

Maybe when(bool condition, double figure) {
    return condition ? Maybe(figure) : std::nullopt;
}

bool is_binary(A a) {
    return a.scale().size() == 2 && !a.scale().has_sets();
}

template <double Interval::*limit>
Maybe interval_limit(A a) {
    return a.interval() ? Maybe((*a.interval()).*limit) : std::nullopt;
}

/// A part of the test, if the test follows one of these laws.
template <double Test::*part, Law... laws>
Maybe test_part(A a) {
    const std::optional<Test> test = a.test();
    return test && ((test->law == laws) || ...) ? Maybe((*test).*part) : std::nullopt;
}

Maybe maximum_kappa(A a) {
    if (a.method().distance.metric() != Metric::nominal) {
        return std::nullopt;
    }
    return a.fit().estimator<PairwiseKappa>()->maximum();
}

Maybe prevalence_index(A a) {
    return is_binary(a) ? Maybe(std::abs(2 * a.shares().front() - 1)) : std::nullopt;
}

Maybe count_categories(A a) {
    const Scale& scale = a.scale();
    std::vector<Cell> labels = scale.codes_or_labels();
    std::ranges::sort(labels, {}, &Cell::bits);
    return static_cast<double>(std::unique(labels.begin(), labels.end()) - labels.begin());
}

} // namespace

std::span<const Figure> all_figures() {
    constexpr Phrase of_two_categories = Phrase("with two categories, or with \"category\"");
    constexpr Phrase with_a_test = Phrase("with \"null\", for percent agreement");
    constexpr Phrase with_an_interval = Phrase("if the coefficient has the kind of interval asked for");
    static const std::vector<Figure> figures{
        {"value", Phrase("The coefficient"), any_coefficient, [](A a) -> Maybe { return a.fit().value(); }},
        {"se", Phrase("Standard error"), has_standard_error, [](A a) -> Maybe { return a.fit().standard_error(); }},
        {"lower", Phrase("Lower confidence limit"), any_coefficient, interval_limit<&Interval::lower>,
         with_an_interval},
        {"upper", Phrase("Upper confidence limit"), any_coefficient, interval_limit<&Interval::upper>,
         with_an_interval},
        {"se0", Phrase("Standard error under the null hypothesis"), has_null_error,
         [](A a) { return a.fit().null_standard_error(); },
         Phrase("for Fleiss and Scott only without weights, and with equally many ratings of each subject")},
        {"z", Phrase("Test statistic"), has_standard_error, test_part<&Test::statistic, Law::normal, Law::student>,
         Phrase("with \"null\", for percent agreement and Kendall's W")},
        {"f", Phrase("F statistic"), only<Coefficient::icc>, test_part<&Test::statistic, Law::fisher>},
        {"chisq", Phrase("Chi-square statistic"), only<Coefficient::kendall>,
         test_part<&Test::statistic, Law::chi_squared>},
        {"df1", Phrase("Degrees of freedom"), only<Coefficient::icc, Coefficient::kendall>,
         test_part<&Test::df1, Law::fisher, Law::chi_squared>},
        {"df2", Phrase("Degrees of freedom of the error"), only<Coefficient::icc>, test_part<&Test::df2, Law::fisher>},
        {"p", Phrase("p-value"), any_coefficient,
         test_part<&Test::p, Law::normal, Law::student, Law::fisher, Law::chi_squared>, with_a_test},
        {"po", Phrase("Observed agreement"), categorical,
         [](A a) -> Maybe { return a.fit().estimate().observed_agreement; }},
        {"pe", Phrase("Chance agreement"), categorical,
         [](A a) -> Maybe { return a.fit().estimate().chance_agreement; }},
        {"max", Phrase("Maximum kappa with these margins"), only<Coefficient::cohen>, maximum_kappa,
         Phrase("without weights")},
        {"pabak", Phrase("Prevalence- and bias-adjusted kappa"), corrected_for_chance,
         [](A a) { return when(is_binary(a), 2 * a.fit().estimate().observed_agreement - 1); }, of_two_categories},
        {"prevalence", Phrase("Prevalence index"), categorical, prevalence_index, of_two_categories},
        {"bias", Phrase("Bias index"), categorical,
         [](A a) { return is_binary(a) && a.sample().raters() == 2 ? Maybe(bias_index(a.sample())) : std::nullopt; },
         Phrase("with two raters, and two categories or \"category\"")},
        {"specific", Phrase("Specific agreement"), categorical,
         [](A a) { return a.settings().category != nullptr ? Maybe(specific_agreement(a.sample())) : std::nullopt; },
         Phrase("with \"category\"")},
        {"n", Phrase("Subjects used"), any_coefficient, [](A a) -> Maybe { return a.sample().subjects(); }},
        {"dropped", Phrase("Subjects left out"), any_coefficient, [](A a) -> Maybe { return a.dropped(); }},
        {"nraters", Phrase("Raters"), any_coefficient, [](A a) -> Maybe { return a.raters(); }},
        {"ncategories", Phrase("Categories"), categorical, count_categories},
    };
    return figures;
}

} // namespace agreement::inline results
