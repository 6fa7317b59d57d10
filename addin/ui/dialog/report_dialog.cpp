#include "addin/ui/dialog/report_dialog.hpp"

#include "addin/ui/commands.hpp"
#include "addin/ui/dialog/range_picker.hpp"
#include "addin/ui/dialog/report_form.hpp"
#include "addin/ui/messages.hpp"

namespace agreement::inline ui {
namespace {

/// Tells whether the dialog is done with. After a refusal it comes back as the user left it.
bool ask_and_act(const Invocation& invocation, ReportOrder& order) {
    try {
        switch (ask_for_order(invocation, order)) {
        case Outcome::insert:
            insert_report(invocation, order);
            break;
        case Outcome::pick_range:
            pick_range(invocation, order.range, [invocation, choices = order.choices](std::string range) {
                run_report_dialog(invocation, {std::move(range), choices});
            });
            break;
        case Outcome::show_examples:
            show_examples(invocation);
            break;
        case Outcome::cancel:
            break;
        }
    } catch (const CommandError& error) {
        show_error(invocation, error.message);
        return false;
    } catch (const css::uno::Exception& error) {
        show_error(invocation, tr("The command failed: {}", to_utf8(error.Message)));
    } catch (const std::exception& error) {
        show_error(invocation, tr("The command failed: {}", error.what()));
    }
    return true;
}

} // namespace

void run_report_dialog(const Invocation& invocation, ReportOrder order) {
    order.choices.try_emplace("confidence", "95");
    while (!ask_and_act(invocation, order)) {
    }
}

} // namespace agreement::inline ui
