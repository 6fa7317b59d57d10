#include "addin/ui/sharing/encryption.hpp"

#include "addin/ui/sharing/named_values.hpp"

#include <com/sun/star/frame/XModel.hpp>

namespace agreement::inline ui {

std::optional<Encryption> inherited_encryption(const Document& document, bool copy_is_ods) {
    const auto arguments = as<css::frame::XModel>(document)->getArgs();
    Sequence<css::beans::NamedValue> keys;
    value_named(arguments, "EncryptionData") >>= keys;
    OUString password;
    if (!(value_named(keys, "OOXPassword") >>= password)) {
        value_named(arguments, "Password") >>= password;
    }
    if (!password.isEmpty() || !keys.hasElements()) {
        return Encryption{password};
    }
    // Only a password yields this key. With OpenPGP's session key alone, nobody could open the copy.
    if (copy_is_ods && value_named(keys, "PackageSHA1UTF8EncryptionKey").hasValue()) {
        return Encryption{{}, keys};
    }
    return std::nullopt;
}

} // namespace agreement::inline ui
