#pragma once

#include "addin/uno/api.hpp"

#include <algorithm>

namespace agreement::inline ui {

/// From a list of NamedValue or PropertyValue. Void if the name is not there.
template <class Entry>
Any value_named(const Sequence<Entry>& list, std::string_view name) {
    const auto entries = elements(list);
    const auto found = std::ranges::find(entries, to_uno(name), &Entry::Name);
    return found == entries.end() ? Any() : found->Value;
}

} // namespace agreement::inline ui
