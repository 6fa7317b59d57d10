#include "tests/calc/harness/office.hpp"

#include <iostream>

int main(int count, char** arguments) {
    using namespace agreement::calc;
    if (count != 2) {
        std::cerr << "usage: make_examples FILE.ods\n";
        return 2;
    }
    return run_program([&] {
        const Office office;
        office.create().run_command("examples", {{"SaveAs", file_url(arguments[1])}});
    });
}
