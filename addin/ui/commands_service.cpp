#include "addin/ui/commands.hpp"
#include "addin/ui/invocation.hpp"
#include "addin/ui/messages.hpp"
#include "addin/uno/names.hpp"

#include <com/sun/star/frame/XDesktop.hpp>
#include <com/sun/star/lang/IllegalArgumentException.hpp>
#include <com/sun/star/lang/XServiceInfo.hpp>
#include <com/sun/star/task/XJob.hpp>
#include <com/sun/star/task/XJobExecutor.hpp>
#include <cppuhelper/implbase3.hxx>
#include <cppuhelper/supportsservice.hxx>

#include <algorithm>

namespace agreement::inline ui {
namespace {

Language interface_language(const Context& context) {
    return language_of(get_property<OUString>(read_configuration(context, "/org.openoffice.Setup/L10N"), "ooLocale"));
}

/// Whatever goes wrong leaves as a CommandError.
Text run_command(const OUString& word, const Invocation& invocation) {
    const auto command = std::ranges::find(commands, to_utf8(word), &Command::word);
    if (command == commands.end()) {
        throw CommandError{tr("There is no command \"{}\".", to_utf8(word))};
    }
    if (!invocation.document.is()) {
        throw CommandError{tr("This command needs an open spreadsheet.")};
    }
    const auto failure = [](const std::string& cause) { return CommandError{tr("The command failed: {}", cause)}; };
    try {
        return command->run(invocation);
    } catch (const css::uno::Exception& error) {
        throw failure(to_utf8(error.Message));
    } catch (const std::exception& error) {
        throw failure(error.what());
    }
}

class CommandsService
    : public cppu::WeakImplHelper3<css::lang::XServiceInfo, css::task::XJobExecutor, css::task::XJob> {
public:
    explicit CommandsService(const Context& context) : context_(context) {}

    OUString SAL_CALL getImplementationName() override { return to_uno(commands_service); }
    sal_Bool SAL_CALL supportsService(const OUString& name) override { return cppu::supportsService(this, name); }
    Sequence<OUString> SAL_CALL getSupportedServiceNames() override {
        return to_sequence<OUString>({getImplementationName()});
    }

    /// From the menu.
    void SAL_CALL trigger(const OUString& word) override {
        const Invocation invocation = on_current_document();
        try {
            run_command(word, invocation);
        } catch (const CommandError& error) {
            show_error(invocation, error.message);
        }
    }

    /// From a macro, without dialogs. The settings are `Command`, perhaps `Document`, and the command's own.
    Any SAL_CALL execute(const Sequence<css::beans::NamedValue>& settings) override {
        Invocation invocation = on_current_document();
        invocation.settings.emplace();
        for (const auto& [name, value] : elements(settings)) {
            invocation.settings->emplace(to_utf8(name), value);
        }
        invocation.document = invocation.setting<Document>("Document").value_or(invocation.document);
        try {
            return Any(
                invocation.localised(run_command(invocation.setting<OUString>("Command").value_or(""), invocation)));
        } catch (const CommandError& error) {
            throw css::lang::IllegalArgumentException(invocation.localised(error.message), {}, 0);
        }
    }

private:
    [[nodiscard]] Invocation on_current_document() const {
        const auto desktop = create_service<css::frame::XDesktop>(context_, "com.sun.star.frame.Desktop");
        return {context_, Document(desktop->getCurrentComponent(), css::uno::UNO_QUERY), interface_language(context_)};
    }

    Context context_;
};

} // namespace
} // namespace agreement::inline ui

extern "C" SAL_DLLPUBLIC_EXPORT css::uno::XInterface*
rater_agreement_commands(css::uno::XComponentContext* context, const css::uno::Sequence<css::uno::Any>& /*arguments*/) {
    cppu::OWeakObject* service = new agreement::CommandsService(context);
    service->acquire();
    return service;
}
