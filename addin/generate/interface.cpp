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
        return "any";
    case Takes::options:
        return "sequence<any>";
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
        for (const Parameter& parameter : function.parameters) {
            parameters.push_back(fmt::format("\n        [in] {} {}", idl_type(parameter.takes), parameter.identifier));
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
