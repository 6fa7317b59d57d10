#include "addin/functions/function.hpp"
#include "addin/generate/files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace agreement::generate {
namespace {

/// Calc tells a parameter's kind from its type alone.
std::string_view idl_type(Takes takes) {
    switch (takes) {
    case Takes::required:
        return "sequence< sequence<any> >";
    case Takes::optional:
    case Takes::options:
        return "any";
    case Takes::reference:
        return "::com::sun::star::table::XCellRange";
    }
    return {};
}

} // namespace

std::string idl() {
    std::vector<std::string> methods;
    for (const Function& function : catalogue()) {
        std::vector<std::string> parameters;
        std::size_t options = 0;
        for (const DeclaredParameter& parameter : declared_parameters(function)) {
            constexpr std::size_t options_per_line = 4;
            const bool starts_line = parameter.takes != Takes::options || options++ % options_per_line == 0;
            parameters.push_back(fmt::format("{}[in] {} {}", starts_line ? "\n        " : " ",
                                             idl_type(parameter.takes), parameter.identifier));
        }
        methods.push_back(
            fmt::format("    // {}\n    any {}({});\n", function.name, function.method, fmt::join(parameters, ",")));
    }
    return fmt::format(R"(// Generated from addin/functions by `./run idl`.
// Saved workbooks hold the method names and the order of the parameters, so neither may ever change.

module org {{ module rateragreement {{

interface XFunctions {{
{}}};

}}; }};
)",
                       fmt::join(methods, "\n"));
}

} // namespace agreement::generate
