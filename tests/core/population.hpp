#pragma once

#include "core/coefficients/method.hpp"
#include "core/inference/multinomial.hpp"
#include "core/ratings/ranks.hpp"

#include <cmath>
#include <numeric>
#include <vector>

// Synthetic raters whose true coefficients are known, for the tests and the simulations.
namespace agreement::testing {

inline double uniform(RandomEngine& engine) {
    return static_cast<double>(engine() >> 11U) * 0x1p-53;
}

inline std::uint32_t draw_from(std::span<const double> shares, RandomEngine& engine) {
    std::uint32_t k = 0;
    for (double rest = uniform(engine); k + 1 < shares.size() && (rest -= shares[k]) >= 0;) {
        ++k;
    }
    return k;
}

/// 1, 2, 3...
inline std::vector<double> even_scores(std::size_t categories) {
    std::vector<double> scores(categories);
    std::iota(scores.begin(), scores.end(), 1.0);
    return scores;
}

/// What raters do when they don't report a subject's true category.
enum class Errors : std::uint8_t {
    guess,         ///< draw from the shares, so that Fleiss' kappa is `reliability`
    near_miss,     ///< the same, but mostly next to the true category
    biased_rater,  ///< the first rater draws from the reversed shares
    hard_subjects, ///< guess, but only on half of the subjects, and there twice as often
};

struct Population {
    std::vector<double> shares;
    std::uint32_t raters = 2;
    double reliability = 0.6;
    Errors errors = Errors::guess;
    double missing = 0;    ///< the chance that a rating is absent
    double rated_once = 0; ///< further subjects for each one, which one rater takes alone

    /// A subject's kind is twice its true category, plus 1 if it is hard.
    [[nodiscard]] std::vector<double> answers(std::uint32_t rater, std::size_t kind) const {
        const std::size_t truth = kind / 2;
        double erring = 1 - std::sqrt(reliability);
        if (errors == Errors::hard_subjects) {
            erring = kind % 2 == 1 ? std::min(1.0, 2 * erring) : 0;
        }
        std::vector<double> chances = shares;
        for (std::size_t k = 0; k < chances.size(); ++k) {
            if (errors == Errors::near_miss) {
                chances[k] *= std::pow(0.2, std::max(0.0, std::abs(static_cast<double>(k) - truth) - 1));
            } else if (errors == Errors::biased_rater && rater == 0) {
                chances[k] = shares[shares.size() - 1 - k];
            }
        }
        const double sum = std::reduce(chances.begin(), chances.end());
        for (double& chance : chances) {
            chance *= erring / sum;
        }
        chances[truth] += 1 - erring;
        return chances;
    }

    /// From the definition, without the estimators. Not for measurements.
    [[nodiscard]] double truth(const Method& method) const {
        const std::size_t q = shares.size();
        std::vector<std::vector<double>> margins(raters, std::vector<double>(q));
        std::vector<double> overall(q);
        for (std::size_t kind = 0; kind < 2 * q; ++kind) {
            for (std::uint32_t g = 0; g < raters; ++g) {
                const std::vector<double> chances = answers(g, kind);
                for (std::size_t k = 0; k < q; ++k) {
                    margins[g][k] += shares[kind / 2] / 2 * chances[k];
                    overall[k] += shares[kind / 2] / 2 * chances[k] / raters;
                }
            }
        }
        const Distance distance = method.distance.metric() == Metric::midrank
                                      ? Distance::on_scores(Metric::quadratic, midranks(overall))
                                      : method.distance;
        const auto between = [&](const std::vector<double>& first, const std::vector<double>& second) {
            double sum = 0;
            for (std::uint32_t cell = 0; cell < q * q; ++cell) {
                sum += first[cell / q] * second[cell % q] * distance(cell / q, cell % q);
            }
            return sum;
        };
        double observed = 0;
        double by_own_margins = 0;
        double by_pair = 0;
        // Only the first rater can differ from the others, so there are two kinds of pair.
        for (std::uint32_t g = 1; g < std::min(raters, 3U); ++g) {
            const double of_all_pairs = g == 1 ? 2.0 / raters : 1 - 2.0 / raters;
            double within = 0;
            for (std::size_t kind = 0; kind < 2 * q; ++kind) {
                within += shares[kind / 2] / 2 * between(answers(g - 1, kind), answers(g, kind));
            }
            observed += of_all_pairs * within;
            by_own_margins += of_all_pairs * between(margins[g - 1], margins[g]);
            by_pair += of_all_pairs * within / between(margins[g - 1], margins[g]);
        }
        const std::vector<double> even(q, 1.0 / q);
        const double concentration = std::inner_product(overall.begin(), overall.end(), overall.begin(), 0.0);
        switch (method.coefficient) {
        case Coefficient::cohen:
        case Coefficient::conger:
            return 1 - observed / by_own_margins;
        case Coefficient::light:
            return 1 - by_pair;
        case Coefficient::gwet:
            return 1 - observed / (1 - (1 - between(even, even)) * q / (q - 1.0) * (1 - concentration));
        case Coefficient::brennan:
            return 1 - observed / between(even, even);
        case Coefficient::percent:
            return 1 - observed;
        default:
            return 1 - observed / between(overall, overall);
        }
    }
};

class Sampler {
public:
    explicit Sampler(Population population) : population_(std::move(population)) {
        for (std::size_t kind = 0; kind < 2 * population_.shares.size(); ++kind) {
            for (std::uint32_t g = 0; g < population_.raters; ++g) {
                answers_.push_back(population_.answers(g, kind));
            }
        }
    }

    std::vector<std::uint32_t> draw_subjects(std::size_t subjects, RandomEngine& engine) const {
        std::vector<std::uint32_t> kinds(subjects);
        for (std::uint32_t& kind : kinds) {
            kind = 2 * draw_from(population_.shares, engine);
            kind += engine() % 2;
        }
        return kinds;
    }

    Sample rate(std::span<const std::uint32_t> kinds, RandomEngine& engine) const {
        Sample sample(population_.shares.size(), population_.raters);
        sample.reserve(kinds.size(), kinds.size() * population_.raters);
        for (const std::uint32_t kind : kinds) {
            for (std::uint32_t g = 0; g < population_.raters; ++g) {
                if (population_.missing == 0 || uniform(engine) >= population_.missing) {
                    sample.add({draw_from(answers_[kind * population_.raters + g], engine), g});
                }
            }
            sample.end_row();
        }
        return sample;
    }

    Sample draw(std::size_t subjects, RandomEngine& engine) const {
        Sample sample = rate(draw_subjects(subjects, engine), engine);
        for (const std::uint32_t kind : draw_subjects(std::lround(population_.rated_once * subjects), engine)) {
            const auto g = static_cast<std::uint32_t>(engine() % population_.raters);
            sample.add({draw_from(answers_[kind * population_.raters + g], engine), g});
            sample.end_row();
        }
        return sample;
    }

private:
    Population population_;
    std::vector<std::vector<double>> answers_; ///< by kind, then rater
};

} // namespace agreement::testing
