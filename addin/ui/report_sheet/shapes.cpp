#include "addin/ui/report_sheet/shapes.hpp"

#include <com/sun/star/document/XUndoManagerSupplier.hpp>
#include <com/sun/star/drawing/XDrawPagesSupplier.hpp>

namespace agreement::inline ui {

std::vector<Object> shapes_on(const Document& document, sal_Int16 sheet) {
    const auto page = as<css::container::XIndexAccess>(
        as<css::drawing::XDrawPagesSupplier>(document)->getDrawPages()->getByIndex(sheet));
    std::vector<Object> shapes;
    for (sal_Int32 i = 0; i < page->getCount(); ++i) {
        shapes.push_back(page->getByIndex(i).get<Object>());
    }
    return shapes;
}

void describe_shape(const Document& document, const Object& shape, const std::string& text) {
    const auto undo = as<css::document::XUndoManagerSupplier>(document)->getUndoManager();
    undo->lock();
    try {
        set_property(shape, "Title", text);
    } catch (...) {
        undo->unlock();
        throw;
    }
    undo->unlock();
}

} // namespace agreement::inline ui
