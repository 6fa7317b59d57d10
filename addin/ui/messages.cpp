#include "addin/ui/messages.hpp"

#include "addin/uno/names.hpp"

#include <com/sun/star/awt/MessageBoxButtons.hpp>
#include <com/sun/star/awt/MessageBoxResults.hpp>
#include <com/sun/star/awt/XMessageBoxFactory.hpp>
#include <com/sun/star/frame/XFrame.hpp>
#include <com/sun/star/frame/XModel.hpp>

namespace agreement::inline ui {
namespace {

sal_Int16 show_message_box(const Invocation& invocation, css::awt::MessageBoxType type, sal_Int32 buttons,
                           const Text& message) {
    return create_service<css::awt::XMessageBoxFactory>(invocation.context, "com.sun.star.awt.Toolkit")
        ->createMessageBox(document_window(invocation), type, buttons, invocation.localised(tr(product_name)),
                           invocation.localised(message))
        ->execute();
}

} // namespace

Reference<css::awt::XWindowPeer> document_window(const Invocation& invocation) {
    if (!invocation.document.is()) {
        return {};
    }
    return as<css::awt::XWindowPeer>(
        as<css::frame::XModel>(invocation.document)->getCurrentController()->getFrame()->getContainerWindow());
}

void show_information(const Invocation& invocation, const Text& message) {
    show_message_box(invocation, css::awt::MessageBoxType_INFOBOX, css::awt::MessageBoxButtons::BUTTONS_OK, message);
}

void show_error(const Invocation& invocation, const Text& message) {
    show_message_box(invocation, css::awt::MessageBoxType_ERRORBOX, css::awt::MessageBoxButtons::BUTTONS_OK, message);
}

bool confirm(const Invocation& invocation, const Text& question) {
    namespace buttons = css::awt::MessageBoxButtons;
    return show_message_box(invocation, css::awt::MessageBoxType_QUERYBOX,
                            buttons::BUTTONS_YES_NO | buttons::DEFAULT_BUTTON_NO,
                            question) == css::awt::MessageBoxResults::YES;
}

} // namespace agreement::inline ui
