#pragma once

#include "addin/uno/sheets.hpp"

#include <vector>

namespace agreement::inline ui {

/// From back to front.
std::vector<Object> shapes_on(const Document& document, sal_Int16 sheet);

/// Sets the text alternative, outside Edit > Undo: undoing it as part of a larger step crashes Calc.
void describe_shape(const Document& document, const Object& shape, const std::string& text);

} // namespace agreement::inline ui
