#include "addin/functions/function.hpp"

#include "addin/cells/refusal.hpp"
#include "addin/functions/families.hpp"

#include <algorithm>
#include <new>

namespace agreement {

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
            const std::string number = std::to_string(pair);
            declared.push_back({std::string(identifier) + number, takes, tr(name, pair), tr(help)});
            declared.push_back({"value" + number, takes, tr("Value {0}", pair),
                                tr("The value of the option before it. A list may be a range, or one text with "
                                   "semicolons: \"Low;Medium;High\".")});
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

} // namespace agreement
