#include "addin/ui/commands.hpp"
#include "addin/ui/dialog/report_dialog.hpp"
#include "addin/ui/insert_report.hpp"
#include "addin/ui/report_sheet/report_sheet.hpp"

namespace agreement::inline ui {

Text make_report(const Invocation& invocation) {
    ReportOrder order{selected_address(invocation.document),
                      {{"language", std::string(language_name(invocation.language).word)}}};
    if (invocation.interactive()) {
        require_new_sheets_allowed(invocation.document);
        run_report_dialog(invocation, order);
        return {};
    }
    for (const auto& [name, value] : *invocation.settings) {
        if (name == "Range") {
            order.range = to_utf8(value.get<OUString>());
        } else if (name != "Command" && name != "Document") {
            order.choices[name] = to_utf8(value.get<OUString>());
        }
    }
    return insert_report(invocation, order);
}

} // namespace agreement::inline ui
