#include "addin/ui/sharing/copy_request.hpp"

#include "addin/ui/dialog/form.hpp"
#include "addin/ui/messages.hpp"
#include "addin/ui/sharing/hidden_content.hpp"

#include <com/sun/star/awt/PushButtonType.hpp>
#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/frame/XTitle.hpp>
#include <com/sun/star/ui/dialogs/ExecutableDialogResults.hpp>
#include <com/sun/star/ui/dialogs/TemplateDescription.hpp>
#include <com/sun/star/ui/dialogs/XFilePicker3.hpp>

namespace agreement::inline ui {
namespace {

std::optional<OUString> choose_copy_url(const Invocation& invocation) {
    namespace dialogs = css::ui::dialogs;
    const auto picker = create_service<dialogs::XFilePicker3>(
        invocation.context, "com.sun.star.ui.dialogs.FilePicker",
        {Any(dialogs::TemplateDescription::FILESAVE_AUTOEXTENSION), Any(document_window(invocation))});
    picker->setTitle(invocation.localised(tr("Save a Values-Only Copy")));
    for (const FileFormat& format : copy_formats) {
        picker->appendFilter(to_uno(format.title), "*" + to_uno(format.extension));
    }
    picker->setCurrentFilter(to_uno(copy_formats.front().title));
    if (const OUString url = as<css::frame::XModel>(invocation.document)->getURL(); !url.isEmpty()) {
        picker->setDisplayDirectory(url.copy(0, url.lastIndexOf('/') + 1));
    }
    const std::string title = to_utf8(as<css::frame::XTitle>(invocation.document)->getTitle());
    picker->setDefaultName(invocation.localised(tr("{} (values)", title.substr(0, title.rfind('.'))) + ".ods"));
    if (picker->execute() != dialogs::ExecutableDialogResults::OK) {
        return std::nullopt;
    }
    return picker->getSelectedFiles()[0];
}

/// Never empty. Nothing on Cancel.
std::optional<OUString> ask_for_password(const Invocation& invocation) {
    const auto said = [&](Phrase phrase) { return invocation.localised(tr(phrase)); };
    const auto button = [](css::awt::PushButtonType type) {
        return Property("PushButtonType", static_cast<sal_Int16>(type));
    };
    const Property masked("EchoChar", sal_Int16{'*'});
    Form form(invocation, tr("Save a Values-Only Copy"), 220, 98);
    form.add("FixedText", "why", {8, 8, 204, 26},
             {{"MultiLine", true},
              {"Label", said(Phrase("This workbook is encrypted, and its password can't be carried over to this "
                                    "file. Enter a password for the copy."))}});
    form.add("FixedText", "first label", {8, 40, 76, 10}, {{"Label", said(Phrase("~Password:"))}});
    form.add("Edit", "first", {86, 38, 126, 13}, {masked});
    form.add("FixedText", "second label", {8, 57, 76, 10}, {{"Label", said(Phrase("~Repeat password:"))}});
    form.add("Edit", "second", {86, 55, 126, 13}, {masked});
    form.add("Button", "ok", {108, 77, 50, 14},
             {button(css::awt::PushButtonType_OK), {"DefaultButton", true}, {"Enabled", false}});
    form.add("Button", "cancel", {162, 77, 50, 14}, {button(css::awt::PushButtonType_CANCEL)});
    const auto typed = [&](const char* name) { return get_property<OUString>(form[name], "Text"); };
    const auto is_confirmed = [&] { return !typed("first").isEmpty() && typed("first") == typed("second"); };
    const bool accepted = form.run([&](const std::string&) { set_property(form["ok"], "Enabled", is_confirmed()); });
    return accepted && is_confirmed() ? std::optional(typed("first")) : std::nullopt;
}

} // namespace

std::optional<CopyRequest> ask_for_copy(const Invocation& invocation) {
    const auto url = choose_copy_url(invocation);
    if (!url) {
        return std::nullopt;
    }
    const CopyFile file = copy_file_at(invocation.document, *url);
    std::optional<Encryption> encryption = inherited_encryption(invocation.document, file.format.is_ods);
    if (!encryption) {
        const auto password = ask_for_password(invocation);
        if (!password) {
            return std::nullopt;
        }
        encryption = Encryption{*password};
    }
    const bool includes_hidden =
        HiddenContent(invocation.document).exists() &&
        confirm(invocation, tr("This workbook has hidden sheets, or hidden or filtered rows or columns. Include their "
                               "contents in the copy? Anyone who opens it could then show them."));
    return CopyRequest{file, *encryption, includes_hidden};
}

std::optional<CopyRequest> copy_in_settings(const Invocation& invocation) {
    const auto url = invocation.setting<OUString>("ValuesCopy");
    if (!url) {
        return std::nullopt;
    }
    const CopyFile file = copy_file_at(invocation.document, *url);
    const OUString password = invocation.setting<OUString>("Password").value_or("");
    const std::optional<Encryption> encryption =
        password.isEmpty() ? inherited_encryption(invocation.document, file.format.is_ods) : Encryption{password};
    if (!encryption) {
        throw CommandError{tr("No copy was saved. This workbook is encrypted, and its password can't be carried over "
                              "to this file. Give one in the setting Password.")};
    }
    return CopyRequest{file, *encryption, invocation.setting<bool>("IncludeHidden").value_or(false)};
}

} // namespace agreement::inline ui
