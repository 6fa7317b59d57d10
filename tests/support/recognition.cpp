#include "tests/support/recognition.hpp"

#include "tests/support/studies.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace agreement::testing {
namespace {

struct Trial {
    std::string layout;
    DrawnStudy study;
    Rows range;
    std::string function;
    std::string options;
    bool is_clean = true;
};

/// Whether the range holds subject numbers or a numeric header that no word or empty corner marks as such.
bool has_unmarked_numbers(const Trial& trial, Edges edges) {
    if (trial.layout != "counts" && !trial.layout.starts_with("ratings")) {
        return false;
    }
    const auto is_number = [](const Value& value) { return std::holds_alternative<double>(value); };
    const bool is_marked = edges.header && trial.range[0][0] != Value(unknown_heading);
    return edges.names ? is_number(trial.range[1][0]) && !is_marked : edges.header && is_number(trial.range[0][0]);
}

Trial draw_trial(Dice& dice) {
    Trial trial;
    trial.layout = dice.pick(std::array{"ratings", "ratings", "ratings", "counts", "table", "long"});
    const bool is_tallied = trial.layout == "counts" || trial.layout == "table";
    Design design;
    design.kind = static_cast<Ratings>(dice.between(0, is_tallied ? 2 : 3));
    design.subjects = dice.chance(0.4) ? dice.between(5, 10) : dice.between(11, dice.chance(0.7) ? 40 : 400);
    design.raters = trial.layout == "table" || dice.chance(0.35) ? 2 : dice.between(3, 8);
    design.missing = trial.layout != "table" && dice.chance(0.3) ? 0.15 : 0;
    trial.study = draw_study(dice, design);
    if (dice.chance(0.2)) {
        std::ranges::sort(trial.study.ratings);
    }
    const Edges edges{dice.chance(0.5), dice.chance(0.5)};
    trial.function = design.kind == Ratings::measurements ? "ICC" : "FLEISSKAPPA.RAW";
    if (trial.layout == "ratings") {
        trial.range = as_ratings(dice, trial.study, edges);
        trial.layout += design.kind == Ratings::measurements ? ", measurements"
                        : design.kind == Ratings::codes      ? ", numeric codes"
                                                             : ", words and letters";
    } else if (trial.layout == "counts") {
        trial.range = as_counts(dice, trial.study, edges);
        trial.function = "FLEISSKAPPA";
        trial.options = design.missing > 0 ? R"(;"incomplete";"use")" : "";
    } else if (trial.layout == "table") {
        trial.range = as_table(dice, trial.study, {edges.header, edges.header});
        trial.function = "COHENKAPPA";
    } else {
        trial.range = as_long(dice, trial.study, edges.header);
        trial.options = R"(;"layout";"long")";
    }
    trial.is_clean = !has_unmarked_numbers(trial, edges);
    return trial;
}

} // namespace

std::map<std::string, RecognitionTally> measure_recognition(std::size_t ranges, std::uint64_t seed) {
    Dice dice(seed);
    std::map<std::string, RecognitionTally> tallies;
    while (tallies["clean"].ranges + tallies["unmarked"].ranges < ranges) {
        const Trial trial = draw_trial(dice);
        Workbook workbook(trial.range);
        workbook.set("plain", as_long(dice, trial.study));
        const auto as_read = [&](const std::string& result) {
            return trial.function + "(data;;\"" + result + '"' + trial.options + ")";
        };
        const auto truth = [&](const std::string& result) {
            return workbook.number(trial.function + "(plain;;\"" + result +
                                   R"(";"layout";"long";"header";FALSE;"missing";""))");
        };
        const double value = truth("value");
        if (std::isnan(value)) {
            continue;
        }
        const bool is_right =
            std::abs(workbook.number(as_read("value")) - value) < 1e-9 && workbook.number(as_read("n")) == truth("n");
        const bool is_refused = !is_right && workbook.shown(as_read("value")) == "#VALUE!";
        const std::string size = trial.study.ratings.size() <= 10 ? "5 to 10 subjects" : "11 to 400 subjects";
        const std::string group = trial.is_clean ? "clean" : "unmarked";
        for (const std::string& kind : {group, (group + ": ").append(trial.layout), (group + ", ").append(size)}) {
            RecognitionTally& tally = tallies[kind];
            ++tally.ranges;
            if (!is_right) {
                (is_refused ? tally.refused : tally.misread)
                    .push_back(as_read("value") + '\t' + to_string(trial.range) + '\t' +
                               workbook.shown(as_read("check")));
            }
        }
    }
    return tallies;
}

} // namespace agreement::testing
