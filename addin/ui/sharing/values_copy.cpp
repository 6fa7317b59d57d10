#include "addin/ui/sharing/values_copy.hpp"

#include "addin/ui/sharing/copy_notice.hpp"
#include "addin/ui/sharing/hidden_content.hpp"
#include "addin/ui/sharing/values_xml.hpp"
#include "addin/ui/sharing/workbook_copy.hpp"

#include <com/sun/star/container/XNamed.hpp>
#include <com/sun/star/sheet/XCalculatable.hpp>
#include <com/sun/star/util/XProtectable.hpp>

namespace agreement::inline ui {
namespace {

/// By name, since sheets are removed in between.
struct LiftedProtection {
    std::vector<OUString> sheets;
    bool structure = false;
};

/// Nothing in the copy has a password any more.
LiftedProtection lift_protection(const Document& copy) {
    const auto lift = [](const Object& part) {
        const auto protection = as<css::util::XProtectable>(part);
        const bool was_protected = protection->isProtected();
        protection->unprotect("");
        return was_protected;
    };
    LiftedProtection lifted{.structure = lift(copy)};
    for (const auto& sheet : members<css::container::XNamed>(copy->getSheets())) {
        if (lift(sheet)) {
            lifted.sheets.push_back(sheet->getName());
        }
    }
    return lifted;
}

void restore_protection(const Document& copy, const LiftedProtection& lifted) {
    for (const OUString& name : lifted.sheets) {
        if (copy->getSheets()->hasByName(name)) {
            as<css::util::XProtectable>(copy->getSheets()->getByName(name))->protect("");
        }
    }
    if (lifted.structure) {
        as<css::util::XProtectable>(copy)->protect("");
    }
}

/// With AutoCalculate off, Calc may not even know which results are stale, as after reopening.
bool bring_up_to_date(const Document& document) {
    const auto calculation = as<css::sheet::XCalculatable>(document);
    if (calculation->isAutomaticCalculationEnabled()) {
        return false;
    }
    calculation->calculateAll();
    return true;
}

} // namespace

Text save_values_copy(const Invocation& invocation, const CopyRequest& request) {
    const Document& original = invocation.document;
    const bool was_recalculated = bring_up_to_date(original);
    const HiddenContent hidden(original);
    const bool has_hidden = hidden.exists();
    const ValuesXml values = values_only(flat_xml(invocation), [&](std::string_view ranges) {
        return !request.includes_hidden && hidden.is_in(ranges);
    });
    if (has_hidden && request.includes_hidden && values.had_protection_password) {
        throw CommandError{tr("No copy was saved, because a password protects a sheet or the structure. Lift that "
                              "protection, or leave out what is hidden.")};
    }

    const WorkbookCopy workbook(invocation.context, values.xml);
    const Document& copy = workbook.document();
    const LiftedProtection lifted = lift_protection(copy);
    freeze_reports(invocation, copy);
    std::vector<Text> omissions;
    if (!request.includes_hidden) {
        hidden.remove_from(copy);
        if (has_hidden) {
            omissions.push_back(tr("The contents of hidden sheets, rows and columns were left out."));
        }
        if (values.lost_charts) {
            omissions.push_back(tr("Charts that plot hidden cells were left out."));
        }
    }
    add_copy_notice(invocation, copy, omissions);
    restore_protection(copy, lifted);
    write_copy(invocation.context, copy, request.file, request.encryption);

    return joined(
        {tr("A copy with values only was saved as {}", to_utf8(shown_path(request.file.url))),
         request.encryption.is_on() ? tr("It opens only with the password.") : Text(), joined(omissions, "\n"),
         has_hidden && request.includes_hidden ? tr("It includes the hidden sheets, rows and columns.") : Text(),
         values.had_protection_password ? tr("Its sheets and structure can be unprotected without a password.")
                                        : Text(),
         was_recalculated ? tr("AutoCalculate is off, so the workbook was recalculated first.") : Text()},
        "\n");
}

} // namespace agreement::inline ui
