#include "addin/analysis/settings.hpp"

#include "addin/analysis/names.hpp"

#include <algorithm>

namespace agreement::inline analysis {
namespace {

void apply_option(Settings& settings, std::span<const Grid> rest, std::vector<const Option*>& applied) {
    const Option& option = entry_in(rest[0], tr("an option"), all_options());
    const Text name = "\"" + std::string(option.word) + "\"";
    if (!option.applies(settings)) {
        refuse_argument(
            tr("The option {0} doesn't apply to this function. The result \"help\" lists those that do.", name));
    }
    if (rest.size() < 2 || rest[1].cells.empty()) {
        refuse_argument(tr("The option {0} has no value.", name));
    }
    if (std::ranges::count(applied, &option) > 0) {
        refuse_argument(tr("The option {0} is given twice.", name));
    }
    applied.push_back(&option);
    option.apply(settings, rest[1], name);
}

void apply_options(Settings& settings, std::span<const Grid> options) {
    std::vector<const Option*> applied;
    std::exception_ptr first_refusal;
    for (std::size_t i = 0; i < options.size(); i += 2) {
        const bool is_skipped = options[i].cells.empty() && (i + 1 == options.size() || options[i + 1].cells.empty());
        try {
            if (!is_skipped) {
                apply_option(settings, options.subspan(i), applied);
            }
        } catch (const Refusal&) {
            first_refusal = first_refusal ? first_refusal : std::current_exception();
        }
    }
    if (first_refusal) {
        std::rethrow_exception(first_refusal);
    }
}

IccForm form_in(const Grid& grid) {
    // A Dutch sheet makes the number 2.1 of 2,1.
    std::string word = word_in(grid, tr("the form"));
    std::ranges::replace(word, '.', ',');
    std::erase(word, ' ');
    return entry_for(word, tr("the form"), form_words()).value;
}

void apply_weights(Settings& settings, const Grid& weights) {
    if (settings.coefficient == Coefficient::icc) {
        settings.form = form_in(weights);
    } else if (takes_measurements(settings.coefficient)) {
        refuse_argument(tr("This coefficient takes no weights."));
    } else if (weights.cells.size() > 1) {
        settings.metric = Metric::own;
        settings.own_weights = &weights;
    } else {
        const Text argument = settings.coefficient == Coefficient::alpha ? tr("the metric") : tr("the weights");
        settings.metric = entry_in(weights, argument, metric_words(settings.coefficient)).value;
    }
}

void refuse_contradictions(const Settings& settings) {
    const ReadOptions& read = settings.read;
    const bool compares_sets = settings.metric == Metric::jaccard || settings.metric == Metric::masi;
    if (read.separator.empty() ? compares_sets : !compares_sets && settings.metric != Metric::nominal) {
        refuse_argument(
            tr("Cells with several codes need \"separator\", and take no weights but \"jaccard\" or \"masi\"."));
    }
    const bool is_long = read.layout == Layout::long_form;
    const bool is_table = read.layout == Layout::table;
    for (const auto& [word, is_given, fits] : std::initializer_list<std::tuple<const char*, bool, bool>>{
             {"raters", read.raters != nullptr, !read.is_tallied()},
             {"candidates", read.candidates != nullptr, !read.is_tallied()},
             {"variable", read.variable != nullptr, !read.is_tallied()},
             {"separator", !read.separator.empty(), !read.is_tallied()},
             {"reference", read.reference != nullptr, read.layout != Layout::counts},
             {"subject", read.subject != nullptr, !is_table},
             {"count", read.count != nullptr, !is_table && !is_long},
             {"nraters", read.nraters.has_value(), read.layout == Layout::ratings},
             {"rater", read.rater != nullptr, is_long},
             {"repeats", read.repeats != Repeats::refuse, is_long}}) {
        if (is_given && !fits) {
            refuse_argument(
                tr("The option \"{0}\" doesn't go with the layout \"{1}\".", word, word_for(layout_words, read.layout)),
                read.is_tallied() ? Cure{{"layout", ""}} : Cure());
        }
    }
    if (read.is_pair && read.layout != Layout::ratings) {
        refuse_argument(tr("Two rows or columns can only have the layout \"ratings\"."));
    }
    if (settings.group != nullptr && read.by == nullptr) {
        refuse_argument(tr("The option \"group\" needs \"by\", the column of group names."));
    }
    const bool from_zero = settings.coefficient == Coefficient::icc || settings.coefficient == Coefficient::kendall ||
                           settings.coefficient == Coefficient::percent || settings.purpose == Purpose::planning;
    const double least = from_zero && settings.purpose != Purpose::comparison ? 0 : -1;
    if (settings.null && (*settings.null < least || *settings.null == -1 || *settings.null >= 1)) {
        refuse_argument(tr("The option \"null\" must lie between {0} and 1.", least));
    }
    const IntervalChoice& interval = settings.interval;
    if (interval.resamples() && settings.purpose == Purpose::comparison) {
        refuse_argument(tr("A comparison has no bootstrap. Choose \"auto\" or \"asymptotic\" for \"interval\"."));
    }
    if (interval.resamples() &&
        static_cast<double>(interval.resampling.resamples) * (1 - interval.confidence) / 2 < 1 - 1e-9) {
        refuse_argument(tr("There are too few resamples for this confidence level. Raise \"resamples\"."));
    }
}

} // namespace

void configure(Settings& settings, const Grid* weights, std::span<const Grid> options) {
    apply_options(settings, options);
    if (weights != nullptr && !is_not_given(*weights)) {
        apply_weights(settings, *weights);
    }
    if (settings.read.rater != nullptr && !settings.read.layout_is_given) {
        settings.read.layout = Layout::long_form;
    }
    refuse_contradictions(settings);
    const bool on_numbers = settings.metric != Metric::nominal && settings.metric != Metric::own;
    settings.read.measurements =
        takes_measurements(settings.coefficient) || (settings.coefficient == Coefficient::alpha && on_numbers &&
                                                     settings.read.separator.empty() && settings.category == nullptr);
    settings.read.ordinal = settings.metric == Metric::midrank;
    settings.read.takes_counts = !takes_measurements(settings.coefficient);
}

} // namespace agreement::inline analysis
