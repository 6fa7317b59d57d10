#include "addin/ui/sharing/at_exit.hpp"
#include "addin/ui/sharing/marks.hpp"
#include "addin/ui/sharing/named_values.hpp"
#include "addin/uno/names.hpp"

#include <com/sun/star/lang/XServiceInfo.hpp>
#include <com/sun/star/task/XJob.hpp>
#include <com/sun/star/util/XModifiable.hpp>
#include <cppuhelper/implbase2.hxx>
#include <cppuhelper/supportsservice.hxx>

namespace agreement::inline ui {
namespace {

void mark_before_saving(const Document& document) {
    const auto state = as<css::util::XModifiable>(document);
    // After Save a Copy or an export, closing must not ask about changes that the user never made.
    const AtExit as_it_was([&, was_modified = state->isModified()] {
        if (!was_modified && state->isModified()) {
            state->setModified(false);
        }
    });
    mark_results(document);
}

/// The office runs this just before it writes a spreadsheet.
class SaveJob : public cppu::WeakImplHelper2<css::lang::XServiceInfo, css::task::XJob> {
public:
    OUString SAL_CALL getImplementationName() override { return to_uno(save_job_service); }
    sal_Bool SAL_CALL supportsService(const OUString& name) override { return cppu::supportsService(this, name); }
    Sequence<OUString> SAL_CALL getSupportedServiceNames() override {
        return to_sequence<OUString>({getImplementationName()});
    }

    Any SAL_CALL execute(const Sequence<css::beans::NamedValue>& arguments) override {
        try {
            const auto environment = value_named(arguments, "Environment").get<Sequence<css::beans::NamedValue>>();
            if (const Document document(value_named(environment, "Model"), css::uno::UNO_QUERY); document.is()) {
                mark_before_saving(document);
            }
        } catch (...) {
            // Nothing may stand between users and their save. Prepare for Sharing meets the same failure, and tells.
        }
        return {};
    }
};

} // namespace
} // namespace agreement::inline ui

extern "C" SAL_DLLPUBLIC_EXPORT css::uno::XInterface*
rater_agreement_save_job(css::uno::XComponentContext* /*context*/,
                         const css::uno::Sequence<css::uno::Any>& /*arguments*/) {
    cppu::OWeakObject* service = new agreement::SaveJob;
    service->acquire();
    return service;
}
