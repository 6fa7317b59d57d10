// Our own time and memory, without Calc: how they grow with the rows, and how they compare with the range.
// Usage: bench_engine [ROWS [TEXT]]. With ROWS, runs just that size, and just the lines that hold TEXT.

#include "tests/bench/workloads.hpp"

#include <malloc.h>

#include <atomic>
#include <cstdlib>
#include <limits>

using namespace agreement;
using namespace agreement::bench;

namespace {

std::atomic<std::size_t> bytes_held = 0;
std::atomic<std::size_t> most_bytes_held = 0;

struct Cost {
    double milliseconds = std::numeric_limits<double>::infinity();
    double megabytes = 0;
    double range_megabytes = 0;
};

testing::Workbook workbook_of(const Shape& shape) {
    const testing::Rows data = Ratings(shape).rows();
    testing::Workbook workbook(data);
    workbook.set("sites", sites_beside(data));
    if (shape.raters == 2) {
        const testing::Rows columns = testing::transposed(data);
        workbook.set("first", testing::transposed({columns[0]})).set("second", testing::transposed({columns[1]}));
    }
    return workbook;
}

Cost cost_of(const testing::Workbook& workbook, const std::string& formula) {
    const testing::PreparedCall call = workbook.prepare(formula);
    Cost cost;
    std::size_t grid_bytes = 0;
    for (const Grid& grid : call.grids) {
        grid_bytes += grid.cells.size() * sizeof(Cell) + grid.texts.size() * sizeof(std::u16string_view);
        // One copy of the range: a uno_Any for each cell, and a sequence and its pointer for each row.
        cost.range_megabytes += static_cast<double>(grid.cells.size() * 24 + grid.rows * 24) / 1e6;
    }
    const std::size_t before = most_bytes_held = bytes_held.load();
    double spent = 0;
    for (int round = 0; round < 3 || (round < 50 && spent < 100); ++round) {
        const double milliseconds = milliseconds_of([&] {
            if (call.run().cells.front().is_error()) {
                throw std::runtime_error(formula + " gives an error");
            }
        });
        cost.milliseconds = std::min(cost.milliseconds, milliseconds);
        spent += milliseconds;
    }
    cost.megabytes = static_cast<double>(most_bytes_held - before + grid_bytes) / 1e6;
    return cost;
}

std::vector<Workload> all_workloads(std::size_t rows) {
    std::vector<Workload> workloads = coefficient_workloads(rows);
    std::ranges::copy(result_workloads(rows), std::back_inserter(workloads));
    return workloads;
}

void print_costs(const std::vector<Workload>& workloads, const std::string& filter) {
    fmt::print("\n| Data | Formula | ms | MB | MB of one copy of the range |\n|---|---|--:|--:|--:|\n");
    for (Workload workload : workloads) {
        std::erase_if(workload.formulas, [&](const std::string& formula) {
            return (workload.shape.name() + " " + formula).find(filter) == std::string::npos;
        });
        const testing::Workbook workbook =
            workload.formulas.empty() ? testing::Workbook() : workbook_of(workload.shape);
        for (const std::string& formula : workload.formulas) {
            const Cost cost = cost_of(workbook, formula);
            fmt::print("| {} | `{}` | {:.2f} | {:.1f} | {:.1f} |\n", workload.shape.name(), formula, cost.milliseconds,
                       cost.megabytes, cost.range_megabytes);
        }
    }
}

void print_growth() {
    fmt::print("\n| Data | Formula | ms | MB | MB of one copy of the range | Time of 10 × the rows | Memory of 10 × "
               "the rows |\n"
               "|---|---|--:|--:|--:|--:|--:|\n");
    const std::vector<Workload> small = all_workloads(100'000);
    const std::vector<Workload> large = all_workloads(1'000'000);
    for (std::size_t w = 0; w < small.size(); ++w) {
        const testing::Workbook few = workbook_of(small[w].shape);
        const testing::Workbook many = workbook_of(large[w].shape);
        for (const std::string& formula : small[w].formulas) {
            const Cost less = cost_of(few, formula);
            const Cost more = cost_of(many, formula);
            fmt::print("| {} | `{}` | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {:.1f} |\n", small[w].shape.name(), formula,
                       less.milliseconds, less.megabytes, less.range_megabytes, more.milliseconds / less.milliseconds,
                       more.megabytes / less.megabytes);
        }
    }
}

} // namespace

void* operator new(std::size_t size) {
    void* memory = std::malloc(size);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    const std::size_t held = bytes_held += malloc_usable_size(memory);
    most_bytes_held.store(std::max(most_bytes_held.load(), held), std::memory_order_relaxed);
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    bytes_held -= malloc_usable_size(memory);
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

int main(int count, char** arguments) {
    if (count > 1) {
        std::vector<Workload> workloads = all_workloads(std::stoul(arguments[1]));
        workloads.push_back(crowd_workload());
        print_costs(workloads, count > 2 ? arguments[2] : "");
    } else {
        print_growth();
        print_costs({crowd_workload()}, "");
    }
}
