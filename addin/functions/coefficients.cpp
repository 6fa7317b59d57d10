#include "addin/functions/families.hpp"
#include "addin/functions/respond.hpp"
#include "addin/results/advice.hpp"

namespace agreement::inline functions {
namespace {

enum class Data : std::uint8_t { block, pair };

bool is_one_line(const Grid& grid) {
    return grid.cells.size() > 1 && (grid.rows == 1 || grid.columns == 1);
}

/// For ratings that stand where the weights belong.
void refuse_second_rater(const Grid& data, const Grid& weights, Coefficient coefficient) {
    if (is_one_line(data) && is_one_line(weights)) {
        refuse_argument(coefficient == Coefficient::cohen
                            ? tr("For a separate range for each rater, use COHENKAPPA.PAIR.")
                            : tr("This function takes all raters in one range. For two separate ranges there are "
                                 "COHENKAPPA.PAIR and LINCCC."));
    }
}

/// The arguments are the data, the weights if the function has them, and the result.
Answer analyse_call(const Call& call, Coefficient coefficient, Layout layout, bool is_pair) {
    Settings defaults;
    defaults.coefficient = coefficient;
    defaults.read.layout = layout;
    defaults.read.is_pair = is_pair;
    const std::span<const Grid> arguments = call.arguments;
    const Grid* weights = arguments.size() > (is_pair ? 3U : 2U) ? &arguments[arguments.size() - 2] : nullptr;
    Grid both;
    const auto prepare = [&](Settings& settings, const Wording& wording) {
        if (!is_pair && wording.weights() != nullptr) {
            refuse_second_rater(arguments[0], *wording.weights(), coefficient);
        }
        configure(settings, wording.weights(), wording.options());
    };
    const auto load = [&](const Settings& settings) {
        const Grid& data = is_pair ? both = side_by_side(arguments[0], arguments[1]) : arguments[0];
        return Request(data, settings);
    };
    const auto explain = [&](const Refusal& refusal, const Wording& wording) {
        return is_pair || refusal.cure().empty()
                   ? with_options(refusal, wording)
                   : with_cure(refusal, arguments[0], {coefficient, layout, wording.weights(), wording.options()});
    };
    return respond(call, weights, defaults, analysis_results(), prepare, load, check_of, explain);
}

template <Coefficient coefficient, Layout layout = Layout::ratings, Data data = Data::block>
Answer analyse(const Call& call) {
    return analyse_call(call, coefficient, layout, data == Data::pair);
}

constexpr Parameter table_parameter{"data", Takes::required, Phrase("Table"),
                                    Phrase("Counts of subjects, with one rater's categories down and the other's "
                                           "across. Labels and totals may be included.")};
constexpr Parameter counts_parameter{"data", Takes::required, Phrase("Counts"),
                                     Phrase("A row for each subject and a column for each category, holding how many "
                                            "raters chose it. Labels may be included.")};
constexpr Parameter ratings_parameter{
    "data", Takes::required, Phrase("Ratings"),
    Phrase("A row for each subject and a column for each rater. A header and subject names may be included.")};
constexpr Parameter first_parameter{"first", Takes::required, Phrase("First rater"),
                                    Phrase("One rater's ratings, as a row or a column.")};
constexpr Parameter second_parameter{"second", Takes::required, Phrase("Second rater"),
                                     Phrase("The other rater's ratings of the same subjects.")};
constexpr Parameter weights_parameter{
    "weights", Takes::optional, Phrase("Weights"),
    Phrase("\"none\" (default), \"linear\", \"quadratic\", \"ordinal\", \"radical\", \"ratio\", \"circular\", "
           "\"bipolar\", or a square range of your own.")};
constexpr Parameter metric_parameter{
    "metric", Takes::optional, Phrase("Metric"),
    Phrase("\"nominal\" (default), \"ordinal\", \"interval\", \"ratio\", \"circular\", \"bipolar\", \"jaccard\", "
           "\"masi\", or a square range of distances.")};
constexpr Parameter form_parameter{"form", Takes::optional, Phrase("Form"),
                                   Phrase("\"1,1\", \"2,1\" (default), \"3,1\", \"1,k\", \"2,k\" or \"3,k\"; also "
                                          "\"A,1\", \"C,1\", \"A,k\" or \"C,k\".")};
constexpr Parameter result_parameter{
    "result", Takes::optional, Phrase("Result"),
    Phrase("\"value\" (default), \"lower\", \"upper\", \"p\", \"apa\", \"summary\" and more; \"help\" lists all. "
           "\"check\" explains an error.")};

std::vector<Parameter> parameters(const Parameter& data, const Parameter& second = weights_parameter) {
    return {data, second, result_parameter, options_parameter()};
}

} // namespace

std::vector<Function> coefficient_functions() {
    using enum Coefficient;
    return {
        {"COHENKAPPA", "cohenKappa", Phrase("Cohen's kappa for two raters, from a table of counts."),
         parameters(table_parameter), analyse<cohen, Layout::table>},
        {"COHENKAPPA.RAW", "cohenKappaRaw", Phrase("Cohen's kappa for two raters, from two columns of ratings."),
         parameters(ratings_parameter), analyse<cohen>},
        {"COHENKAPPA.PAIR",
         "cohenKappaPair",
         Phrase("Cohen's kappa for two raters, from a separate range for each."),
         {first_parameter, second_parameter, weights_parameter, result_parameter, options_parameter()},
         analyse<cohen, Layout::ratings, Data::pair>},
        {"FLEISSKAPPA", "fleissKappa", Phrase("Fleiss' kappa for any number of raters, from counts per category."),
         parameters(counts_parameter), analyse<fleiss, Layout::counts>},
        {"FLEISSKAPPA.RAW", "fleissKappaRaw", Phrase("Fleiss' kappa for any number of raters, from their ratings."),
         parameters(ratings_parameter), analyse<fleiss>},
        {"KRIPPALPHA", "krippAlpha", Phrase("Krippendorff's alpha, for any level of measurement and missing ratings."),
         parameters(ratings_parameter, metric_parameter), analyse<alpha>},
        {"GWETAC", "gwetAc", Phrase("Gwet's AC1, or AC2 with weights, which stays high when one category dominates."),
         parameters(ratings_parameter), analyse<gwet>},
        {"SCOTTPI", "scottPi", Phrase("Scott's pi for two raters."), parameters(ratings_parameter), analyse<scott>},
        {"CONGERKAPPA", "congerKappa", Phrase("Conger's kappa, which extends Cohen's to a fixed panel of raters."),
         parameters(ratings_parameter), analyse<conger>},
        {"LIGHTKAPPA", "lightKappa", Phrase("Light's kappa: the mean of Cohen's kappa over all pairs of raters."),
         parameters(ratings_parameter), analyse<light>},
        {"BRENNANKAPPA", "brennanKappa",
         Phrase("Brennan and Prediger's kappa, with every category equally likely by chance."),
         parameters(ratings_parameter), analyse<brennan>},
        {"PERCENTAGREEMENT", "percentAgreement", Phrase("The share of pairs of ratings that agree, from 0 to 1."),
         parameters(ratings_parameter), analyse<percent>},
        {"ICC", "icc", Phrase("The intraclass correlation of measurements, in six forms."),
         parameters(ratings_parameter, form_parameter), analyse<icc>},
        {"KENDALLW",
         "kendallW",
         Phrase("Kendall's W: how alike the raters rank the subjects, corrected for ties."),
         {ratings_parameter, result_parameter, options_parameter()},
         analyse<kendall>},
        {"LINCCC",
         "linCcc",
         Phrase("Lin's concordance correlation of two series of measurements."),
         {first_parameter, second_parameter, result_parameter, options_parameter()},
         analyse<lin, Layout::ratings, Data::pair>},
    };
}

} // namespace agreement::inline functions
