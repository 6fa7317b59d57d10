// How often the published and the default 95% interval hold the true coefficient.
//
//   bench_coverage [SEED [SETTINGS [SAMPLES]]]
//
// Prints the table of docs/intervals.md, and on standard error each setting where the default is under 90%.

#include "core/inference/fit.hpp"
#include "tests/bench/designs.hpp"

#include <algorithm>
#include <cstdio>
#include <string>

using namespace agreement;
using namespace agreement::testing;

namespace {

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
    Count by_default;

    void add(const Sample& sample, const Method& on_sample) {
        const Fit fit(sample, on_sample);
        if (!std::isnan(fit.value()) && fit.interval()) {
            by_default.add(*fit.interval(), truth);
            published.add(*Fit(sample, on_sample, {IntervalMethod::asymptotic}).interval(), truth);
        }
    }
};

std::vector<Trial> trials_of(const Setting& setting) {
    std::vector<Trial> trials;
    const auto add = [&](const char* name, Coefficient coefficient) {
        const Method method = setting.method(coefficient);
        trials.push_back({name, method, setting.population.truth(method)});
    };
    constexpr std::uint32_t most_raters_by_pair = 20;
    if (setting.population.raters == 2) {
        add("Cohen", Coefficient::cohen);
    } else if (setting.population.raters <= most_raters_by_pair) {
        add("Light", Coefficient::light);
    }
    add("Fleiss", Coefficient::fleiss);
    add("Conger", Coefficient::conger);
    add("Gwet", Coefficient::gwet);
    add("Brennan", Coefficient::brennan);
    add("Percent", Coefficient::percent);
    add("Alpha", Coefficient::alpha);
    return trials;
}

std::vector<Trial> simulate(const Setting& setting, std::size_t samples, RandomEngine& engine) {
    std::vector<Trial> trials = trials_of(setting);
    const Sampler sampler(setting.population);
    for (std::size_t s = 0; s < samples; ++s) {
        const Sample known = distinct(sampler.draw(setting.subjects, engine));
        const Sample counts = distinct(pooled(known));
        for (Trial& trial : trials) {
            trial.add(usable(traits_of(trial.method.coefficient).needs_known_raters ? known : counts, trial.method),
                      trial.method);
        }
    }
    // A setting counts if most of its samples have the coefficient, and enough subjects for an interval.
    std::erase_if(trials, [&](const Trial& trial) { return 2 * trial.by_default.samples < samples; });
    return trials;
}

std::vector<Trial> simulate_measurements(std::size_t samples, RandomEngine& engine) {
    std::vector<Trial> trials;
    for (const std::size_t subjects : {10, 20, 50, 200}) {
        for (const std::uint32_t raters : {2, 3, 6}) {
            for (const double reliability : {0.2, 0.6, 0.95}) {
                Trial& trial = trials.emplace_back(Trial{"Alpha", {}, reliability});
                for (std::size_t s = 0; s < samples; ++s) {
                    const Measurements measured(subjects, raters, reliability, engine, engine);
                    trial.add(measured.sample, measured.method(Coefficient::alpha));
                }
            }
        }
    }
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
    fmt::print(" {:.1f} | {:.1f} | {:.1f} | {} | {:.2f} |",
               std::reduce(percents.begin(), percents.end()) / trials.size(), distance, std::ranges::min(percents),
               std::ranges::count_if(percents, [](double p) { return p < 90; }), width);
}

void print_row(const std::string& name, const std::vector<Trial>& trials) {
    if (!trials.empty()) {
        fmt::print("| {} | {} |", name, trials.size());
        print_columns(trials, &Trial::published);
        print_columns(trials, &Trial::by_default);
        fmt::print("\n");
    }
}

} // namespace

int main(int count, char** arguments) {
    const auto argument = [&](int i, std::size_t otherwise) {
        return i < count ? std::stoul(arguments[i]) : otherwise;
    };
    RandomEngine designs(argument(1, 2029));
    const std::size_t samples = argument(3, 1000);
    std::array<std::vector<Trial>, variations.size()> rows;
    std::vector<Trial> from_ten;
    for (std::size_t s = 0; s < argument(2, 450); ++s) {
        const Setting setting = random_setting(s, designs);
        RandomEngine engine(designs());
        for (const Trial& trial : simulate(setting, samples, engine)) {
            rows.at(s % rows.size()).push_back(trial);
            from_ten.insert(from_ten.end(), setting.subjects >= 10 ? 1 : 0, trial);
            if (trial.by_default.percent() < 90) {
                fmt::print(stderr, "{:.1f}% of {} {}, truth {:.3f}. {}\n", trial.by_default.percent(),
                           trial.by_default.samples, trial.name, trial.truth, setting.described());
            }
        }
    }
    std::puts("| Data | Results | Published: mean | off | lowest | under 90 | width "
              "| Default: mean | off | lowest | under 90 | width |");
    for (std::size_t v = 0; v < rows.size(); ++v) {
        print_row(variations.at(v).second, rows.at(v));
    }
    print_row("All of these, from 10 subjects", from_ten);
    print_row("Interval alpha on measurements", simulate_measurements(samples, designs));
}
