#pragma once

#include "addin/uno/api.hpp"

namespace agreement::inline ui {

/// In the order given: `set_properties(style, {{"CharHeight", 14.0F}, {"CharColor", 0x666666}})`.
inline void set_properties(const Object& object, const std::vector<Property>& settings) {
    const auto target = as<css::beans::XPropertySet>(object);
    for (const Property& setting : settings) {
        target->setPropertyValue(setting.Name, setting.Value);
    }
}

} // namespace agreement::inline ui
