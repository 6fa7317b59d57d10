#pragma once

#include "addin/ui/sharing/encryption.hpp"

#include <array>

namespace agreement::inline ui {

struct FileFormat {
    std::string_view extension;
    std::string_view title;
    std::string_view filter;
    bool is_ods;
};

inline constexpr std::array copy_formats{FileFormat{".ods", "OpenDocument (.ods)", "calc8", true},
                                         FileFormat{".xlsx", "Excel (.xlsx)", "Calc MS Excel 2007 XML", false}};

/// Where a copy goes.
struct CopyFile {
    OUString url;
    FileFormat format;
};

/// Throws CommandError for the workbook's own file, and for a name of another format.
CopyFile copy_file_at(const Document& original, const OUString& url);

/// Saves without the names of the user and of the printer.
void write_copy(const Context& context, const Document& copy, const CopyFile& file, const Encryption& encryption);

/// A URL that is no local file stays as it is.
OUString shown_path(const OUString& url);

} // namespace agreement::inline ui
