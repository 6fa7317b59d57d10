#pragma once

#include "addin/ui/invocation.hpp"

#include <com/sun/star/awt/XWindowPeer.hpp>

namespace agreement::inline ui {

/// The parent for a command's dialogs.
Reference<css::awt::XWindowPeer> document_window(const Invocation& invocation);

void show_information(const Invocation& invocation, const Text& message);
void show_error(const Invocation& invocation, const Text& message);
/// Asks a question, with No as the default.
bool confirm(const Invocation& invocation, const Text& question);

} // namespace agreement::inline ui
