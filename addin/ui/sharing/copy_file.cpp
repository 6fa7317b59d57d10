#include "addin/ui/sharing/copy_file.hpp"

#include "addin/ui/invocation.hpp"
#include "addin/ui/sharing/at_exit.hpp"
#include "addin/ui/sharing/xml_filter.hpp"

#include <com/sun/star/document/XDocumentPropertiesSupplier.hpp>
#include <com/sun/star/embed/ElementModes.hpp>
#include <com/sun/star/embed/StorageFactory.hpp>
#include <com/sun/star/embed/XEncryptionProtectedSource2.hpp>
#include <com/sun/star/embed/XStorage.hpp>
#include <com/sun/star/embed/XTransactedObject.hpp>
#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/frame/XStorable.hpp>
#include <com/sun/star/io/XTruncate.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/ucb/SimpleFileAccess.hpp>
#include <osl/file.hxx>

#include <algorithm>
#include <filesystem>

namespace agreement::inline ui {
namespace {

bool is_same_file(const OUString& first, const OUString& second) {
    const auto path = [](const OUString& url) {
        const std::string utf8 = to_utf8(shown_path(url));
        return std::filesystem::path(std::u8string(utf8.begin(), utf8.end()));
    };
    std::error_code no_such_file;
    return first == second || equivalent(path(first), path(second), no_such_file);
}

std::string text_in(const Reference<css::io::XInputStream>& stream) {
    constexpr sal_Int32 bytes_at_once = 65536;
    std::string text;
    for (Sequence<sal_Int8> bytes; stream->readBytes(bytes, bytes_at_once) > 0;) {
        text.append(reinterpret_cast<const char*>(bytes.getConstArray()), elements(bytes).size());
    }
    return text;
}

Reference<css::embed::XStorage> open_package(const Context& context, const OUString& url) {
    // The interface is deprecated, but the storage factory has no other.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    return as<css::embed::XStorage>(css::embed::StorageFactory::create(context)->createInstanceWithArguments(
        to_sequence<Any>({Any(url), Any(css::embed::ElementModes::READWRITE)})));
#pragma GCC diagnostic pop
}

Property encryption_setting(const Encryption& encryption, const FileFormat& format) {
    if (!format.is_ods) {
        // The .xlsx filter ignores the setting Password.
        return {"EncryptionData", to_sequence<css::beans::NamedValue>(
                                      {{"CryptoType", to_any("Standard")}, {"OOXPassword", Any(encryption.password)}})};
    }
    return encryption.keys.hasElements() ? Property("EncryptionData", encryption.keys)
                                         : Property("Password", encryption.password);
}

bool is_encrypted(const Context& context, const CopyFile& file) {
    if (file.format.is_ods) {
        const auto package = open_package(context, file.url);
        const AtExit close([&] { package->dispose(); });
        return get_property<bool>(package, "HasEncryptedEntries");
    }
    // An encrypted .xlsx is a compound file, not a zip.
    const auto stream = css::ucb::SimpleFileAccess::create(context)->openFileRead(file.url);
    const AtExit close([&] { stream->closeInput(); });
    return text_in(stream).starts_with("\xD0\xCF\x11\xE0");
}

/// Calc writes the name and settings of the computer's printer into an .ods, and can't be told not to.
void remove_printer(const Context& context, const OUString& url, const Encryption& encryption) {
    const auto package = open_package(context, url);
    const AtExit close([&] { package->dispose(); });
    // Newer releases may wrap an encrypted workbook whole.
    if (!package->hasByName("settings.xml")) {
        return;
    }
    if (encryption.keys.hasElements()) {
        as<css::embed::XEncryptionProtectedSource2>(package)->setEncryptionData(encryption.keys);
    } else if (encryption.is_on()) {
        as<css::embed::XEncryptionProtectedSource2>(package)->setEncryptionPassword(encryption.password);
    }
    const auto settings = package->openStreamElement("settings.xml", css::embed::ElementModes::READWRITE);
    const std::string xml = filtered_xml(text_in(settings->getInputStream()), [](StartTag& tag) {
        const bool is_printers =
            tag.name() == "config:config-item" && tag.attribute("config:name").value_or("").starts_with("Printer");
        return is_printers ? tag.name() : "";
    });
    const auto output = settings->getOutputStream();
    as<css::io::XTruncate>(output)->truncate();
    output->writeBytes({reinterpret_cast<const sal_Int8*>(xml.data()), static_cast<sal_Int32>(xml.size())});
    output->closeOutput();
    as<css::embed::XTransactedObject>(package)->commit();
}

} // namespace

OUString shown_path(const OUString& url) {
    OUString path;
    return osl::FileBase::getSystemPathFromFileURL(url, path) == osl::FileBase::E_None ? path : url;
}

CopyFile copy_file_at(const Document& original, const OUString& url) {
    if (is_same_file(url, as<css::frame::XModel>(original)->getURL())) {
        throw CommandError{tr("No copy was saved, because it would overwrite this workbook. Choose another name.")};
    }
    const auto format = std::ranges::find_if(copy_formats, [&](const FileFormat& candidate) {
        return url.endsWithIgnoreAsciiCase(to_uno(candidate.extension));
    });
    if (format == copy_formats.end()) {
        throw CommandError{tr("No copy was saved. Choose a name that ends in .ods or .xlsx.")};
    }
    return {url, *format};
}

void write_copy(const Context& context, const Document& copy, const CopyFile& file, const Encryption& encryption) {
    as<css::document::XDocumentPropertiesSupplier>(copy)->getDocumentProperties()->resetUserData("");
    // Saving signs a changed document with the user's name, and a chart can mark it as changed at any moment.
    set_property(as<css::lang::XMultiServiceFactory>(copy)->createInstance("com.sun.star.sheet.DocumentSettings"),
                 "ApplyUserData", false);
    std::vector<css::beans::PropertyValue> settings{Property("FilterName", file.format.filter)};
    if (encryption.is_on()) {
        settings.push_back(encryption_setting(encryption, file.format));
    }
    as<css::frame::XStorable>(copy)->storeToURL(file.url, to_sequence(settings));
    // Calc ignores a setting that its filter doesn't understand.
    if (encryption.is_on() && !is_encrypted(context, file)) {
        css::ucb::SimpleFileAccess::create(context)->kill(file.url);
        throw CommandError{tr("No copy was saved, because LibreOffice could not encrypt it.")};
    }
    if (file.format.is_ods) {
        remove_printer(context, file.url, encryption);
    }
}

} // namespace agreement::inline ui
