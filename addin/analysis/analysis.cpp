#include "addin/analysis/analysis.hpp"

#include "addin/analysis/names.hpp"
#include "addin/cells/limits.hpp"
#include "addin/cells/name_index.hpp"
#include "addin/cells/own_weights.hpp"
#include "core/coefficients/ordinal_alpha.hpp"
#include "core/ratings/reshape.hpp"

#include <algorithm>
#include <numeric>

namespace agreement::inline analysis {
namespace {

void require_fitting_raters(const Sample& panel, Coefficient coefficient) {
    const Text name = tr(name_of(coefficient).name);
    if (panel.anonymous() && traits_of(coefficient).needs_known_raters) {
        refuse_data({},
                    tr("{0} needs to know who gave each rating, which counts don't tell. Give the ratings "
                       "themselves, or use FLEISSKAPPA.",
                       name),
                    {{"coefficient", "fleiss"}, {"weights", ""}});
    }
    if (panel.raters() == 1) {
        refuse_data({}, tr("The data holds the ratings of one rater, and agreement takes two."));
    }
    if (!traits_of(coefficient).takes_two_raters) {
        return;
    }
    const double raters = panel.anonymous() ? ratings_per_subject(panel).most : static_cast<double>(panel.raters());
    if (raters > 2) {
        refuse_data({},
                    tr("{0} compares two raters, but the data has {1}. Choose two with \"raters\", or use {2}.", name,
                       raters, coefficient == Coefficient::lin ? "ICC" : "FLEISSKAPPA.RAW"),
                    {{"coefficient", coefficient == Coefficient::lin ? "icc" : "fleiss"}});
    }
}

void require_affordable(const Sample& sample, const Method& method) {
    const auto raters = static_cast<double>(sample.raters());
    const bool light = method.coefficient == Coefficient::light;
    if (light) {
        require_few_rating_pairs(sample);
    }
    const double margins = light ? raters * (raters - 1) : raters;
    if ((light || method.coefficient == Coefficient::conger) &&
        (margins * static_cast<double>(sample.categories()) > limits::margins ||
         margins * method.distance.cost() > limits::weighing_steps)) {
        refuse_size(
            tr("{0} raters and {1} categories are too many together for {2}. Use FLEISSKAPPA.RAW or KRIPPALPHA.",
               raters, sample.categories(), tr(name_of(method.coefficient).name)));
    }
}

[[noreturn]] void refuse_resampling() {
    refuse_size(tr("So many resamples of so much data would take minutes. Lower \"resamples\", or use the "
                   "asymptotic interval, which is accurate at this size."));
}

Cell only_label(const Grid& grid, Lexicon& lexicon, const char* option) {
    const std::vector<Cell> labels = LabelView(grid, lexicon).labels();
    if (labels.size() != 1) {
        refuse_argument(tr("Give one value for {0}, not a range.", option));
    }
    return labels.front();
}

} // namespace

Analysis::Analysis(std::shared_ptr<const Reading> reading, const Settings& settings)
    : reading_(std::move(reading)), settings_(settings), scale_(&reading_->scale), everyone_(&reading_->sample) {
    order_measurements();
    merge_other_categories();
    choose_panel();
    choose_method();
    used_rows_ = usable_rows(*panel_, method_, settings.read.incomplete.value_or(Incomplete::use));
    sample_ = used_rows_.size() == panel_->rows() ? panel_ : &keep(select_rows(*panel_, used_rows_));
}

std::unique_ptr<Analysis> Analysis::with(const Settings& settings) const {
    return std::make_unique<Analysis>(reading_, settings);
}

std::unique_ptr<Analysis> Analysis::with_merged_values() const {
    if (measures() || !scale_->is_continuous) {
        return nullptr;
    }
    Settings settings = settings_;
    settings.merges_values = true;
    return with(settings);
}

const Sample& Analysis::keep(Sample sample) {
    return *derived_.emplace_back(std::make_unique<const Sample>(std::move(sample)));
}

void Analysis::order_measurements() {
    const bool by_value = is(Coefficient::icc) || is(Coefficient::lin) ||
                          (is(Coefficient::alpha) && settings_.metric == Metric::quadratic && !settings_.by_rank);
    // Resamples must not depend on the order in which the subjects stand.
    const bool resamples = settings_.interval.resamples();
    const auto least_steps = static_cast<double>(everyone_->ratings().size() * settings_.interval.resampling.resamples);
    if (scale_->is_continuous && resamples && least_steps > most_resampling_steps) {
        refuse_resampling();
    }
    if (scale_->is_continuous && (!by_value || resamples || settings_.merges_values)) {
        own_scale_ = *scale_;
        const std::vector<std::uint32_t> places = sort_found_labels(own_scale_, *reading_->lexicon);
        Sample sorted = *everyone_;
        sorted.recode(places, own_scale_.size());
        scale_ = &own_scale_;
        everyone_ = &keep(std::move(sorted));
    }
    const bool any_size =
        measures() ||
        (is(Coefficient::alpha) && (settings_.metric == Metric::quadratic || settings_.metric == Metric::midrank));
    if (scale_->size() > limits::categories && !any_size) {
        refuse_size(tr("There are more than {0} different values, which is the limit for this metric. The interval and "
                       "the ordinal metric take any number.",
                       limits::categories));
    }
}

void Analysis::merge_other_categories() {
    if (settings_.category == nullptr) {
        return;
    }
    const Cell wanted = only_label(*settings_.category, *reading_->lexicon, "\"category\"");
    const std::vector<Cell>& known = scale_->codes_or_labels();
    if (std::ranges::count(known, wanted) == 0) {
        std::vector<Text> labels;
        std::ranges::transform(known, std::back_inserter(labels), [&](Cell label) { return label_text(label); });
        refuse_argument(tr("The option \"category\" names {0}, but the categories are: {1}.",
                           in_quotes(reading_->lexicon->shown(wanted)), listed(labels)));
    }
    std::vector<std::uint32_t> places;
    for (const Cell& label : scale_->labels) {
        places.push_back(std::ranges::count(codes_of(label, *reading_->lexicon), wanted) > 0 ? 0 : 1);
    }
    Sample binary = *everyone_;
    binary.recode(places, 2);
    everyone_ = &keep(std::move(binary));
    own_scale_ = {{wanted, Cell()}, true};
    scale_ = &own_scale_;
}

void Analysis::choose_panel() {
    panel_ = everyone_;
    rater_names_ = reading_->rater_names;
    if (reading_->reference && everyone_->raters() > 2) {
        panel_ = &keep(without_rater(*everyone_, *reading_->reference));
        rater_names_.erase(rater_names_.begin() + *reading_->reference);
    }
    require_fitting_raters(*panel_, settings_.coefficient);
}

void Analysis::choose_method() {
    method_ = {settings_.coefficient, Distance::nominal(scale_->size()), settings_.form, {}};
    Metric metric = settings_.category == nullptr ? settings_.metric : Metric::nominal;
    if (scale_->has_sets()) {
        metric = metric == Metric::nominal && !is(Coefficient::alpha) ? Metric::hamming : metric;
        if (metric != Metric::nominal) {
            method_.distance = Distance::on_sets(metric, scale_->sets, scale_->codes.size());
        }
    } else if (metric == Metric::own) {
        method_.distance = read_own_weights(*settings_.own_weights, *scale_, *reading_->lexicon);
        if (!method_.distance.is_symmetric() && !is(Coefficient::cohen)) {
            refuse_argument(tr("Only Cohen's κ takes weights that are not symmetric."));
        }
    } else if (metric != Metric::nominal || measures()) {
        method_.scores = scores_ = scores_of(*scale_, *reading_->lexicon, settings_.by_rank);
        if (metric == Metric::ratio && std::ranges::min(scores_) < 0) {
            refuse_data({},
                        tr("Ratio weights need ratings from 0 up, but the data holds {0}.", std::ranges::min(scores_)));
        }
        method_.distance = Distance::on_scores(metric, scores_);
    }
    require_affordable(*panel_, method_);
}

Text Analysis::label_text(Cell label) const {
    return label.is_blank() ? tr("(other)") : Text(reading_->lexicon->shown(label));
}

double Analysis::raters() const {
    return sample_->anonymous() ? ratings_per_subject(*sample_).most : static_cast<double>(sample_->raters());
}

Distance Analysis::distance() const {
    const bool by_use = method_.distance.metric() == Metric::midrank;
    return by_use ? midrank_distance(category_totals(*sample_, sample_->weights())) : method_.distance;
}

void Analysis::require_overall_figure() const {
    if (scale_->has_sets() && (is(Coefficient::gwet) || is(Coefficient::brennan))) {
        throw Refusal(
            Error::no_such_result,
            tr("With several codes in a cell, {0} exists for each code only. Add \"category\", or ask for the "
               "result \"categories\".",
               tr(name_of(settings_.coefficient).name)));
    }
}

const Fit& Analysis::fit() const {
    require_overall_figure();
    if (!fit_) {
        fit_.emplace(*sample_, method_, settings_.interval);
    }
    return *fit_;
}

const std::optional<Interval>& Analysis::interval() const {
    return interval_of(fit());
}

void Analysis::require_chosen_interval() const {
    if (!interval() && settings_.interval.method) {
        throw Refusal(Error::no_such_result,
                      tr("The adjusted interval is for the kappa family, and takes {0} subjects with two or more "
                         "ratings. Choose another \"interval\".",
                         fewest_adjusted_subjects));
    }
}

bool Analysis::has_test() const {
    return !is(Coefficient::percent) || settings_.null.has_value();
}

std::optional<Test> Analysis::test() const {
    if (!has_test()) {
        return std::nullopt;
    }
    return fit().test(settings_.null.value_or(0));
}

const Benchmark* Analysis::benchmark() const {
    return settings_.benchmark != nullptr ? settings_.benchmark : default_benchmark(settings_.coefficient);
}

std::vector<double> Analysis::shares() const {
    std::vector<double> shares = category_totals(*sample_, sample_->weights());
    const double all = std::reduce(shares.begin(), shares.end());
    for (double& share : shares) {
        share /= all;
    }
    return shares;
}

std::shared_ptr<const Reading> chosen_group(std::shared_ptr<const Reading> reading, const Settings& settings) {
    if (settings.group == nullptr) {
        return reading;
    }
    only_label(*settings.group, *reading->lexicon, "\"group\"");
    const std::string wanted = LabelView(*settings.group, *reading->lexicon).written(0, 0);
    const std::vector<std::string>& names = reading->groups.names;
    const auto found =
        std::ranges::find_if(names, [&](const auto& name) { return same_name(name, wanted, settings.read.keep_case); });
    if (found == names.end()) {
        refuse_argument(tr("The option \"group\" names {0}, but the groups are: {1}.", in_quotes(wanted),
                           listed({names.begin(), names.end()})));
    }
    return std::make_shared<const Reading>(group_of(*reading, static_cast<std::size_t>(found - names.begin())));
}

void require_few_rating_pairs(const Sample& sample) {
    double pairs = 0;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        pairs += sample.size_of(i) * (sample.size_of(i) - 1) / 2;
    }
    if (pairs > limits::rating_pairs) {
        refuse_size(tr("The subjects have more than {0} pairs of ratings, which is the limit for comparing raters.",
                       limits::rating_pairs));
    }
}

const std::optional<Interval>& interval_of(const Fit& fit) {
    try {
        return fit.interval();
    } catch (const TooMuchResampling&) {
        refuse_resampling();
    }
}

} // namespace agreement::inline analysis
