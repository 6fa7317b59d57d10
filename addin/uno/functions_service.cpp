#include "addin/functions/function.hpp"
#include "addin/uno/names.hpp"
#include "addin/uno/service.hpp"
#include "addin/uno/used_range.hpp"
#include "addin/uno/values.hpp"

#include <com/sun/star/lang/XLocalizable.hpp>
#include <org/rateragreement/XFunctions.hpp>

#include <new>

namespace agreement {
namespace {

struct ConvertedArguments {
    std::vector<Grid> fixed;
    std::vector<Grid> options;

    void add(const Rows& required) { fixed.push_back(to_grid(required)); }
    void add(const Any& optional) { fixed.push_back(to_grid(optional)); }
    void add(const Sequence<Any>& rest) {
        for (const Any& option : elements(rest)) {
            options.push_back(to_grid(option));
        }
    }
};

Any guarded(const auto& compute) {
    try {
        return compute();
    } catch (const std::bad_alloc&) {
        return to_result(Error::past_limit);
    } catch (...) {
        return to_result(Error::unreadable);
    }
}

class FunctionsService : public Service<org::rateragreement::XFunctions, css::lang::XLocalizable> {
public:
    FunctionsService() : Service(functions_service) {}

    void SAL_CALL setLocale(const css::lang::Locale& locale) override { locale_ = locale; }
    css::lang::Locale SAL_CALL getLocale() override { return locale_; }

#include "forwarders.inc"

private:
    Any call(std::size_t function, const auto&... arguments) const {
        return guarded([&] {
            ConvertedArguments converted;
            (converted.add(arguments), ...);
            return to_result(
                evaluate(catalogue()[function], {converted.fixed, converted.options, language_of(locale_.Language)}));
        });
    }

    /// AGREEMENT.USED, the one function that takes a reference.
    static Any call(std::size_t /*function*/, const Reference<css::table::XCellRange>& range) {
        return guarded([&] { return used_values(range); });
    }

    css::lang::Locale locale_;
};

} // namespace
} // namespace agreement

extern "C" SAL_DLLPUBLIC_EXPORT css::uno::XInterface*
rater_agreement_functions(css::uno::XComponentContext* /*context*/,
                          const css::uno::Sequence<css::uno::Any>& /*arguments*/) {
    return agreement::acquired(new agreement::FunctionsService);
}
