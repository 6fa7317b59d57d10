#pragma once

#include "core/ratings/reshape.hpp"
#include "tests/core/samples.hpp"

#include <boost/random/normal_distribution.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

// The random studies on which the intervals and the comparisons are simulated.
namespace agreement::testing {

template <class Value>
Value one_of(std::initializer_list<Value> values, RandomEngine& engine) {
    return std::data(values)[engine() % values.size()];
}

/// Equal, falling by a third from one category to the next, or with 75% or 90% in the first.
inline std::vector<double> random_shares(std::size_t categories, RandomEngine& engine) {
    const double first = one_of({0.0, 0.0, 0.75, 0.9}, engine);
    const double step = one_of({1.0, 2.0 / 3}, engine);
    std::vector<double> shares;
    for (std::size_t k = first > 0 ? 1 : 0; k < categories; ++k) {
        shares.push_back(std::pow(step, k));
    }
    const double sum = std::reduce(shares.begin(), shares.end());
    for (double& share : shares) {
        share *= (1 - first) / sum;
    }
    shares.insert(shares.begin(), first > 0 ? 1 : 0, first);
    return shares;
}

struct Setting {
    std::string kind;
    Population population;
    std::size_t subjects = 0;
    Distance distance;

    [[nodiscard]] Method method(Coefficient coefficient) const {
        const bool by_midranks = coefficient == Coefficient::alpha && distance.metric() == Metric::ordinal;
        const Method on_scale = method_of(coefficient, population.shares.size(), Metric::midrank);
        return {coefficient, by_midranks ? on_scale.distance : distance, {}, on_scale.scores};
    }

    [[nodiscard]] std::string described() const {
        const Population& p = population;
        return fmt::format("{}: n {}, raters {}, categories {}, metric {}, first share {:.2f}, errors {}, missing "
                           "{:.2f}, reliability {}",
                           kind, subjects, p.raters, p.shares.size(), static_cast<int>(distance.metric()),
                           p.shares.front(), static_cast<int>(p.errors), p.missing, p.reliability);
    }
};

inline Distance random_own_weights(std::size_t categories, RandomEngine& engine) {
    std::vector<double> distances(categories * categories);
    for (std::size_t k = 0; k < categories; ++k) {
        for (std::size_t l = 0; l < k; ++l) {
            distances[k * categories + l] = distances[l * categories + k] =
                l == 0 && k + 1 == categories ? 1 : one_of({0.1, 0.25, 0.5, 1.0, 1.0}, engine);
        }
    }
    return Distance::from_matrix(categories, distances);
}

/// Between all sets of one or more of these codes.
inline Distance random_set_distance(std::uint32_t codes, RandomEngine& engine) {
    std::vector<CodeSet> sets((1U << codes) - 1);
    for (std::uint32_t set = 0; set < sets.size(); ++set) {
        for (std::uint32_t code = 0; code < codes; ++code) {
            sets[set].insert(sets[set].end(), ((set + 1) >> code) & 1U, code);
        }
    }
    return Distance::on_sets(one_of({Metric::jaccard, Metric::masi, Metric::hamming}, engine), sets, codes);
}

enum class Variation : std::uint8_t {
    none,
    gaps,
    rated_once,
    own_weights,
    code_sets,
    many_categories,
    many_raters,
    few_subjects,
    fewest_subjects,
};

inline constexpr std::array<std::pair<Variation, const char*>, 9> variations{{
    {Variation::none, "Complete"},
    {Variation::gaps, "10 to 40% missing"},
    {Variation::rated_once, "A half or a fifth rated twice"},
    {Variation::own_weights, "Own weights"},
    {Variation::code_sets, "Sets of codes"},
    {Variation::many_categories, "10 to 60 categories"},
    {Variation::many_raters, "20 to 100 raters"},
    {Variation::few_subjects, "10 or 15 subjects"},
    {Variation::fewest_subjects, "5 to 9 subjects"},
}};

inline Distance random_distance(Variation variation, RandomEngine& engine) {
    if (variation == Variation::own_weights) {
        return random_own_weights(one_of({3, 4, 5, 7}, engine), engine);
    }
    if (variation == Variation::code_sets) {
        return random_set_distance(one_of({2U, 3U, 4U}, engine), engine);
    }
    const bool many = variation == Variation::many_categories;
    if (engine() % 2 == 0) {
        return Distance::nominal(many ? one_of({30, 60}, engine) : one_of({2, 2, 2, 3, 3, 4, 5, 7, 10, 20}, engine));
    }
    const Metric metric =
        one_of({Metric::linear, Metric::linear, Metric::quadratic, Metric::quadratic, Metric::quadratic,
                Metric::ordinal, Metric::radical, Metric::ratio, Metric::circular, Metric::bipolar},
               engine);
    return Distance::on_scores(metric,
                               even_scores(many ? one_of({10, 20, 30}, engine) : one_of({3, 3, 4, 5, 5, 7}, engine)));
}

/// The variations take turns.
inline Setting random_setting(std::size_t number, RandomEngine& engine) {
    const auto [variation, name] = variations[number % variations.size()];
    const Distance distance = random_distance(variation, engine);
    Setting setting{name,
                    {random_shares(std::lround(distance.levels()), engine),
                     one_of({2U, 2U, 2U, 3U, 3U, 4U, 6U, 10U}, engine),
                     one_of({0.1, 0.2, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95}, engine),
                     one_of({Errors::guess, Errors::near_miss, Errors::biased_rater, Errors::hard_subjects}, engine)},
                    one_of<std::size_t>({20, 20, 30, 50, 100, 200}, engine),
                    distance};
    Population& population = setting.population;
    if (variation == Variation::gaps || (variation > Variation::rated_once && engine() % 3 == 0)) {
        population.missing = one_of({0.1, 0.25, 0.4}, engine);
    }
    if (variation == Variation::rated_once) {
        population.rated_once = one_of({1, 4}, engine);
    } else if (variation == Variation::many_raters) {
        population.raters = one_of({20U, 20U, 50U, 100U}, engine);
        population.missing *= 2.25;
    } else if (variation == Variation::few_subjects) {
        setting.subjects = one_of({10, 15}, engine);
    } else if (variation == Variation::fewest_subjects) {
        setting.subjects = one_of({5, 7, 9}, engine);
        population.missing = 0;
    }
    return setting;
}

/// Normal measurements whose ICC and interval alpha are `reliability`. Each rating is a category of its own.
struct Measurements {
    Sample sample;
    std::vector<double> scores;

    Measurements(std::size_t subjects, std::uint32_t raters, double reliability, RandomEngine& of_subjects,
                 RandomEngine& of_errors)
        : sample(subjects * raters, raters) {
        boost::random::normal_distribution<double> normal;
        for (std::size_t i = 0; i < subjects; ++i) {
            const double truth = std::sqrt(reliability) * normal(of_subjects);
            for (std::uint32_t g = 0; g < raters; ++g) {
                sample.add({static_cast<std::uint32_t>(scores.size()), g});
                scores.push_back(truth + std::sqrt(1 - reliability) * normal(of_errors));
            }
            sample.end_row();
        }
        // Ranks follow the order of the categories.
        const std::vector<double> drawn = scores;
        std::ranges::sort(scores);
        std::vector<std::uint32_t> places;
        for (const double score : drawn) {
            places.push_back(std::ranges::lower_bound(scores, score) - scores.begin());
        }
        sample.recode(places, scores.size());
    }

    [[nodiscard]] Method method(Coefficient coefficient) const {
        const Metric metric = coefficient == Coefficient::alpha ? Metric::quadratic : Metric::nominal;
        return {coefficient, Distance::on_scores(metric, scores), {}, scores};
    }
};

} // namespace agreement::testing
