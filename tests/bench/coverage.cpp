// How often the published and the adjusted 95% interval hold the true coefficient.
//
//   bench_coverage [SEED [SETTINGS [SAMPLES]]]
//
// Prints the table of docs/intervals.md, and on standard error each setting where the adjusted interval is under 90%.

#include "core/inference/fit.hpp"
#include "core/ratings/reshape.hpp"
#include "tests/core/population.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <string>

using namespace agreement;
using namespace agreement::testing;

namespace {

struct Setting {
    Population population;
    std::size_t subjects = 0;
    Metric metric = Metric::nominal;
};

template <class Value>
Value one_of(std::initializer_list<Value> values, RandomEngine& engine) {
    return std::data(values)[engine() % values.size()];
}

/// Equal, falling by a third from one category to the next, or with 75% or 90% in the first.
std::vector<double> random_shares(std::size_t categories, RandomEngine& engine) {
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

Setting random_setting(bool weighted, bool missing, RandomEngine& engine) {
    const std::size_t categories =
        weighted ? one_of({3, 3, 4, 5, 5, 7}, engine) : one_of({2, 2, 2, 3, 3, 4, 5, 7, 10, 20}, engine);
    return {{random_shares(categories, engine), one_of({2U, 2U, 2U, 3U, 3U, 4U, 6U, 10U}, engine),
             one_of({0.1, 0.2, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95}, engine),
             one_of({Errors::guess, Errors::near_miss, Errors::biased_rater, Errors::hard_subjects}, engine),
             missing ? one_of({0.1, 0.25, 0.4}, engine) : 0},
            one_of<std::size_t>({20, 20, 30, 50, 100, 200}, engine),
            weighted ? one_of({Metric::linear, Metric::linear, Metric::quadratic, Metric::quadratic, Metric::quadratic,
                               Metric::ordinal, Metric::radical, Metric::ratio, Metric::circular, Metric::bipolar},
                              engine)
                     : Metric::nominal};
}

/// Past the sizes that the method is meant for: fewer subjects, or more raters, all or few of whom rate each subject.
Setting stretched(Setting setting, RandomEngine& engine) {
    if (engine() % 2 == 0) {
        setting.subjects = one_of({10, 15}, engine);
    } else {
        setting.population.raters = one_of({20U, 50U}, engine);
        setting.population.missing *= 2.25;
    }
    return setting;
}

struct Count {
    double samples = 0;
    double covered = 0;
    double width = 0;

    /// An undefined interval, or one of zero width, is a miss.
    void add(Interval interval, double truth) {
        ++samples;
        covered += interval.lower <= truth && truth <= interval.upper && interval.lower < interval.upper ? 1 : 0;
        width += std::isnan(interval.lower) ? 0 : interval.upper - interval.lower;
    }
    [[nodiscard]] double percent() const { return 100 * covered / samples; }
};

struct Trial {
    std::string name;
    Method method;
    double truth = 0;
    Count published;
    Count adjusted;
};

std::vector<Trial> trials_of(const Setting& setting) {
    const std::vector<double> scores = even_scores(setting.population.shares.size());
    std::vector<Trial> trials;
    const auto add = [&](const char* name, Coefficient coefficient, Metric metric) {
        const Method method{coefficient, Distance::on_scores(metric, scores)};
        trials.push_back({name, method, setting.population.truth(method)});
    };
    if (setting.population.raters == 2) {
        add("Cohen", Coefficient::cohen, setting.metric);
    }
    add("Fleiss", Coefficient::fleiss, setting.metric);
    add("Conger", Coefficient::conger, setting.metric);
    add("Gwet", Coefficient::gwet, setting.metric);
    add("Brennan", Coefficient::brennan, setting.metric);
    add("Alpha", Coefficient::alpha, setting.metric == Metric::ordinal ? Metric::midrank : setting.metric);
    return trials;
}

std::vector<Trial> simulate(const Setting& setting, std::size_t samples, RandomEngine& engine) {
    std::vector<Trial> trials = trials_of(setting);
    const Sampler sampler(setting.population);
    for (std::size_t s = 0; s < samples; ++s) {
        const Sample known = distinct(sampler.draw(setting.subjects, engine));
        const Sample counts = distinct(pooled(known));
        for (Trial& trial : trials) {
            const Sample& all = needs_known_raters(trial.method.coefficient) ? known : counts;
            const Sample sample = select_rows(all, usable_rows(all, trial.method));
            const Fit fit(sample, trial.method);
            const std::optional<Interval> adjusted = fit.interval({IntervalMethod::adjusted});
            if (adjusted && !std::isnan(fit.value())) {
                trial.adjusted.add(*adjusted, trial.truth);
                trial.published.add(*fit.interval({}), trial.truth);
            }
        }
    }
    // A setting counts if the product offers the interval for most of its samples.
    std::erase_if(trials, [&](const Trial& trial) { return 2 * trial.adjusted.samples < samples; });
    return trials;
}

void print_columns(const std::vector<Trial>& trials, Count Trial::*kind) {
    std::vector<double> percents;
    double distance = 0;
    double width = 0;
    for (const Trial& trial : trials) {
        percents.push_back((trial.*kind).percent());
        distance += std::abs(percents.back() - 95) / trials.size();
        width += (trial.*kind).width / (trial.*kind).samples / trials.size();
    }
    std::printf(" %.1f | %.1f | %.1f | %td | %.2f |", std::reduce(percents.begin(), percents.end()) / trials.size(),
                distance, std::ranges::min(percents), std::ranges::count_if(percents, [](double p) { return p < 90; }),
                width);
}

void report_miss(const Setting& setting, const Trial& trial) {
    const Population& p = setting.population;
    std::fprintf(stderr,
                 "%.1f%% %s metric %d: n %zu, raters %u, categories %zu, first share %.2f, errors %d, "
                 "missing %.2f, truth %.3f\n",
                 trial.adjusted.percent(), trial.name.c_str(), static_cast<int>(setting.metric), setting.subjects,
                 p.raters, p.shares.size(), p.shares.front(), static_cast<int>(p.errors), p.missing, trial.truth);
}

} // namespace

int main(int count, char** arguments) {
    const auto argument = [&](int i, std::size_t otherwise) {
        return i < count ? std::stoul(arguments[i]) : otherwise;
    };
    RandomEngine designs(argument(1, 5));
    std::map<std::string, std::vector<Trial>> rows;
    for (std::size_t s = 0; s < argument(2, 400); ++s) {
        const bool weighted = s % 4 >= 2;
        const bool missing = s % 2 == 1;
        const bool is_stretched = s % 5 == 4;
        Setting setting = random_setting(weighted, missing, designs);
        setting = is_stretched ? stretched(setting, designs) : setting;
        const std::string kind = std::string(weighted ? "weighted" : "unweighted") + (missing ? ", gaps" : "");
        RandomEngine engine(designs());
        for (const Trial& trial : simulate(setting, argument(3, 1000), engine)) {
            rows[is_stretched
                     ? std::string(setting.subjects < 20 ? "with 10 or 15 subjects" : "with 20 or 50 raters") + " | all"
                     : kind + " | " + trial.name]
                .push_back(trial);
            if (trial.adjusted.percent() < 90) {
                report_miss(setting, trial);
            }
        }
    }
    std::puts("| Data | Coefficient | Settings | Published: mean | off | lowest | under 90 | width "
              "| Adjusted: mean | off | lowest | under 90 | width |");
    for (const auto& [name, trials] : rows) {
        std::printf("| %s | %zu |", name.c_str(), trials.size());
        print_columns(trials, &Trial::published);
        print_columns(trials, &Trial::adjusted);
        std::puts("");
    }
}
