#include "tests/calc/harness/office.hpp"

#include <fmt/format.h>

#include <iostream>

namespace agreement::calc {
namespace {

/// Each formula of the two worked examples, after the label to its left.
void print_results(const std::filesystem::path& file) {
    const Office office;
    const Workbook workbook = office.open(file);
    workbook.recalculate();
    for (const char* name : {"Essays", "Posts"}) {
        const Sheet sheet = workbook.sheet(name);
        fmt::print("\n{} (synthetic ratings)\n", sheet.text("A1"));
        for (const auto& cell : members<css::table::XCell>(as<css::sheet::XCellRangesQuery>(sheet.object())
                                                               ->queryContentCells(css::sheet::CellFlags::FORMULA)
                                                               ->getCells())) {
            if (cell->getError() != 0) {
                throw std::runtime_error(to_utf8(cell->getFormula()) + " gives " + shown_text(cell));
            }
            const RangeAddress place = place_of(cell);
            fmt::print("  {:26}{}\n",
                       shown_text(sheet.object()->getCellByPosition(place.StartColumn - 1, place.StartRow)),
                       shown_text(cell));
        }
    }
}

/// Makes the folder a profile with the extension, and prints the option that starts LibreOffice on it.
void prepare_profile(const std::filesystem::path& folder) {
    const Profile profile(true);
    remove_all(folder / "user");
    create_directories(folder);
    copy(profile.folder() / "user", folder / "user", std::filesystem::copy_options::recursive);
    fmt::print("-env:UserInstallation={}\n", file_url(folder));
}

} // namespace
} // namespace agreement::calc

int main(int count, char** arguments) {
    using namespace agreement::calc;
    const std::string_view verb = count == 3 ? arguments[1] : "";
    if (verb != "print" && verb != "profile") {
        std::cerr << "usage: demo print FILE.ods | demo profile FOLDER\n";
        return 2;
    }
    return run_program([&] { (verb == "print" ? print_results : prepare_profile)(arguments[2]); });
}
