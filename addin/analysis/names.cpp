#include "addin/analysis/names.hpp"

#include <algorithm>
#include <array>

namespace agreement::inline analysis {
namespace {

Text form_name(IccForm form) {
    const Text unit = form.averaged ? tr("average of the ratings") : tr("single rating");
    switch (form.model) {
    case IccModel::one_way:
        return tr("one-way random effects, absolute agreement, {0}", unit);
    case IccModel::agreement:
        return tr("two-way random effects, absolute agreement, {0}", unit);
    case IccModel::consistency:
        break;
    }
    return tr("two-way mixed effects, consistency, {0}", unit);
}

} // namespace

std::span<const CoefficientName> coefficient_names() {
    static constexpr std::array<CoefficientName, 12> names{{
        {"cohen", Coefficient::cohen, "COHENKAPPA.RAW", Phrase("Cohen's κ"), "landis-koch"},
        {"scott", Coefficient::scott, "SCOTTPI", Phrase("Scott's π"), "landis-koch"},
        {"fleiss", Coefficient::fleiss, "FLEISSKAPPA.RAW", Phrase("Fleiss' κ"), "landis-koch"},
        {"conger", Coefficient::conger, "CONGERKAPPA", Phrase("Conger's κ"), "landis-koch"},
        {"light", Coefficient::light, "LIGHTKAPPA", Phrase("Light's κ"), "landis-koch"},
        {"gwet", Coefficient::gwet, "GWETAC", Phrase("Gwet's AC1"), "landis-koch"},
        {"brennan", Coefficient::brennan, "BRENNANKAPPA", Phrase("Brennan–Prediger κ"), "landis-koch"},
        {"percent", Coefficient::percent, "PERCENTAGREEMENT", Phrase("Proportion of agreement"), ""},
        {"alpha", Coefficient::alpha, "KRIPPALPHA", Phrase("Krippendorff's α"), "krippendorff"},
        {"icc", Coefficient::icc, "ICC", Phrase("Intraclass correlation"), "koo-li"},
        {"kendall", Coefficient::kendall, "KENDALLW", Phrase("Kendall's W"), "landis-koch"},
        {"lin", Coefficient::lin, "LINCCC", Phrase("Lin's CCC"), "koo-li"},
    }};
    return names;
}

const CoefficientName& name_of(Coefficient coefficient) {
    return *std::ranges::find(coefficient_names(), coefficient, &CoefficientName::value);
}

std::span<const Keyword<Metric>> metric_words(Coefficient coefficient) {
    static constexpr std::array<Keyword<Metric>, 13> of_kappas{{
        {"none", Metric::nominal},
        {"unweighted", Metric::nominal},
        {"nominal", Metric::nominal},
        {"linear", Metric::linear},
        {"quadratic", Metric::quadratic},
        {"interval", Metric::quadratic},
        {"ordinal", Metric::ordinal},
        {"radical", Metric::radical},
        {"ratio", Metric::ratio},
        {"circular", Metric::circular},
        {"bipolar", Metric::bipolar},
        {"jaccard", Metric::jaccard},
        {"masi", Metric::masi},
    }};
    static constexpr auto of_alpha = [] {
        auto words = of_kappas;
        std::ranges::find(words, Metric::ordinal, &Keyword<Metric>::value)->value = Metric::midrank;
        return words;
    }();
    return coefficient == Coefficient::alpha ? of_alpha : of_kappas;
}

std::span<const Keyword<IccForm>> form_words() {
    static constexpr std::array<Keyword<IccForm>, 10> words{{
        {"1,1", {IccModel::one_way, false}},
        {"2,1", {IccModel::agreement, false}},
        {"3,1", {IccModel::consistency, false}},
        {"1,k", {IccModel::one_way, true}},
        {"2,k", {IccModel::agreement, true}},
        {"3,k", {IccModel::consistency, true}},
        {"a,1", {IccModel::agreement, false}},
        {"c,1", {IccModel::consistency, false}},
        {"a,k", {IccModel::agreement, true}},
        {"c,k", {IccModel::consistency, true}},
    }};
    return words;
}

std::span<const Keyword<IntervalMethod>> interval_words() {
    static constexpr std::array<Keyword<IntervalMethod>, 4> words{{{"asymptotic", IntervalMethod::asymptotic},
                                                                   {"bootstrap", IntervalMethod::bootstrap},
                                                                   {"bca", IntervalMethod::bca},
                                                                   {"adjusted", IntervalMethod::adjusted}}};
    return words;
}

Text name_of(Metric metric, Coefficient coefficient) {
    const bool of_alpha = coefficient == Coefficient::alpha;
    switch (metric) {
    case Metric::nominal:
        return of_alpha ? tr("nominal metric") : Text();
    case Metric::linear:
        return tr("linear weights");
    case Metric::quadratic:
        return of_alpha ? tr("interval metric") : tr("quadratic weights");
    case Metric::ordinal:
        return tr("ordinal weights");
    case Metric::midrank:
        return tr("ordinal metric");
    case Metric::radical:
        return tr("radical weights");
    case Metric::ratio:
        return of_alpha ? tr("ratio metric") : tr("ratio weights");
    case Metric::circular:
        return of_alpha ? tr("circular metric") : tr("circular weights");
    case Metric::bipolar:
        return of_alpha ? tr("bipolar metric") : tr("bipolar weights");
    case Metric::jaccard:
        return tr("Jaccard distance");
    case Metric::masi:
        return tr("MASI distance");
    case Metric::hamming:
        return tr("pooled over the codes");
    case Metric::own:
        break;
    }
    return tr("custom weights");
}

Text symbol_of(const Method& method) {
    if (method.coefficient == Coefficient::icc) {
        return "ICC(" + std::string(word_for(form_words(), method.form)) + ")";
    }
    const bool weighted = method.distance.metric() != Metric::nominal;
    return method.coefficient == Coefficient::gwet && weighted ? tr("Gwet's AC2")
                                                               : tr(name_of(method.coefficient).name);
}

Text variant_of(const Method& method) {
    if (takes_measurements(method.coefficient)) {
        return method.coefficient == Coefficient::icc ? form_name(method.form) : Text();
    }
    return name_of(method.distance.metric(), method.coefficient);
}

Text title_of(const Method& method) {
    const Text variant = variant_of(method);
    return variant.empty() ? symbol_of(method) : symbol_of(method) + " (" + variant + ")";
}

Text name_of(ErrorMethod method) {
    switch (method) {
    case ErrorMethod::fleiss_cohen_everitt:
        return tr("Fleiss, Cohen and Everitt (1969)");
    case ErrorMethod::linearisation:
        return tr("linearisation (Gwet)");
    case ErrorMethod::lin:
        return tr("Lin (1989, 2000)");
    case ErrorMethod::jackknife:
        return tr("jackknife");
    case ErrorMethod::infinitesimal_jackknife:
        break;
    }
    return tr("infinitesimal jackknife");
}

Text name_of(const IntervalRequest& request) {
    switch (request.method) {
    case IntervalMethod::asymptotic:
        return tr("asymptotic interval");
    case IntervalMethod::bootstrap:
        return tr("percentile bootstrap interval, {0} resamples", request.resampling.resamples);
    case IntervalMethod::bca:
        return tr("BCa bootstrap interval, {0} resamples", request.resampling.resamples);
    case IntervalMethod::adjusted:
        break;
    }
    return tr("adjusted interval for small samples");
}

} // namespace agreement::inline analysis
