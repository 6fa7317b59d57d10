#pragma once

#include "addin/ui/invocation.hpp"
#include "addin/ui/sharing/copy_file.hpp"

namespace agreement::inline ui {

struct CopyRequest {
    CopyFile file;
    Encryption encryption;
    bool includes_hidden = false;
};

/// Saves what the workbook shows, and nothing that lies behind it. Returns what the user must be told.
Text save_values_copy(const Invocation& invocation, const CopyRequest& request);

} // namespace agreement::inline ui
