// Whether AGREEMENT.COMPARE, the test of equal groups and AGREEMENT.SAMPLESIZE keep their promises.
//
//   bench_planning [SEED [SAMPLES [comparisons | plans]]]
//
// Prints the tables of docs/intervals.md, and on standard error each setting with over 7.5% false alarms.

#include "core/inference/comparison.hpp"
#include "core/inference/sample_size.hpp"
#include "tests/bench/designs.hpp"

#include <cstdio>
#include <deque>
#include <numbers>
#include <string>

using namespace agreement;
using namespace agreement::testing;

namespace {

/// A coefficient and the raters that it is tried on. Measurements are normal, and no rater leans.
struct Scenario {
    const char* name;
    Coefficient coefficient;
    std::uint32_t raters;
    std::vector<double> shares; ///< none for measurements
    Metric metric = Metric::nominal;
    double missing = 0;

    [[nodiscard]] Method method() const { return method_of(coefficient, shares.size(), metric); }
    [[nodiscard]] double truth(double reliability) const {
        if (coefficient == Coefficient::kendall) {
            // W follows from the mean rank correlation, and that of normal scores from their correlation.
            return (1 + (raters - 1) * 6 / std::numbers::pi * std::asin(reliability / 2)) / raters;
        }
        return shares.empty() ? reliability : Population{shares, raters, reliability}.truth(method());
    }
};

/// One simulated study. The same `subject_seed` gives the same subjects.
class Trial {
public:
    Trial(const Scenario& scenario, double reliability, std::size_t subjects, std::uint64_t subject_seed,
          RandomEngine& engine, const IntervalChoice& choice) {
        RandomEngine of_subjects(subject_seed);
        if (!scenario.shares.empty()) {
            const Sampler sampler({scenario.shares, scenario.raters, reliability, Errors::guess, scenario.missing});
            const Sample all = sampler.rate(sampler.draw_subjects(subjects, of_subjects), engine);
            subjects_ = usable_rows(all, scenario.method());
            sample_ = select_rows(all, subjects_);
            fit_.emplace(sample_, scenario.method(), choice);
            return;
        }
        measured_.emplace(subjects, scenario.raters, reliability, of_subjects, engine);
        const Method method = measured_->method(scenario.coefficient);
        subjects_ = usable_rows(measured_->sample, method);
        fit_.emplace(measured_->sample, method, choice);
    }

    [[nodiscard]] ComparedFit study(bool paired) const {
        return {&*fit_, paired ? subjects_ : std::vector<std::uint32_t>()};
    }

private:
    Sample sample_;
    std::optional<Measurements> measured_;
    std::vector<std::uint32_t> subjects_;
    std::optional<Fit> fit_;
};

struct Arm {
    double reliability;
    std::size_t subjects;
};

class Simulation {
public:
    Simulation(std::uint64_t seed, std::size_t samples) : engine_(seed), samples_(samples) {}

    /// The mean of `figure` over sets of studies, leaving out where it is NaN. NaN if that is so for most.
    template <class Figure>
    double mean(const Scenario& scenario, const std::vector<Arm>& arms, bool paired, Figure figure,
                const IntervalChoice& choice = {}) {
        double sum = 0;
        std::size_t defined = 0;
        for (std::size_t s = 0; s < samples_; ++s) {
            const std::uint64_t shared_seed = engine_();
            std::deque<Trial> trials;
            std::vector<ComparedFit> studies;
            for (const Arm& arm : arms) {
                trials.emplace_back(scenario, arm.reliability, arm.subjects, paired ? shared_seed : engine_(), engine_,
                                    choice);
                studies.push_back(trials.back().study(paired));
            }
            if (const double found = figure(studies); !std::isnan(found)) {
                sum += found;
                ++defined;
            }
        }
        return 2 * defined < samples_ ? undefined : sum / static_cast<double>(defined);
    }

private:
    RandomEngine engine_;
    std::size_t samples_;
};

double percent_if(bool happened, double figure) {
    return std::isnan(figure) ? undefined : happened ? 100 : 0;
}

double finds_difference(const std::vector<ComparedFit>& studies) {
    const double p = equality_test(studies).p;
    return percent_if(p < 0.05, p);
}

/// The range of a figure over settings.
struct Extremes {
    double lowest = undefined;
    double highest = undefined;

    void add(double figure) {
        lowest = std::fmin(lowest, figure);
        highest = std::fmax(highest, figure);
    }
};

/// Of the false alarms among so many equal groups. Prints each setting where the default raises too many.
Extremes false_alarms(Simulation& simulation, const Scenario& scenario, std::size_t groups,
                      const IntervalChoice& choice) {
    constexpr double too_many = 7.5;
    Extremes alarms;
    for (const double reliability : {0.3, 0.6, 0.9}) {
        // In the last design one group is larger than the others.
        for (const auto& [first, others] :
             {std::pair<std::size_t, std::size_t>(5, 5), {10, 10}, {20, 20}, {50, 50}, {200, 200}, {100, 15}}) {
            std::vector<Arm> arms(groups, {reliability, others});
            arms.front().subjects = first;
            for (const bool paired : {false, true}) {
                const double found = simulation.mean(scenario, arms, paired, finds_difference, choice);
                alarms.add(found);
                if (found > too_many && !choice.method) {
                    fmt::print(stderr, "{:.1f}% {}: {} groups of {} and {} at {}, paired {}\n", found, scenario.name,
                               groups, first, others, reliability, paired);
                }
            }
        }
    }
    return alarms;
}

void print_comparisons(Simulation& simulation, const std::vector<Scenario>& scenarios) {
    std::puts("| Coefficient | Published, four groups: most false alarms | Default: two groups | four | ten | Lowest "
              "coverage | Power: published | default |");
    const IntervalChoice published{IntervalMethod::asymptotic};
    for (const Scenario& scenario : scenarios) {
        fmt::print("| {} | {:.1f} |", scenario.name, false_alarms(simulation, scenario, 4, published).highest);
        for (const std::size_t groups : {2, 4, 10}) {
            fmt::print(" {:.1f} |", false_alarms(simulation, scenario, groups, {}).highest);
        }
        const auto covers = [gap = scenario.truth(0.8) - scenario.truth(0.5)](const auto& two) {
            const Interval limits = difference(two[0], two[1], 0).interval;
            return percent_if(limits.lower <= gap && gap <= limits.upper, limits.lower);
        };
        Extremes coverage;
        for (const std::size_t subjects : {10, 20, 50, 200}) {
            for (const bool paired : {false, true}) {
                coverage.add(simulation.mean(scenario, {{0.8, subjects}, {0.5, subjects}}, paired, covers));
            }
        }
        const std::vector<Arm> unequal{{0.8, 50}, {0.5, 50}};
        const double published_power = simulation.mean(scenario, unequal, false, finds_difference, published);
        fmt::print(" {:.1f} | {:.0f} | {:.0f} |\n", coverage.lowest, published_power,
                   simulation.mean(scenario, unequal, false, finds_difference));
    }
}

void print_plans(Simulation& simulation, const std::vector<Scenario>& scenarios) {
    std::puts("\nEach cell: achieved (subjects).\n\n| Coefficient | Half-width .1 at .6 | Half-width .15 at .8 | Power "
              "80: .3 against 0 "
              "| Power 80: .6 against .4 | Power 90: .85 against .6 |");
    for (const Scenario& scenario : scenarios) {
        const bool icc = scenario.coefficient == Coefficient::icc;
        const auto print_width = [&](double expected, double half_width) {
            const double subjects = (icc ? subjects_for_icc_width : subjects_for_kappa_width)(
                {expected, scenario.raters, 0.95, scenario.shares}, half_width);
            const auto achieved = [](const auto& one) {
                const Interval limits = *one[0].fit->interval();
                return (limits.upper - limits.lower) / 2;
            };
            std::printf(" %.3f (%.0f) |",
                        simulation.mean(scenario, {{expected, static_cast<std::size_t>(subjects)}}, false, achieved),
                        subjects);
        };
        const auto print_power = [&](double expected, double null, double power) {
            const double subjects = (icc ? subjects_for_icc_power : subjects_for_kappa_power)(
                {expected, scenario.raters, 0.95, scenario.shares}, null, power);
            // A study whose test is undefined has not rejected.
            const auto achieved = [null](const auto& one) { return one[0].fit->test(null).p < 0.05 ? 100.0 : 0.0; };
            std::printf(" %.1f (%.0f) |",
                        simulation.mean(scenario, {{expected, static_cast<std::size_t>(subjects)}}, false, achieved),
                        subjects);
        };
        std::printf("| %s |", scenario.name);
        print_width(0.6, 0.1);
        print_width(0.8, 0.15);
        print_power(0.3, 0, 0.8);
        print_power(0.6, 0.4, 0.8);
        print_power(0.85, 0.6, 0.9);
        std::puts("");
    }
}

} // namespace

int main(int count, char** arguments) {
    const std::uint64_t seed = count > 1 ? std::stoul(arguments[1]) : 2028;
    const std::size_t samples = count > 2 ? std::stoul(arguments[2]) : 2000;
    const std::string only = count > 3 ? arguments[3] : "";
    // A plan is one study, so it can be simulated more often.
    Simulation of_plans(seed, 4 * samples);
    Simulation of_comparisons(seed, samples);
    const Scenario even{"Cohen, 50/50", Coefficient::cohen, 2, {0.5, 0.5}};
    const Scenario uneven{"Cohen, 90/10", Coefficient::cohen, 2, {0.9, 0.1}};
    const Scenario panel{"Fleiss, 4 raters, 50/30/20", Coefficient::fleiss, 4, {0.5, 0.3, 0.2}};
    const Scenario icc{"ICC(2,1), 3 raters", Coefficient::icc, 3};
    if (only != "plans") {
        print_comparisons(
            of_comparisons,
            {even,
             uneven,
             panel,
             {"Gwet, 3 raters, 80/20", Coefficient::gwet, 3, {0.8, 0.2}},
             {"Interval alpha, 3 raters", Coefficient::alpha, 3, {0.1, 0.2, 0.4, 0.2, 0.1}, Metric::quadratic},
             {"Percent, 2 raters, 50/50", Coefficient::percent, 2, {0.5, 0.5}},
             {"Light, 3 raters, 25% missing", Coefficient::light, 3, {0.5, 0.3, 0.2}, Metric::nominal, 0.25},
             {"Fleiss, 6 raters, 90/10, 40% missing", Coefficient::fleiss, 6, {0.9, 0.1}, Metric::nominal, 0.4},
             {"Interval alpha, 3 raters who measure", Coefficient::alpha, 3},
             icc,
             {"Lin's CCC", Coefficient::lin, 2},
             {"Kendall's W, 3 raters", Coefficient::kendall, 3}});
    }
    if (only == "comparisons") {
        return 0;
    }
    print_plans(of_plans, {even,
                           uneven,
                           panel,
                           {"Cohen, 4 equal categories", Coefficient::cohen, 2, {0.25, 0.25, 0.25, 0.25}},
                           {"Fleiss, 3 raters, 90/10", Coefficient::fleiss, 3, {0.9, 0.1}},
                           {"Fleiss, 6 raters, 50/50", Coefficient::fleiss, 6, {0.5, 0.5}},
                           {"Fleiss, 10 raters, 80/20", Coefficient::fleiss, 10, {0.8, 0.2}},
                           {"ICC(2,1), 2 raters", Coefficient::icc, 2},
                           icc,
                           {"ICC(2,1), 6 raters", Coefficient::icc, 6}});
}
