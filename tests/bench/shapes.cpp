// How often synthetic twins of real files are misread, and how often their cure and suggestion are right.
//
//   bench_shapes [RANGES [SEED [list]]]

#include "tests/support/shape_recognition.hpp"

#include <array>
#include <iostream>

int main(int count, char** words) {
    using agreement::testing::ShapeTally;
    const std::vector<std::string> arguments(words + 1, words + count);
    const auto tallies = agreement::testing::measure_shapes(arguments.empty() ? 10'000 : std::stoul(arguments[0]),
                                                            arguments.size() < 2 ? 1 : std::stoul(arguments[1]));
    const std::array faults{std::pair{"Misread", &ShapeTally::misread},
                            std::pair{"Refused though plain", &ShapeTally::refused},
                            std::pair{"Wrong cure", &ShapeTally::wrong_cure},
                            std::pair{"No cure", &ShapeTally::no_cure},
                            std::pair{"Suggestion wrong or lacking", &ShapeTally::wrong_suggestion},
                            std::pair{"Changed by moving", &ShapeTally::moved}};
    std::cout << "| Shape | Ranges |";
    for (const auto& [name, list] : faults) {
        std::cout << ' ' << name << " |";
    }
    std::cout << "\n|---|---|---|---|---|---|---|---|\n";
    for (const auto& [shape, tally] : tallies) {
        std::cout << "| " << shape << " | " << tally.ranges << " |";
        for (const auto& [name, list] : faults) {
            std::cout << ' ' << (tally.*list).size() << " |";
        }
        std::cout << '\n';
    }
    for (const auto& [shape, tally] : arguments.size() > 2 ? tallies : decltype(tallies)()) {
        for (const auto& [name, list] : faults) {
            for (const std::string& range : tally.*list) {
                std::cout << shape << ", " << name << '\t' << range << '\n';
            }
        }
    }
}
