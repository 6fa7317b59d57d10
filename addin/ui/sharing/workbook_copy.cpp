#include "addin/ui/sharing/workbook_copy.hpp"

#include <com/sun/star/document/MacroExecMode.hpp>
#include <com/sun/star/document/UpdateDocMode.hpp>
#include <com/sun/star/frame/Desktop.hpp>
#include <com/sun/star/frame/XStorable.hpp>
#include <com/sun/star/io/SequenceInputStream.hpp>
#include <com/sun/star/io/SequenceOutputStream.hpp>
#include <com/sun/star/util/XCloseable.hpp>

namespace agreement::inline ui {
namespace {

constexpr std::string_view flat_filter = "OpenDocument Spreadsheet Flat XML";

} // namespace

std::string flat_xml(const Invocation& invocation) {
    const auto stream = css::io::SequenceOutputStream::create(invocation.context);
    as<css::frame::XStorable>(invocation.document)
        ->storeToURL("private:stream",
                     properties({{"FilterName", flat_filter}, {"OutputStream", as<css::io::XOutputStream>(stream)}}));
    const Sequence<sal_Int8> bytes = stream->getWrittenBytes();
    return {reinterpret_cast<const char*>(bytes.getConstArray()), elements(bytes).size()};
}

WorkbookCopy::WorkbookCopy(const Context& context, const std::string& xml) {
    const auto stream = css::io::SequenceInputStream::createStreamFromSequence(
        context, {reinterpret_cast<const sal_Int8*>(xml.data()), static_cast<sal_Int32>(xml.size())});
    document_ = as<css::sheet::XSpreadsheetDocument>(css::frame::Desktop::create(context)->loadComponentFromURL(
        "private:stream", "_blank", 0,
        properties({{"FilterName", flat_filter},
                    {"InputStream", as<css::io::XInputStream>(stream)},
                    {"Hidden", true},
                    {"MacroExecutionMode", css::document::MacroExecMode::NEVER_EXECUTE},
                    {"UpdateDocMode", css::document::UpdateDocMode::NO_UPDATE}})));
}

WorkbookCopy::~WorkbookCopy() {
    try {
        as<css::util::XCloseable>(document_)->close(true);
    } catch (const css::uno::Exception&) {
        // Whoever refused the closing now owns the copy, and closes it.
    }
}

} // namespace agreement::inline ui
