#include "addin/ui/values_copy.hpp"

#include "addin/ui/messages.hpp"
#include "addin/ui/workbook_copy.hpp"
#include "addin/uno/sheets.hpp"

#include <com/sun/star/container/XNamed.hpp>
#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/frame/XStorable.hpp>
#include <com/sun/star/frame/XTitle.hpp>
#include <com/sun/star/sheet/XCalculatable.hpp>
#include <com/sun/star/sheet/XSheetOperation.hpp>
#include <com/sun/star/ui/dialogs/ExecutableDialogResults.hpp>
#include <com/sun/star/ui/dialogs/TemplateDescription.hpp>
#include <com/sun/star/ui/dialogs/XFilePicker3.hpp>
#include <com/sun/star/util/XProtectable.hpp>
#include <osl/file.hxx>

#include <algorithm>
#include <array>
#include <filesystem>

namespace agreement {
namespace {

struct FileFormat {
    std::string_view extension;
    std::string_view title;
    std::string_view filter;
};

constexpr std::array copy_formats{FileFormat{".ods", "OpenDocument (.ods)", "calc8"},
                                  FileFormat{".xlsx", "Excel (.xlsx)", "Calc MS Excel 2007 XML"}};

/// A URL that is no local file stays as it is.
OUString shown_path(const OUString& url) {
    OUString path;
    return osl::FileBase::getSystemPathFromFileURL(url, path) == osl::FileBase::E_None ? path : url;
}

bool is_same_file(const OUString& first, const OUString& second) {
    const auto path = [](const OUString& url) {
        const std::string utf8 = to_utf8(shown_path(url));
        return std::filesystem::path(std::u8string(utf8.begin(), utf8.end()));
    };
    std::error_code no_such_file;
    return first == second || equivalent(path(first), path(second), no_such_file);
}

/// An error becomes the text that the cell shows.
Rows results_of(const Reference<css::table::XCellRange>& range) {
    Rows rows = values_of(range);
    for (sal_Int32 r = 0; r < rows.getLength(); ++r) {
        for (sal_Int32 c = 0; c < rows[r].getLength(); ++c) {
            if (!rows[r][c].hasValue()) {
                rows[r][c] = to_any(shown_text(range->getCellByPosition(c, r)));
            }
        }
    }
    return rows;
}

/// The results come from the original, so that random numbers and dates stay the ones the user saw.
void replace_formulas(const Document& original, const Document& copy) {
    const auto calculation = as<css::sheet::XCalculatable>(copy);
    calculation->enableAutomaticCalculation(false);
    std::vector<Reference<css::util::XProtectable>> to_protect;
    for (const auto& sheet : members<css::util::XProtectable>(copy->getSheets())) {
        if (sheet->isProtected()) {
            try {
                sheet->unprotect("");
            } catch (const css::lang::IllegalArgumentException&) {
                throw CommandError{tr("No copy was saved, because sheet {} is protected by a password.",
                                      to_utf8(as<css::container::XNamed>(sheet)->getName()))};
            }
            to_protect.push_back(sheet);
        }
        // All at once, since part of an array formula can't be changed.
        as<css::sheet::XSheetOperation>(sheet)->clearContents(css::sheet::CellFlags::FORMULA);
    }
    for (const auto& block : formula_blocks(original)) {
        as<css::sheet::XCellRangeData>(range_at(copy, block))->setDataArray(results_of(range_at(original, block)));
    }
    for (const auto& sheet : to_protect) {
        sheet->protect("");
    }
    calculation->enableAutomaticCalculation(true);
}

} // namespace

std::optional<OUString> choose_values_copy(const Invocation& invocation) {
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

Text save_values_copy(const Invocation& invocation, const OUString& url) {
    if (is_same_file(url, as<css::frame::XModel>(invocation.document)->getURL())) {
        throw CommandError{tr("No copy was saved, because it would overwrite this workbook. Choose another name.")};
    }
    const auto format = std::ranges::find_if(copy_formats, [&](const FileFormat& candidate) {
        return url.endsWithIgnoreAsciiCase(to_uno(candidate.extension));
    });
    if (format == copy_formats.end()) {
        throw CommandError{tr("No copy was saved. Choose a name that ends in .ods or .xlsx.")};
    }
    const WorkbookCopy copy(invocation.context, flat_xml(invocation));
    replace_formulas(invocation.document, copy.document());
    as<css::frame::XStorable>(copy.document())->storeToURL(url, properties({{"FilterName", format->filter}}));
    return tr("A copy with values only, and no password, was saved as {}", to_utf8(shown_path(url)));
}

} // namespace agreement
