#include "addin/analysis/names.hpp"
#include "addin/functions/families.hpp"
#include "addin/functions/respond.hpp"
#include "addin/results/advice.hpp"
#include "addin/results/comparison.hpp"
#include "addin/results/plan.hpp"
#include "addin/results/stored/stored_analysis.hpp"

namespace agreement::inline functions {
namespace {

Answer label_of_value(const Call& call) {
    const auto arguments = call.arguments;
    Lexicon lexicon(false);
    const std::vector<Cell> value = LabelView(arguments[0], lexicon).labels();
    if (value.size() != 1 || !value.front().is_number()) {
        return Answer::of(Cell::of_error(Error::unreadable));
    }
    if (value.front().number() > 1 + 1e-9) {
        return Answer::of(Cell::of_error(Error::bad_argument));
    }
    const Benchmark& benchmark =
        is_not_given(arguments[1]) ? benchmarks().front() : entry_in(arguments[1], {}, benchmarks());
    const Language language =
        is_not_given(arguments[2]) ? Language::english : entry_in(arguments[2], {}, languages).value;
    return Answer::of(benchmark.label(value.front().number()).in(language));
}

Answer compare(const Call& call) {
    static constexpr std::array<Keyword<bool>, 2> design_words{{{"independent", false}, {"paired", true}}};
    const auto arguments = call.arguments;
    const auto prepare = [&](Settings& settings, const Wording& wording) {
        settings.coefficient = entry_in(arguments[2], tr("the coefficient"), coefficient_names()).value;
        configure(settings, wording.weights(), wording.options());
    };
    const auto load = [&](const Settings& settings) {
        return Comparison(arguments[0], arguments[1], entry_in(arguments[3], tr("the design"), design_words).value,
                          settings);
    };
    return respond(call, &arguments[4], {Purpose::comparison}, comparison_results(), prepare, load,
                   std::mem_fn(&Comparison::check_text), with_options);
}

Answer plan_sample_size(const Call& call) {
    static constexpr std::array<Keyword<Coefficient>, 2> planned_words{
        {{"kappa", Coefficient::fleiss}, {"icc", Coefficient::icc}}};
    const auto prepare = [&](Settings& settings, const Wording& wording) {
        configure(settings, nullptr, wording.options());
        settings.coefficient = entry_in(call.arguments[0], tr("the coefficient"), planned_words).value;
    };
    const auto load = [&](const Settings& settings) {
        return Plan(number_in(call.arguments[1], tr("the expected value")), settings);
    };
    return respond(
        call, nullptr, {Purpose::planning}, plan_results(), prepare, load,
        [](const Plan& plan) { return "OK. " + plan.sentence; }, with_options);
}

Answer suggest_formula(const Call& call) {
    const Source& data = *call.reference;
    try {
        return Answer::of(suggest(*data.cells).formula.text(data.reference));
    } catch (const Refusal& refusal) {
        return Answer::of(with_address(refusal, data).in(call.interface_language));
    }
}

Answer get_stored(const Call& call) {
    const Grid& stored = call.arguments[0];
    if (stored.cells.size() != 1 || !stored.cells.front().is_text()) {
        return Answer::of(Cell::of_error(Error::unreadable));
    }
    const auto index_in = [](const Grid& position) {
        const double number = position.cells.empty() ? 1 : whole_number_in(position, {}, 1);
        return static_cast<std::size_t>(std::min<double>(number, UINT32_MAX)) - 1;
    };
    return stored_result(stored.texts.front(), word_in(call.arguments[1], {}), index_in(call.arguments[2]),
                         index_in(call.arguments[3]));
}

} // namespace

std::vector<Function> companion_functions() {
    return {
        {"AGREEMENT.LABEL",
         "agreementLabel",
         Phrase("The verbal label of a coefficient, such as \"moderate\"."),
         {{"value", Takes::required, Phrase("Value"), Phrase("A coefficient of at most 1.")},
          {"benchmark", Takes::optional, Phrase("Benchmark"),
           Phrase("\"landis-koch\" (default), \"altman\", \"fleiss\", \"cicchetti\", \"koo-li\" or \"krippendorff\".")},
          {"language", Takes::optional, Phrase("Language"), Phrase("\"en\" (default) or \"nl\".")}},
         label_of_value},
        {"AGREEMENT.USED",
         "agreementUsed",
         Phrase("The filled part of whole columns, found without reading the rest."),
         {{"range", Takes::reference, Phrase("Range"), Phrase("Whole columns, such as A:E.")}},
         nullptr},
        {"AGREEMENT.SUGGEST",
         "agreementSuggest",
         Phrase("The formula that suits a range, as text to paste into a cell, or the reason why there is none."),
         {{"range", Takes::reference, Phrase("Range"),
           Phrase("All the data, with its headings and any other columns.")}},
         suggest_formula},
        {"AGREEMENT.COMPARE",
         "agreementCompare",
         Phrase("The difference between the agreement in two ranges, with its interval and test."),
         {{"first", Takes::required, Phrase("First range"), Phrase("Ratings, or the layout that the options name.")},
          {"second", Takes::required, Phrase("Second range"), Phrase("The other data, in the same layout.")},
          {"coefficient", Takes::required, Phrase("Coefficient"),
           Phrase("\"cohen\", \"fleiss\", \"scott\", \"conger\", \"light\", \"gwet\", \"brennan\", \"percent\", "
                  "\"alpha\", \"icc\", \"kendall\" or \"lin\".")},
          {"design", Takes::required, Phrase("Design"),
           Phrase("\"paired\" if both ranges hold the same subjects, otherwise \"independent\".")},
          {"weights", Takes::optional, Phrase("Weights"), Phrase("The weights, metric or form of the coefficient.")},
          {"result", Takes::optional, Phrase("Result"),
           Phrase("\"value\" (default), \"se\", \"lower\", \"upper\", \"z\", \"p\", \"apa\", \"summary\" or \"help\". "
                  "\"check\" explains an error.")},
          options_parameter(Purpose::comparison)},
         compare},
        {"AGREEMENT.SAMPLESIZE",
         "agreementSampleSize",
         Phrase(
             "The number of subjects needed for an interval of a given \"halfwidth\", or a test of a given \"power\"."),
         {{"coefficient", Takes::required, Phrase("Coefficient"), Phrase("\"kappa\" or \"icc\".")},
          {"expected", Takes::required, Phrase("Expected value"),
           Phrase("The value that the study is expected to find.")},
          {"result", Takes::optional, Phrase("Result"),
           Phrase("\"value\" (default), \"apa\" or \"help\". \"check\" explains an error.")},
          options_parameter(Purpose::planning)},
         plan_sample_size},
        {"AGREEMENT.GET",
         "agreementGet",
         Phrase("One figure, text or table cell of a stored analysis, without reading the data again."),
         {{"stored", Takes::required, Phrase("Stored analysis"),
           Phrase("The cell that holds the result \"stored\" of a coefficient.")},
          {"result", Takes::required, Phrase("Result"),
           Phrase("A figure such as \"value\" or \"lower\", a text such as \"apa\", or a table such as \"raters\". "
                  "\"reading\" tells what \"check\" does.")},
          {"row", Takes::optional, Phrase("Row"), Phrase("The row of a table; the header is row 1.")},
          {"column", Takes::optional, Phrase("Column"), Phrase("The column of a table, from 1.")}},
         get_stored},
    };
}

} // namespace agreement::inline functions
