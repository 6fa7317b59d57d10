#include "addin/functions/function.hpp"
#include "addin/generate/files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace agreement::generate {
namespace {

struct Type {
    std::string_view idl;
    std::string_view cpp;
};

/// Calc tells a parameter's kind from its type alone.
Type type_of(Takes takes) {
    switch (takes) {
    case Takes::required:
        return {"sequence< sequence<any> >", "Rows"};
    case Takes::optional:
        return {"any", "Any"};
    case Takes::options:
        return {"sequence<any>", "Sequence<Any>"};
    case Takes::reference:
        return {"::com::sun::star::table::XCellRange", "Reference<css::table::XCellRange>"};
    }
    return {};
}

} // namespace

std::string idl() {
    std::vector<std::string> methods;
    for (const Function& function : catalogue()) {
        std::vector<std::string> parameters;
        for (const Parameter& parameter : function.parameters) {
            parameters.push_back(
                fmt::format("\n        [in] {} {}", type_of(parameter.takes).idl, parameter.identifier));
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

std::string forwarders() {
    std::string text;
    std::size_t index = 0;
    for (const Function& function : catalogue()) {
        std::vector<std::string> parameters;
        std::vector<std::string> arguments;
        for (const Parameter& parameter : function.parameters) {
            arguments.push_back(fmt::format("{}_", parameter.identifier));
            parameters.push_back(fmt::format("const {}& {}", type_of(parameter.takes).cpp, arguments.back()));
        }
        text += fmt::format("Any SAL_CALL {}({}) override {{ return call({}, {}); }}\n", function.method,
                            fmt::join(parameters, ", "), index++, fmt::join(arguments, ", "));
    }
    return text;
}

} // namespace agreement::generate
