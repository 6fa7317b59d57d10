#pragma once

#include "addin/analysis/source.hpp"
#include "addin/cells/answer.hpp"
#include "addin/cells/grid.hpp"
#include "addin/text/text.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace agreement::inline functions {

enum class Takes : std::uint8_t {
    required,  ///< any value
    optional,  ///< any value, or none
    options,   ///< a run of optional words and values; only the last parameter
    reference, ///< a range object, not read beforehand
};

struct Parameter {
    std::string_view identifier;
    Takes takes;
    Phrase name;
    Phrase help;
    std::size_t pairs = 0; ///< of options
};

/// A parameter as Calc is told of it.
struct DeclaredParameter {
    std::string identifier;
    Takes takes;
    Text name;
    Text help;
};

struct Call {
    std::span<const Grid> arguments; ///< one for each parameter before the options
    std::span<const Grid> options;   ///< word, value, word, value...
    Language interface_language = Language::english;
    const Source* reference = nullptr; ///< for a function that takes one
};

/// Saved workbooks hold `method` and the order of `parameters`, so neither may ever change.
struct Function {
    std::string_view name;
    std::string_view method;
    Phrase summary;
    std::vector<Parameter> parameters;
    /// Null for AGREEMENT.USED, which the host answers itself.
    Answer (*body)(const Call&);
};

/// Every function of the add-in. The IDL, the registration and the wizard's help are generated from this.
const std::vector<Function>& catalogue();

/// Each option's word and value is an optional parameter of its own. Declared as one repeating parameter, a list
/// among them would make an array formula call the function once for each element.
std::vector<DeclaredParameter> declared_parameters(const Function& function);

/// Runs the body. Every failure comes back as an error cell.
Answer evaluate(const Function& function, const Call& call);

} // namespace agreement::inline functions
