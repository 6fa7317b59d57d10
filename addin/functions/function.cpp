#include "addin/functions/function.hpp"

#include "addin/cells/refusal.hpp"
#include "addin/functions/families.hpp"

#include <algorithm>
#include <new>

namespace agreement::inline functions {
namespace {

/// The tip that Calc shows while typing lists all names on one line, so later options are named in their help only.
DeclaredParameter option_parameter(const std::string& stem, std::size_t pair, const Text& name, const Text& help) {
    constexpr std::size_t named_pairs = 2;
    const bool is_named = pair <= named_pairs;
    return {stem + std::to_string(pair), Takes::options, is_named ? name : Text("·"),
            is_named ? help : name + ". " + help};
}

} // namespace

const std::vector<Function>& catalogue() {
    static const std::vector<Function> functions = [] {
        std::vector<Function> all = coefficient_functions();
        const std::vector<Function> companions = companion_functions();
        all.insert(all.end(), companions.begin(), companions.end());
        return all;
    }();
    return functions;
}

Parameter options_parameter(Purpose purpose) {
    const auto applies = [settings = Settings{purpose}](const Option& option) { return option.applies(settings); };
    return {"option", Takes::options, Phrase("Option {0}"),
            purpose == Purpose::planning
                ? Phrase("A word such as \"halfwidth\", \"power\" or \"prevalence\". The result \"help\" lists all.")
                : Phrase("A word such as \"categories\", \"missing\", \"raters\" or \"confidence\". The result "
                         "\"help\" lists all."),
            static_cast<std::size_t>(std::ranges::count_if(all_options(), applies))};
}

std::vector<DeclaredParameter> declared_parameters(const Function& function) {
    std::vector<DeclaredParameter> declared;
    for (const auto& [identifier, takes, name, help, pairs] : function.parameters) {
        if (takes != Takes::options) {
            declared.push_back({std::string(identifier), takes, tr(name), tr(help)});
        }
        for (std::size_t pair = 1; pair <= pairs; ++pair) {
            declared.push_back(option_parameter(std::string(identifier), pair, tr(name, pair), tr(help)));
            declared.push_back(option_parameter("value", pair, tr("Value {0}", pair),
                                                tr("The value of the option before it. A list may be a range, or one "
                                                   "text with semicolons: \"Low;Medium;High\".")));
        }
    }
    return declared;
}

Answer evaluate(const Function& function, const Call& call) {
    try {
        return function.body(call);
    } catch (const Refusal& refusal) {
        return Answer::of(Cell::of_error(refusal.error()));
    } catch (const std::bad_alloc&) {
        return Answer::of(Cell::of_error(Error::past_limit));
    }
}

} // namespace agreement::inline functions
