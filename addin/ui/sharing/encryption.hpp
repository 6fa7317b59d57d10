#pragma once

#include "addin/uno/sheets.hpp"

#include <optional>

namespace agreement::inline ui {

/// How a file is encrypted: by a password, by the keys that were derived from one, or not at all.
struct Encryption {
    OUString password;
    Sequence<css::beans::NamedValue> keys;

    [[nodiscard]] bool is_on() const { return !password.isEmpty() || keys.hasElements(); }
};

/// What gives a copy the workbook's own password, or none if it has none. Nothing if the workbook is encrypted in a
/// way that can't be carried over: of an .ods password, Calc remembers only keys that fit no other format.
std::optional<Encryption> inherited_encryption(const Document& document, bool copy_is_ods);

} // namespace agreement::inline ui
