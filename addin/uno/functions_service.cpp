#include "addin/functions/function.hpp"
#include "addin/uno/results.hpp"
#include "addin/uno/used_range.hpp"
#include "addin/uno/values.hpp"

#include <com/sun/star/lang/XLocalizable.hpp>
#include <com/sun/star/lang/XTypeProvider.hpp>
#include <cppu/macros.hxx>
#include <org/rateragreement/XFunctions.hpp>
#include <uno/dispatcher.hxx>
#include <uno/lbnames.h>
#include <uno/mapping.hxx>

#include <algorithm>
#include <array>
#include <atomic>
#include <new>

// Calc calls an add-in through UNO's binary interface. A C++ object would sit behind a bridge that copies every
// range once more, at about 20 ns a cell. So this service is a binary object itself.
namespace agreement::inline binding {
namespace {

const auto& service_types() {
    static const std::array types{
        cppu::UnoType<org::rateragreement::XFunctions>::get(), cppu::UnoType<css::lang::XLocalizable>::get(),
        cppu::UnoType<css::lang::XTypeProvider>::get(), cppu::UnoType<css::uno::XInterface>::get()};
    return types;
}

/// Values are laid out as in C++. Only references to objects differ.
template <class Value>
const Value& binary_argument(void* address) {
    return *static_cast<const Value*>(address);
}

template <class Interface>
Reference<Interface> from_binary(uno_Interface* object) {
    const css::uno::Mapping to_cpp(UNO_LB_UNO, CPPU_CURRENT_LANGUAGE_BINDING_NAME);
    return {static_cast<Interface*>(to_cpp.mapInterface(object, cppu::UnoType<Interface>::get())), SAL_NO_ACQUIRE};
}

std::vector<Grid> given_options(std::span<void* const> arguments) {
    while (!arguments.empty() && !binary_argument<Any>(arguments.back()).hasValue()) {
        arguments = arguments.first(arguments.size() - 1);
    }
    std::vector<Grid> options;
    for (void* argument : arguments) {
        options.push_back(to_grid(binary_argument<Any>(argument)));
    }
    return options;
}

Any call_function(const Function& function, void* const* arguments, Language language) {
    std::vector<Grid> fixed;
    std::vector<Grid> options;
    std::optional<FilledRange> reference;
    for (const Parameter& parameter : function.parameters) {
        switch (parameter.takes) {
        case Takes::required:
            fixed.push_back(to_grid(binary_argument<Rows>(*arguments++)));
            break;
        case Takes::optional:
            fixed.push_back(to_grid(binary_argument<Any>(*arguments++)));
            break;
        case Takes::options:
            options = given_options({arguments, 2 * parameter.pairs});
            break;
        case Takes::reference:
            const auto range = from_binary<css::table::XCellRange>(binary_argument<uno_Interface*>(*arguments++));
            if (function.body == nullptr) {
                return used_values(range);
            }
            reference.emplace(range);
            break;
        }
    }
    return to_result(evaluate(function, {fixed, options, language, reference ? &reference->source() : nullptr}),
                     {fixed, options});
}

Any call_method(const OUString& method, void* const* arguments, const css::lang::Locale& locale) {
    try {
        const auto function = std::ranges::find(catalogue(), to_utf8(method), &Function::method);
        return function == catalogue().end() ? to_result(Error::no_such_result)
                                             : call_function(*function, arguments, language_of(locale.Language));
    } catch (const Refusal& refusal) {
        return to_result(refusal.error());
    } catch (const std::bad_alloc&) {
        return to_result(Error::past_limit);
    } catch (...) {
        return to_result(Error::unreadable);
    }
}

class FunctionsService : public uno_Interface {
public:
    FunctionsService() : uno_Interface{add_reference, drop_reference, dispatch} {}

private:
    static void SAL_CALL add_reference(uno_Interface* self) { ++static_cast<FunctionsService*>(self)->references_; }

    static void SAL_CALL drop_reference(uno_Interface* self) {
        if (auto* service = static_cast<FunctionsService*>(self); --service->references_ == 0) {
            delete service;
        }
    }

    static void SAL_CALL dispatch(uno_Interface* self, const typelib_TypeDescription* member, void* result,
                                  void** arguments, uno_Any** exception) noexcept {
        *exception = nullptr;
        const OUString method(reinterpret_cast<const typelib_InterfaceMemberTypeDescription*>(member)->pMemberName);
        css::lang::Locale& locale = static_cast<FunctionsService*>(self)->locale_;
        if (method == "queryInterface") {
            const auto& wanted = binary_argument<css::uno::Type>(arguments[0]);
            const bool offered = std::ranges::count(service_types(), wanted) > 0;
            uno_type_any_construct(static_cast<uno_Any*>(result), &self,
                                   (offered ? wanted : css::uno::Type()).getTypeLibType(), nullptr);
        } else if (method == "acquire") {
            add_reference(self);
        } else if (method == "release") {
            drop_reference(self);
        } else if (method == "getTypes") {
            new (result) Sequence<css::uno::Type>(service_types().data(), service_types().size());
        } else if (method == "getImplementationId") {
            new (result) Sequence<sal_Int8>;
        } else if (method == "setLocale") {
            locale = binary_argument<css::lang::Locale>(arguments[0]);
        } else if (method == "getLocale") {
            new (result) css::lang::Locale(locale);
        } else {
            new (result) Any(call_method(method, arguments, locale));
        }
    }

    std::atomic<int> references_ = 1;
    css::lang::Locale locale_;
};

} // namespace
} // namespace agreement::inline binding

extern "C" SAL_DLLPUBLIC_EXPORT css::uno::XInterface*
rater_agreement_functions(css::uno::XComponentContext* /*context*/,
                          const css::uno::Sequence<css::uno::Any>& /*arguments*/) {
    const css::uno::UnoInterfaceReference binary(new agreement::FunctionsService, SAL_NO_ACQUIRE);
    const auto service = agreement::from_binary<css::uno::XInterface>(binary.get());
    service->acquire();
    return service.get();
}
