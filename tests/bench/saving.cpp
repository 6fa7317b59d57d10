// What keeping results for a recipient adds to saving an .ods.
// Usage: bench_saving [ROUNDS]

#include "addin/uno/names.hpp"
#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <com/sun/star/container/XNameContainer.hpp>
#include <com/sun/star/sheet/XCellRangeFormula.hpp>
#include <com/sun/star/task/XJob.hpp>
#include <com/sun/star/util/XChangesBatch.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <limits>

using namespace agreement;
using namespace agreement::calc;

namespace {

constexpr int subjects = 50'000;

struct SavedWorkload {
    const char* name;
    void (*add_formulas)(const Sheet&);
};

void add_kappa(const Sheet& sheet) {
    sheet.set_formula("P1", fmt::format("=FLEISSKAPPA.RAW(A1:E{})", subjects));
}

void add_filled_down(const Sheet& sheet) {
    for (const char* cell : {"F1", "G1", "H1", "I1", "J1"}) {
        sheet.set_formula(cell, fmt::format("=COUNTIF($A1:$E1;{})", cell[0] - 'E'));
    }
    sheet.fill_down(fmt::format("F1:J{}", subjects));
}

void add_all_different(const Sheet& sheet) {
    std::vector<Sequence<OUString>> rows;
    for (int row = 1; row <= subjects; ++row) {
        rows.push_back(to_sequence<OUString>({to_uno(fmt::format("=SUM(A{0}:E{0})+{0}", row))}));
    }
    as<css::sheet::XCellRangeFormula>(sheet.range(fmt::format("F1:F{}", subjects)))->setFormulaArray(to_sequence(rows));
}

void add_ours_filled_down(const Sheet& sheet, int rows) {
    sheet.put("L1", essay_table());
    sheet.set_formula("F1", "=COHENKAPPA($M$2:$O$4)+A1");
    sheet.fill_down(fmt::format("F1:F{}", rows));
}

const std::vector<SavedWorkload> saved_workloads{
    {"one of ours", add_kappa},
    {"one of ours, 250,000 others filled down",
     [](const Sheet& sheet) {
         add_kappa(sheet);
         add_filled_down(sheet);
     }},
    {"one of ours, 50,000 others that all differ",
     [](const Sheet& sheet) {
         add_kappa(sheet);
         add_all_different(sheet);
     }},
    {"none of ours, 250,000 others filled down", add_filled_down},
    {"none of ours, 50,000 others that all differ", add_all_different},
    {"5,000 of ours filled down", [](const Sheet& sheet) { add_ours_filled_down(sheet, subjects / 10); }},
    {"50,000 of ours filled down", [](const Sheet& sheet) { add_ours_filled_down(sheet, subjects); }},
};

Table synthetic_ratings() {
    Table rows;
    for (int i = 0; i < subjects; ++i) {
        rows.push_back({1 + i % 5, 1 + i / 2 % 5, 1 + i / 3 % 5, 1 + i % 5, 1 + i / 7 % 5});
    }
    return rows;
}

void switch_off_job(const Office& office) {
    const Object events = css::configuration::theDefaultProvider::get(office.context())
                              ->createInstanceWithArguments(
                                  "com.sun.star.configuration.ConfigurationUpdateAccess",
                                  to_sequence<Any>({Any(css::beans::NamedValue(
                                      "nodepath", to_any("/org.openoffice.Office.Jobs/Events/OnCopyTo/JobList")))}));
    as<css::container::XNameContainer>(events)->removeByName(to_uno(save_job_service));
    as<css::util::XChangesBatch>(events)->commitChanges();
}

void keep_best(double& best, const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    best = std::min(best, std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
}

void run_job(const Office& office, const Workbook& workbook) {
    const auto environment = to_sequence<css::beans::NamedValue>({{"Model", Any(workbook.document())}});
    create_service<css::task::XJob>(office.context(), save_job_service)
        ->execute(to_sequence<css::beans::NamedValue>({{"Environment", Any(environment)}}));
}

/// The job is run apart from the save, since the noise in a save's time is larger than the job.
void print_workload(const Office& office, const SavedWorkload& workload, int rounds) {
    constexpr double never = std::numeric_limits<double>::infinity();
    double unmarked_save = never;
    double marked_save = never;
    double first_job = never;
    double later_job = never;
    const Table ratings = synthetic_ratings();
    for (int round = 0; round < rounds; ++round) {
        const Workbook workbook = office.create();
        workbook.sheet().put("A1", ratings);
        workload.add_formulas(workbook.sheet());
        workbook.recalculate();
        const auto save = [&] { workbook.save_copy(office.scratch("saved.ods")); };
        keep_best(unmarked_save, save);
        keep_best(first_job, [&] { run_job(office, workbook); });
        keep_best(later_job, [&] { run_job(office, workbook); });
        keep_best(marked_save, save);
    }
    fmt::print("| {} | {:.0f} | {:.0f} | {:.1f} ({:.1f}%) | {:.1f} ({:.1f}%) |\n", workload.name, unmarked_save,
               marked_save, first_job, 100 * first_job / unmarked_save, later_job, 100 * later_job / unmarked_save);
    std::fflush(stdout);
}

} // namespace

int main(int count, char** arguments) {
    return run_program([&] {
        const Office office;
        switch_off_job(office);
        fmt::print("| Formulas beside 50,000 × 5 ratings | Writing, ms | Writing with marks, ms | First marking, ms | "
                   "Later checks, ms |\n|---|--:|--:|--:|--:|\n");
        for (const SavedWorkload& workload : saved_workloads) {
            print_workload(office, workload, count > 1 ? std::stoi(arguments[1]) : 5);
        }
    });
}
