#include "addin/functions/function.hpp"

#include "addin/cells/refusal.hpp"
#include "addin/functions/families.hpp"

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
