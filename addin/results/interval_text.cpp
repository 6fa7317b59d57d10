#include "addin/results/interval_text.hpp"

#include "addin/analysis/names.hpp"

namespace agreement::inline results {

Text interval_name(const Fit& fit) {
    const IntervalRequest request = fit.request();
    if (!fit.interval()) {
        return takes_measurements(fit.method().coefficient)
                   ? tr("no adjusted interval for this coefficient")
                   : tr("no interval with fewer than {0} subjects rated twice", fewest_adjusted_subjects);
    }
    if (request.method != IntervalMethod::asymptotic) {
        return name_of(request);
    }
    if (fit.method().coefficient == Coefficient::icc) {
        return tr("F distribution");
    }
    return fit.counted() < fit.sample().subjects() ? tr("asymptotic interval for the subjects rated twice")
                                                   : name_of(request);
}

Text test_name(const Fit& fit, const Test& test) {
    if (!test.inverts_interval) {
        return {};
    }
    return fit.request().method == IntervalMethod::adjusted ? tr("test derived from the adjusted interval")
                                                            : tr("test by the standard error of the interval");
}

Text name_of(ComparisonMethod method) {
    switch (method) {
    case ComparisonMethod::published:
        return tr("based on the asymptotic standard errors");
    case ComparisonMethod::adjusted:
        return tr("based on each sample's adjusted interval");
    case ComparisonMethod::none:
        break;
    }
    return tr("no test, as a sample has fewer than {0} subjects rated twice", fewest_adjusted_subjects);
}

bool forgoes_adjusted_interval(const Fit& fit) {
    return fit.request().method != IntervalMethod::adjusted && !fit.suits_published() && fit.adjusted() != nullptr;
}

bool fits_interval(const Fit& fit, const Test& test, double null) {
    return !fit.interval() || !contradicts(test, *fit.interval(), null, fit.choice().confidence);
}

} // namespace agreement::inline results
