#pragma once

#include "addin/ui/invocation.hpp"

#include <string>

namespace agreement::inline ui {

/// The document as flat OpenDocument XML. It stays in memory, since the file may be encrypted.
std::string flat_xml(const Invocation& invocation);

/// A workbook opened unseen from flat XML, for as long as this object lives.
class WorkbookCopy {
public:
    WorkbookCopy(const Context& context, const std::string& xml);
    WorkbookCopy(const WorkbookCopy&) = delete;
    WorkbookCopy& operator=(const WorkbookCopy&) = delete;
    ~WorkbookCopy();

    [[nodiscard]] const Document& document() const { return document_; }

private:
    Document document_;
};

} // namespace agreement::inline ui
