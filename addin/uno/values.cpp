#include "addin/uno/values.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace agreement {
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

Any cell_result(Cell cell, const std::vector<OUString>& texts) {
    if (cell.is_number()) {
        return Any(cell.number());
    }
    if (cell.is_error()) {
        return to_result(cell.error());
    }
    // A void element would look blank but count as 0.
    return Any(cell.is_text() ? texts[cell.text()] : OUString());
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

Any to_result(const Answer& answer) {
    std::vector<OUString> texts;
    texts.reserve(answer.texts.size());
    for (const std::string& text : answer.texts) {
        texts.push_back(to_uno(text));
    }
    if (answer.cells.size() == 1) {
        return cell_result(answer.cells.front(), texts);
    }
    Rows rows(static_cast<sal_Int32>(answer.rows()));
    Sequence<Any>* row = rows.getArray();
    for (std::size_t r = 0; r < answer.rows(); ++r) {
        row[r].realloc(static_cast<sal_Int32>(answer.columns));
        Any* cell = row[r].getArray();
        for (std::size_t c = 0; c < answer.columns; ++c) {
            cell[c] = cell_result(answer.at(r, c), texts);
        }
    }
    return to_result(rows);
}

Any to_result(const Rows& rows) {
    // Calc takes numbers back in linear time, but moves the rest of a column for each text or blank.
    constexpr double most_moves = 6e10;
    double texts = 0;
    for (const Sequence<Any>& row : elements(rows)) {
        texts +=
            static_cast<double>(std::ranges::count(elements(row), css::uno::TypeClass_STRING, &Any::getValueTypeClass));
    }
    return texts * rows.getLength() > most_moves ? to_result(Error::past_limit) : Any(rows);
}

Any to_result(Error error) {
    // Calc reads a quiet NaN's low bits as an error code.
    constexpr std::uint64_t quiet_nan = 0x7FF8ULL << 48U;
    return Any(std::bit_cast<double>(quiet_nan | static_cast<std::uint64_t>(error)));
}

} // namespace agreement
