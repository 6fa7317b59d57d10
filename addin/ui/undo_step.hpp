#pragma once

#include "addin/ui/invocation.hpp"

#include <com/sun/star/document/XUndoManagerSupplier.hpp>

namespace agreement::inline ui {

/// Makes every change to the document during its life one step of Edit > Undo.
class UndoStep {
public:
    UndoStep(const Invocation& invocation, const Text& title)
        : manager_(as<css::document::XUndoManagerSupplier>(invocation.document)->getUndoManager()) {
        manager_->enterUndoContext(invocation.localised(title));
    }
    UndoStep(const UndoStep&) = delete;
    UndoStep& operator=(const UndoStep&) = delete;

    ~UndoStep() {
        try {
            manager_->leaveUndoContext();
        } catch (const css::uno::Exception&) {
            // The document was closed or its undo list reset, so there is no step to end.
        }
    }

private:
    Reference<css::document::XUndoManager> manager_;
};

} // namespace agreement::inline ui
