#include "addin/ui/report_sheet/page_style.hpp"

#include "addin/ui/ranges.hpp"
#include "addin/ui/report_sheet/styles.hpp"

#include <com/sun/star/document/XUndoManagerSupplier.hpp>
#include <cppuhelper/implbase1.hxx>
#include <cppuhelper/weakref.hxx>

namespace agreement::inline ui {
namespace {

class PageStyleAction : public cppu::WeakImplHelper1<css::document::XUndoAction> {
public:
    PageStyleAction(const Document& document, sal_Int16 sheet) : document_(document), sheet_(sheet) {}

    OUString SAL_CALL getTitle() override { return {}; }
    /// The whole sheet goes next.
    void SAL_CALL undo() override {}
    void SAL_CALL redo() override { set_property(sheet_at(document_, sheet_), "PageStyle", report_page_style); }

private:
    css::uno::WeakReference<css::sheet::XSpreadsheetDocument> document_; ///< it owns this action
    sal_Int16 sheet_;
};

} // namespace

void apply_page_style(const Document& document, sal_Int16 sheet) {
    const Reference<css::document::XUndoAction> action(new PageStyleAction(document, sheet));
    action->redo();
    as<css::document::XUndoManagerSupplier>(document)->getUndoManager()->addUndoAction(action);
}

} // namespace agreement::inline ui
