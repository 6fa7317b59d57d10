// Recalculation in a real Calc, against Calc's own hand-over, hand-written formulas and other programs.
// Usage: bench_calc [SECTION...]

#include "tests/bench/loaded_data.hpp"

#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/sheet/XCellSeries.hpp>
#include <com/sun/star/sheet/XSpreadsheetView.hpp>

#include <cstdio>
#include <fstream>
#include <functional>
#include <sstream>

using namespace agreement;
using namespace agreement::bench;

namespace {

constexpr double smallest_measurable = 0.05;

void print_against_floor(const calc::Office& office, const std::vector<Workload>& workloads) {
    fmt::print("| Data | Formula | ms | Floor, ms | Ratio |\n|---|---|--:|--:|--:|\n");
    for (const Workload& workload : workloads) {
        const LoadedData loaded(office, workload.shape);
        for (const std::string& formula : workload.formulas) {
            const std::vector<double> times = loaded.milliseconds({formula, LoadedData::floor_of(formula)});
            fmt::print("| {} | `{}` | {:.2f} | {:.2f} | {} |\n", workload.shape.name(), formula, times[0], times[1],
                       times[1] < smallest_measurable ? "" : fmt::format("{:.2f}", times[0] / times[1]));
            std::fflush(stdout);
        }
    }
}

struct Rival {
    std::string name;
    double milliseconds = 0;
    double result = 0;
};

Rival run_peer(const std::string& name, const std::string& job, const LoadedData& loaded) {
    const calc::TemporaryFolder folder;
    std::ofstream(folder.path() / "data.csv")
        << boost::replace_all_copy(testing::to_string(loaded.rows()), "|", "\n") << '\n';
    const bool in_r = name == "psych";
    // Debian's modules belong to Debian's Python, whatever else is on the path.
    calc::run_process({{in_r ? "Rscript" : "/usr/bin/python3",
                        std::string(AGREEMENT_SOURCE_DIR "/tests/bench/peers.") + (in_r ? "R" : "py"), job, "data.csv"},
                       folder.path(),
                       std::chrono::seconds(600)});
    Rival rival{name};
    std::istringstream(calc::file_text(folder.path() / "log.txt")) >> rival.milliseconds >> rival.result;
    return rival;
}

Rival run_by_hand(const LoadedData& loaded, const std::string& formula) {
    return {"hand-written formula", loaded.milliseconds({formula})[0], loaded.value_of(formula)};
}

/// The counts of five words in a grid of COUNTIF formulas, and Fleiss' kappa from those.
Rival run_countif_grid(const LoadedData& loaded) {
    const std::size_t n = loaded.rows().size();
    for (int k = 0; k < 5; ++k) {
        const char column = static_cast<char>('B' + k);
        loaded.formulas().set_formula(fmt::format("{}1", column),
                                      fmt::format(R"(=COUNTIF($Data.$A1:$E1;"label {}"))", k + 1));
    }
    as<css::sheet::XCellSeries>(loaded.formulas().range(fmt::format("B1:F{}", n)))
        ->fillAuto(css::sheet::FillDirection_TO_BOTTOM, 1);
    const std::string chance = fmt::format("SUMSQ(SUM(B:B);SUM(C:C);SUM(D:D);SUM(E:E);SUM(F:F))/{}^2", 5 * n);
    loaded.formulas().set_formula("A1", fmt::format("=((SUMSQ(B:F)-{0})/{1}-{2})/(1-{2})", 5 * n, 20 * n, chance));
    Rival rival{"COUNTIF grid", loaded.best_recalculation(3), loaded.formulas().number("A1")};
    loaded.clear();
    return rival;
}

/// A rival that gives another result has not done the same work.
void print_rivals(const std::string& work, const LoadedData& loaded, const std::string& formula,
                  const std::vector<Rival>& rivals, double tolerance = 1e-9) {
    const double ours = loaded.milliseconds({formula})[0];
    const double result = loaded.value_of(formula);
    for (const Rival& rival : rivals) {
        if (!(std::abs(rival.result - result) <= tolerance)) {
            throw std::runtime_error(fmt::format("{}: {} gives {}, not {}", work, rival.name, rival.result, result));
        }
        fmt::print("| {} | {:.1f} | {} | {:.1f} | {:.2f} |\n", work, ours, rival.name, rival.milliseconds,
                   rival.milliseconds / ours);
    }
}

void compare_with_rivals(const calc::Office& office) {
    fmt::print("| Work | Our ms | Against | Its ms | Our lead |\n|---|--:|---|--:|--:|\n");
    {
        const LoadedData words(office, {Kind::words, 100'000});
        print_rivals("Fleiss from words, 100,000 × 5", words, "FLEISSKAPPA.RAW(data)",
                     {run_peer("statsmodels", "fleiss", words), run_countif_grid(words)});
    }
    {
        const LoadedData words(office, {Kind::words, 100'000, 2});
        const std::string labels = R"({"label 1";"label 2";"label 3";"label 4";"label 5"})";
        const std::string chance = fmt::format("SUMPRODUCT(COUNTIF(first;{0});COUNTIF(second;{0}))/100000^2", labels);
        print_rivals("Cohen from words, 100,000 × 2", words, "COHENKAPPA.RAW(data)",
                     {run_peer("scikit-learn", "cohen", words), run_peer("psych", "cohen", words),
                      run_by_hand(words, fmt::format("1-(1-SUMPRODUCT(first=second)/100000)/(1-{})", chance))});
    }
    {
        const LoadedData counts(office, {Kind::counts, 10'000});
        print_rivals("Bootstrap, 2,000 resamples of 10,000 × 5 counts", counts,
                     R"(FLEISSKAPPA(data;;"lower";"interval";"bootstrap"))", {run_peer("NumPy", "bootstrap", counts)},
                     2e-3);
    }
    {
        const LoadedData counts(office, {Kind::counts, 100'000});
        const std::string chance =
            "SUMSQ(SUM(first);SUM(second);SUM(INDEX(data;0;3));SUM(INDEX(data;0;4));SUM(INDEX(data;0;5)))/500000^2";
        print_rivals("Fleiss from counts, the bare value, 100,000 × 5", counts, "FLEISSKAPPA(data)",
                     {run_by_hand(counts, fmt::format("1-(1-(SUMSQ(data)-500000)/2000000)/(1-{})", chance))});
    }
    {
        const LoadedData panel(office, {Kind::numbers, 10'000, 20});
        print_rivals("All pairs, 10,000 × 20", panel, R"(INDEX(FLEISSKAPPA.RAW(data;;"pairs");2;3))",
                     {run_peer("scikit-learn", "pairs", panel), run_peer("psych", "pairs", panel)});
    }
    {
        const LoadedData scores(office, {Kind::measurements, 500});
        print_rivals("ICC, 500 × 5", scores, "ICC(data)", {run_peer("psych", "icc", scores)});
    }
    const LoadedData few(office, {Kind::words, 300});
    const std::string used = "FLEISSKAPPA.RAW(AGREEMENT.USED($Data.A:E))";
    print_rivals("300 rows in whole columns, through `AGREEMENT.USED`", few, used,
                 {{"the whole-column floor", few.milliseconds({R"(IMSUM("x";$Data.A:E))"})[0],
                   few.value_of("FLEISSKAPPA.RAW(data)")}});
}

template <class Work>
double best_of_five(Work work) {
    double best = milliseconds_of(work);
    for (int round = 1; round < 5; ++round) {
        best = std::min(best, milliseconds_of(work));
    }
    return best;
}

/// From changing a rating until a cell that depends on it has been read.
double time_of_edit(const LoadedData& loaded, const std::function<void()>& read) {
    int edit = 0;
    return best_of_five([&] {
        loaded.data().put("B2", {{fmt::format("label {}", 1 + ++edit % 2)}});
        read();
    });
}

double time_of_load(const calc::Office& office, const LoadedData& loaded) {
    const std::filesystem::path file = office.scratch("timed.ods");
    loaded.workbook().save_copy(file);
    return best_of_five([&] { static_cast<void>(office.open(file).sheet().text("A1")); });
}

void compare_interfaces(const calc::Office& office) {
    fmt::print("| Data | Through | ms |\n|---|---|--:|\n");
    for (const std::size_t rows : {1000U, 100'000U}) {
        const Shape shape{Kind::words, rows};
        const LoadedData loaded(office, shape);
        const auto print = [&](const char* what, double milliseconds) {
            fmt::print("| {} | {} | {:.1f} |\n", shape.name(), what, milliseconds);
        };
        const auto read = [&] { static_cast<void>(loaded.formulas().text("A1")); };
        print("loading the data alone", time_of_load(office, loaded));
        loaded.formulas().set_formula("A1", loaded.in_calc("FLEISSKAPPA.RAW(data)"));
        print("loading it with a formula", time_of_load(office, loaded));
        print("an edit, with a formula", time_of_edit(loaded, read));
        loaded.clear();
        loaded.formulas().set_array_formula("A1:C20", loaded.in_calc(R"(FLEISSKAPPA.RAW(data;;"summary"))"));
        print("an edit, with an array formula", time_of_edit(loaded, read));
        loaded.clear();
        std::string sheet;
        print("inserting a report", milliseconds_of([&] {
                  sheet = loaded.workbook().run_command("report", {{"Range", loaded.range()}});
              }));
        as<css::sheet::XSpreadsheetView>(as<css::frame::XModel>(loaded.workbook().document())->getCurrentController())
            ->setActiveSheet(loaded.data().object());
        const auto report = loaded.workbook().sheet(sheet).range("A1:Z400");
        print("an edit, with a report", time_of_edit(loaded, [&] { values_of(report); }));
        print("loading it with a report", time_of_load(office, loaded));
    }
}

/// The folder in /proc of the soffice.bin that runs on the office's profile.
std::filesystem::path process_of(const calc::Office& office) {
    const std::string profile = office.scratch("").parent_path().filename();
    for (const auto& process : std::filesystem::directory_iterator("/proc")) {
        const std::string command = process.is_directory() ? calc::file_text(process.path() / "cmdline") : "";
        if (command.find("soffice.bin") != std::string::npos && command.find(profile) != std::string::npos) {
            return process.path();
        }
    }
    throw std::runtime_error("the office's process was not found");
}

/// `field` is VmRSS for the resident memory now, or VmHWM for its peak.
double megabytes_of(const calc::Office& office, const std::string& field) {
    const std::string status = calc::file_text(process_of(office) / "status");
    return std::stod(status.substr(status.find(field) + field.size() + 1)) / 1000;
}

/// In a new office each time, since a used one has freed memory to spare.
double peak_growth(const std::filesystem::path& file, const std::string& formula) {
    const calc::Office office;
    const calc::Workbook workbook = office.open(file);
    workbook.sheet().set_formula("A1", R"(=AGREEMENT.LABEL(1)&IMSUM("1"))");
    static_cast<void>(workbook.sheet().text("A1"));
    std::ofstream(process_of(office) / "clear_refs") << 5;
    const double before = megabytes_of(office, "VmRSS");
    workbook.sheet().set_formula("A1", formula);
    static_cast<void>(workbook.sheet().text("A1"));
    return megabytes_of(office, "VmHWM") - before;
}

void compare_peaks(const calc::Office& office) {
    fmt::print("| Data | Formula | Peak growth, MB | Of the floor, MB |\n|---|---|--:|--:|\n");
    const Workload crowd = crowd_workload();
    for (const Workload& workload : {Workload{{Kind::words, 100'000}, {R"(FLEISSKAPPA.RAW(data;;"lower"))"}},
                                     Workload{{Kind::measurements, 100'000, 3},
                                              {R"(ICC(data;;"lower"))", R"(KRIPPALPHA(data;"interval";"lower"))"}},
                                     Workload{crowd.shape, {crowd.formulas[1], crowd.formulas[2]}}}) {
        const LoadedData loaded(office, workload.shape);
        const std::filesystem::path file = office.scratch("peak.ods");
        loaded.workbook().save_copy(file);
        const double floor = peak_growth(file, loaded.in_calc(LoadedData::floor_of("data")));
        for (const std::string& formula : workload.formulas) {
            fmt::print("| {} | `{}` | {:.0f} | {:.0f} |\n", workload.shape.name(), formula,
                       peak_growth(file, loaded.in_calc(formula)), floor);
        }
    }
}

void watch_memory(const calc::Office& office) {
    const LoadedData loaded(office, {Kind::words, 200, 5, 5, 0.1, true});
    int row = 0;
    for (const char* formula :
         {R"(FLEISSKAPPA.RAW(data;;"apa"))", R"(CONGERKAPPA(AGREEMENT.USED(data);;"raters"))",
          R"(COHENKAPPA(data;;"check"))", R"(GWETAC(data;;"lower";"interval";"bca";"resamples";50))"}) {
        loaded.formulas().set_formula(fmt::format("A{}", ++row), loaded.in_calc(formula));
    }
    fmt::print("| Recalculations | Resident MB |\n|--:|--:|\n");
    for (int done = 0; done <= 11'000; ++done) {
        loaded.workbook().recalculate();
        if (done % 5000 == 1000) {
            fmt::print("| {} | {:.1f} |\n", done, megabytes_of(office, "VmRSS"));
        }
    }
}

struct Section {
    std::string word;
    std::function<void(const calc::Office&)> run;
};

Section against_floor(const std::string& word, const std::vector<Workload>& workloads) {
    return {word, [workloads](const calc::Office& office) { print_against_floor(office, workloads); }};
}

} // namespace

int main(int count, char** arguments) {
    std::vector<Workload> million = coefficient_workloads(1'000'000);
    for (Workload& workload : million) {
        // Those that sort their values grow fastest.
        workload.formulas.resize(workload.shape.kind == Kind::measurements ? workload.formulas.size() : 1);
    }
    const std::vector<Section> sections{{"rivals", compare_with_rivals},
                                        against_floor("200", coefficient_workloads(200)),
                                        against_floor("10000", coefficient_workloads(10'000)),
                                        against_floor("100000", coefficient_workloads(100'000)),
                                        against_floor("1000000", million),
                                        against_floor("results-200", result_workloads(200)),
                                        against_floor("results-100000", result_workloads(100'000)),
                                        against_floor("exports", export_workloads()),
                                        against_floor("crowd", {crowd_workload()}),
                                        {"interfaces", compare_interfaces},
                                        {"peaks", compare_peaks},
                                        {"memory", watch_memory}};
    const std::vector<std::string> wanted(arguments + 1, arguments + count);
    return calc::run_program([&] {
        for (const std::string& word : wanted) {
            if (std::ranges::count(sections, word, &Section::word) == 0) {
                throw std::invalid_argument("there is no section " + word);
            }
        }
        for (const Section& section : sections) {
            if (wanted.empty() || std::ranges::count(wanted, section.word) > 0) {
                fmt::print("\n## {}\n\n", section.word);
                section.run(calc::Office({.timeout = std::chrono::seconds(1800)}));
            }
        }
    });
}
