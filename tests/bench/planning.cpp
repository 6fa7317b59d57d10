// Whether AGREEMENT.COMPARE, the test of equal groups and AGREEMENT.SAMPLESIZE keep their promises.
//
//   bench_planning [SEED [SAMPLES]]
//
// Prints the tables of docs/intervals.md.

#include "core/inference/comparison.hpp"
#include "core/inference/sample_size.hpp"
#include "tests/core/samples.hpp"

#include <boost/random/normal_distribution.hpp>

#include <cstdio>
#include <deque>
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

    [[nodiscard]] Method method() const { return method_of(coefficient, shares.size(), metric); }
    [[nodiscard]] double truth(double reliability) const {
        return shares.empty() ? reliability : Population{shares, raters, reliability}.truth(method());
    }
};

/// One simulated study. The same `subject_seed` gives the same subjects.
class Trial {
public:
    Trial(const Scenario& scenario, double reliability, std::size_t subjects, std::uint64_t subject_seed,
          RandomEngine& engine) {
        RandomEngine of_subjects(subject_seed);
        if (!scenario.shares.empty()) {
            const Sampler sampler({scenario.shares, scenario.raters, reliability});
            sample_ = sampler.rate(sampler.draw_subjects(subjects, of_subjects), engine);
            fit_.emplace(sample_, scenario.method());
            return;
        }
        boost::random::normal_distribution<double> normal;
        sample_ = Sample(subjects * scenario.raters, scenario.raters);
        for (std::size_t i = 0; i < subjects; ++i) {
            const double truth = std::sqrt(reliability) * normal(of_subjects);
            for (std::uint32_t g = 0; g < scenario.raters; ++g) {
                sample_.add({static_cast<std::uint32_t>(scores_.size()), g});
                scores_.push_back(truth + std::sqrt(1 - reliability) * normal(engine));
            }
            sample_.end_row();
        }
        fit_.emplace(sample_, Method{scenario.coefficient, {}, {}, scores_});
    }

    [[nodiscard]] const Fit& fit() const { return *fit_; }
    [[nodiscard]] Study study(bool paired) const {
        Study study{&fit(), std::vector<std::uint32_t>(paired ? sample_.rows() : 0)};
        std::iota(study.subjects.begin(), study.subjects.end(), 0U);
        return study;
    }

private:
    Sample sample_;
    std::vector<double> scores_;
    std::optional<Fit> fit_;
};

class Simulation {
public:
    Simulation(std::uint64_t seed, std::size_t samples) : engine_(seed), samples_(samples) {}

    /// The mean of `figure` over sets of studies with these reliabilities, leaving out where it is NaN.
    template <class Figure>
    double mean(const Scenario& scenario, const std::vector<double>& reliabilities, std::size_t subjects, bool paired,
                Figure figure) {
        double sum = 0;
        double defined = 0;
        for (std::size_t s = 0; s < samples_; ++s) {
            const std::uint64_t shared_seed = engine_();
            std::deque<Trial> trials;
            std::vector<Study> studies;
            for (const double reliability : reliabilities) {
                trials.emplace_back(scenario, reliability, subjects, paired ? shared_seed : engine_(), engine_);
                studies.push_back(trials.back().study(paired));
            }
            if (const double found = figure(studies); !std::isnan(found)) {
                sum += found;
                ++defined;
            }
        }
        return sum / defined;
    }

private:
    RandomEngine engine_;
    std::size_t samples_;
};

double percent_if(bool happened, double figure) {
    return std::isnan(figure) ? undefined : happened ? 100 : 0;
}

double rejects(const Test& test) {
    return percent_if(test.p < 0.05, test.p);
}

void print_comparisons(Simulation& simulation, const std::vector<Scenario>& scenarios) {
    std::puts("Each cell: independent / paired.\n\n| Coefficient | Subjects | False alarms | Coverage | Adjusted: "
              "false alarms | Adjusted: coverage | Four groups: false alarms |");
    for (const Scenario& scenario : scenarios) {
        const double gap = scenario.truth(0.8) - scenario.truth(0.5);
        const auto differs = [](const auto& two) { return rejects(difference(two[0], two[1], 0.95, 0).test); };
        const auto covers = [gap](const auto& two) {
            const Interval limits = difference(two[0], two[1], 0.95, 0).interval;
            return percent_if(limits.lower <= gap && gap <= limits.upper, limits.lower);
        };
        const auto adjusted_holds = [](const auto& two, double truth) {
            const double correlation = difference(two[0], two[1], 0.95, 0).correlation;
            const Interval limits =
                adjusted_difference(*two[0].fit, *two[1].fit, correlation, 0.95).value_or(Interval{});
            return percent_if(limits.lower <= truth && truth <= limits.upper, limits.lower);
        };
        const auto unequal = [](const auto& groups) { return rejects(equality_test(groups)); };
        for (const std::size_t subjects : {20, 50, 200}) {
            const auto print = [&](const std::vector<double>& reliabilities, auto figure) {
                const double independent = simulation.mean(scenario, reliabilities, subjects, false, figure);
                const double paired = simulation.mean(scenario, reliabilities, subjects, true, figure);
                std::isnan(paired) ? std::printf(" |") : std::printf(" %.1f / %.1f |", independent, paired);
            };
            std::printf("| %s | %zu |", scenario.name, subjects);
            print({0.6, 0.6}, differs);
            print({0.8, 0.5}, covers);
            print({0.6, 0.6}, [&](const auto& two) { return 100 - adjusted_holds(two, 0); });
            print({0.8, 0.5}, [&](const auto& two) { return adjusted_holds(two, gap); });
            print({0.6, 0.6, 0.6, 0.6}, unequal);
            std::puts("");
        }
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
                const Interval limits = *one[0].fit->interval({});
                return (limits.upper - limits.lower) / 2;
            };
            std::printf(" %.3f (%.0f) |", simulation.mean(scenario, {expected}, std::lround(subjects), false, achieved),
                        subjects);
        };
        const auto print_power = [&](double expected, double null, double power) {
            const double subjects = (icc ? subjects_for_icc_power : subjects_for_kappa_power)(
                {expected, scenario.raters, 0.95, scenario.shares}, null, power);
            // A study whose test is undefined has not rejected.
            const auto achieved = [null](const auto& one) { return one[0].fit->test(null).p < 0.05 ? 100.0 : 0.0; };
            std::printf(" %.1f (%.0f) |", simulation.mean(scenario, {expected}, std::lround(subjects), false, achieved),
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
    Simulation simulation(count > 1 ? std::stoul(arguments[1]) : 2, count > 2 ? std::stoul(arguments[2]) : 2000);
    const Scenario even{"Cohen, 50/50", Coefficient::cohen, 2, {0.5, 0.5}};
    const Scenario uneven{"Cohen, 90/10", Coefficient::cohen, 2, {0.9, 0.1}};
    const Scenario panel{"Fleiss, 4 raters, 50/30/20", Coefficient::fleiss, 4, {0.5, 0.3, 0.2}};
    const Scenario icc{"ICC(2,1), 3 raters", Coefficient::icc, 3};
    print_comparisons(
        simulation, {even,
                     uneven,
                     panel,
                     {"Gwet, 3 raters, 80/20", Coefficient::gwet, 3, {0.8, 0.2}},
                     {"Interval alpha, 3 raters", Coefficient::alpha, 3, {0.1, 0.2, 0.4, 0.2, 0.1}, Metric::quadratic},
                     icc});
    print_plans(simulation, {even,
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
