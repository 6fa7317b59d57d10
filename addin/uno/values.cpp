#include "addin/uno/values.hpp"

#include <stdexcept>

namespace agreement::inline binding {
namespace {

/// Reads the fields directly: extracting a string would count a reference, atomically, for every cell.
inline void add_value(GridBuilder& grid, const uno_Any& value) {
    const typelib_TypeClass type = value.pType->eTypeClass;
    if (type == typelib_TypeClass_DOUBLE) {
        grid.add(*static_cast<const double*>(value.pData));
    } else if (type == typelib_TypeClass_STRING) {
        const rtl_uString* text = *static_cast<rtl_uString* const*>(value.pData);
        grid.add(std::u16string_view(reinterpret_cast<const char16_t*>(text->buffer),
                                     static_cast<std::size_t>(text->length)));
    } else if (double number = 0; static_cast<const Any&>(value) >>= number) {
        grid.add(number);
    } else {
        grid.add(Cell::of_error(Error::unreadable));
    }
}

} // namespace

Grid to_grid(const Rows& rows) {
    const std::size_t columns = rows.hasElements() ? elements(rows[0]).size() : 0;
    GridBuilder grid(elements(rows).size(), columns);
    for (const Sequence<Any>& row : elements(rows)) {
        if (elements(row).size() != columns) {
            throw std::invalid_argument("rows of unequal length");
        }
        for (const Any& value : elements(row)) {
            add_value(grid, value);
        }
    }
    return std::move(grid).finish();
}

Grid to_grid(const Any& value) {
    if (!value.hasValue()) {
        return {};
    }
    if (value.getValueType() == cppu::UnoType<Rows>::get()) {
        return to_grid(*static_cast<const Rows*>(value.getValue()));
    }
    GridBuilder grid(1, 1);
    add_value(grid, value);
    return std::move(grid).finish();
}

} // namespace agreement::inline binding
