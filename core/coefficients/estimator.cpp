#include "core/coefficients/estimator.hpp"

#include "core/coefficients/icc.hpp"
#include "core/coefficients/kendall.hpp"
#include "core/coefficients/lin.hpp"
#include "core/coefficients/ordinal_alpha.hpp"
#include "core/coefficients/pairwise_kappa.hpp"
#include "core/coefficients/shared_estimator.hpp"
#include "core/ratings/reshape.hpp"

#include <cmath>
#include <numeric>

namespace agreement::inline core {

std::vector<double> Estimator::without_each_subject() const {
    std::vector<double> weights(sample_.weights().begin(), sample_.weights().end());
    std::vector<double> values(weights.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        --weights[i];
        values[i] = value(weights);
        ++weights[i];
    }
    return values;
}

std::vector<double> Estimator::without_each_rater() const {
    std::vector<double> values(sample_.raters(), undefined);
    for (std::uint32_t rater = 0; values.size() > 2 && rater < values.size(); ++rater) {
        const Sample others = without_rater(sample_, rater);
        const Sample usable = select_rows(others, usable_rows(others, method_));
        values[rater] = make_estimator(usable, method_)->estimate().value;
    }
    return values;
}

std::unique_ptr<Estimator> make_estimator(const Sample& sample, const Method& method) {
    switch (traits_of(method.coefficient).family) {
    case Family::pairwise:
        return std::make_unique<PairwiseKappa>(sample, method);
    case Family::icc:
        return std::make_unique<Icc>(sample, method);
    case Family::kendall:
        return std::make_unique<KendallW>(sample, method);
    case Family::lin:
        return std::make_unique<LinConcordance>(sample, method);
    case Family::shared:
        break;
    }
    if (method.distance.metric() == Metric::midrank) {
        return std::make_unique<OrdinalAlpha>(sample, method);
    }
    return std::make_unique<SharedEstimator>(sample, method);
}

void pad_margin(std::span<double> margin, const Padding& padding) {
    const double added = padding.per_subject * std::reduce(margin.begin(), margin.end());
    for (std::size_t k = 0; k < padding.shares.size(); ++k) {
        margin[k] += added * padding.shares[k];
    }
}

double chance_corrected(double observed_disagreement, double chance_disagreement) {
    if (!(chance_disagreement > 1e-26)) {
        return undefined;
    }
    const double value = 1 - observed_disagreement / chance_disagreement;
    return std::abs(value) < 1e-14 ? 0 : value;
}

} // namespace agreement::inline core
