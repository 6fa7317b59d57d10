// How often the rules of docs/reading.md refuse or misread clean data.
//
//   bench_recognition [RANGES [SEED [list]]]
#include "tests/support/recognition.hpp"

#include <iomanip>
#include <iostream>

int main(int count, char** words) {
    const std::vector<std::string> arguments(words + 1, words + count);
    const auto tallies = agreement::testing::measure_recognition(arguments.empty() ? 100'000 : std::stoul(arguments[0]),
                                                                 arguments.size() < 2 ? 1 : std::stoul(arguments[1]));
    std::cout << "| Kind | Ranges | Refused | Misread |\n|---|---|---|---|\n" << std::fixed << std::setprecision(2);
    for (const auto& [kind, tally] : tallies) {
        const double refused = 100 * static_cast<double>(tally.refused.size()) / static_cast<double>(tally.ranges);
        std::cout << "| " << kind << " | " << tally.ranges << " | " << refused << "% | " << tally.misread.size()
                  << " |\n";
    }
    if (arguments.size() > 2) {
        for (const char* kind : {"clean", "unmarked"}) {
            for (const std::string& range : tallies.at(kind).refused) {
                std::cout << kind << ", refused\t" << range << '\n';
            }
            for (const std::string& range : tallies.at(kind).misread) {
                std::cout << kind << ", misread\t" << range << '\n';
            }
        }
    }
}
