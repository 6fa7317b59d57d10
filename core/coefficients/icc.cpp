#include "core/coefficients/icc.hpp"

#include "core/inference/distributions.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace agreement::inline core {
namespace {

/// The mix of mean squares that the one between subjects equals, on average, if absolute agreement is `single`.
struct Mix {
    double mean_square;
    double df; ///< Satterthwaite's
};

Mix agreement_mix(const Anova& anova, double single) {
    const double a = anova.raters * single / (anova.subjects * (1 - single));
    const double of_raters = a * anova.between_raters;
    const double of_error = (1 + (anova.subjects - 1) * a) * anova.error;
    const double sum = of_raters + of_error;
    const double spread = of_raters * of_raters / (anova.raters - 1) + of_error * of_error / anova.error_df;
    return {sum, of_raters == 0 ? anova.error_df : sum * sum / spread};
}

} // namespace

Icc::Icc(const Sample& sample, const Method& method) : Estimator(sample, method) {
    if (sample.rows() > 0) {
        origin_ = method.scores[sample.row(0).front().category];
        rater_means_.resize(sample.row(0).size());
    }
    double largest = 0;
    for (std::size_t i = 0; i < sample.rows(); ++i) {
        const Row row = sample.row(i);
        for (std::size_t g = 0; g < row.size(); ++g) {
            const double score = method.scores[row[g].category];
            rater_means_[g] += sample.weight(i) * (score - origin_);
            largest = std::max(largest, std::abs(score));
        }
    }
    for (double& mean : rater_means_) {
        mean /= sample.subjects();
    }
    noise_ = std::pow(8 * std::numeric_limits<double>::epsilon() * largest, 2);
    sums_ = sums(sample.weights());
}

inline void Icc::add(Sums& sums, Row row, double weight) const {
    const auto centred = [&](std::size_t g) { return method().scores[row[g].category] - origin_ - rater_means_[g]; };
    double mean = 0;
    for (std::size_t g = 0; g < row.size(); ++g) {
        mean += centred(g);
    }
    mean /= static_cast<double>(row.size());
    double squares = 0;
    for (std::size_t g = 0; g < row.size(); ++g) {
        const double residual = centred(g) - mean;
        sums.residuals[g] += weight * residual;
        squares += residual * residual;
    }
    sums.subjects += weight;
    sums.means += weight * mean;
    sums.squared_means += weight * mean * mean;
    sums.squared_residuals += weight * squares;
}

Icc::Sums Icc::sums(Weights weights) const {
    Sums sums;
    sums.residuals.resize(rater_means_.size());
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (weights[i] != 0) {
            add(sums, sample().row(i), weights[i]);
        }
    }
    return sums;
}

Anova Icc::anova_of(const Sums& sums) const {
    const double n = sums.subjects;
    const auto k = static_cast<double>(rater_means_.size());
    if (n < 2 || k < 2) {
        return {n, k};
    }
    const double grand_mean = std::reduce(rater_means_.begin(), rater_means_.end()) / k;
    double of_raters = 0;
    double residual = sums.squared_residuals;
    for (std::size_t g = 0; g < rater_means_.size(); ++g) {
        const double shift = sums.residuals[g] / n;
        of_raters += n * std::pow(rater_means_[g] - grand_mean + shift, 2);
        residual -= n * shift * shift;
    }
    const auto denoised = [&](double squares, double before_centring) {
        return squares > noise_ * n * k + 1e-13 * before_centring ? squares : 0;
    };
    const double of_subjects = denoised(k * (sums.squared_means - sums.means * sums.means / n), k * sums.squared_means);
    of_raters = denoised(of_raters, 0);
    residual = denoised(residual, sums.squared_residuals);
    const bool one_way = method().form.model == IccModel::one_way;
    const double error_df = (one_way ? n : n - 1) * (k - 1);
    return {n,       k, of_subjects / (n - 1), of_raters / (k - 1), (residual + (one_way ? of_raters : 0)) / error_df,
            error_df};
}

double Icc::correlation(const Anova& anova, double between_subjects) const {
    const IccForm form = method().form;
    const double bias = form.model == IccModel::agreement ? (anova.between_raters - anova.error) / anova.subjects : 0;
    const double signal = between_subjects - anova.error;
    const double total = form.averaged ? between_subjects + bias : signal + anova.raters * (bias + anova.error);
    if (total <= 1e-13 * anova.error) {
        return signal < 0 ? -std::numeric_limits<double>::infinity() : undefined;
    }
    return signal / total;
}

double Icc::value_of(const Sums& sums) const {
    const Anova anova = anova_of(sums);
    const double value = correlation(anova, anova.between_subjects);
    return std::isfinite(value) ? value : undefined;
}

std::vector<double> Icc::influence() const {
    const double whole = value_of(sums_);
    std::vector<double> terms(sample().rows());
    Sums others;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        others = sums_;
        add(others, sample().row(i), -1);
        terms[i] = (sums_.subjects - 1) * (whole - value_of(others));
    }
    return terms;
}

Test Icc::test(double null) const {
    const Anova anova = anova_of(sums_);
    const double k = anova.raters;
    const double single = method().form.averaged ? null / (k - (k - 1) * null) : null;
    const Mix mix = method().form.model == IccModel::agreement
                        ? agreement_mix(anova, single)
                        : Mix{anova.error * (1 + (k - 1) * single) / (1 - single), anova.error_df};
    return fisher_test(anova.between_subjects / mix.mean_square, anova.subjects - 1, mix.df);
}

Interval Icc::interval(double confidence) const {
    const Anova anova = anova_of(sums_);
    const double value = value_of(sums_);
    if (std::isnan(value) || value == 1 || anova.between_subjects == 0) {
        return {value, value};
    }
    double df = anova.error_df;
    if (method().form.model == IccModel::agreement) {
        // Always from the single-rating form, so that the averaged limits are the Spearman-Brown image of its limits.
        const double k = anova.raters;
        df = agreement_mix(anova, method().form.averaged ? value / (k - (k - 1) * value) : value).df;
    }
    const double df1 = anova.subjects - 1;
    return {correlation(anova, anova.between_subjects / fisher_critical(confidence, df1, df)),
            correlation(anova, anova.between_subjects * fisher_critical(confidence, df, df1))};
}

} // namespace agreement::inline core
