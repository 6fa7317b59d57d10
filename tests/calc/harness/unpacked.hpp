#pragma once

#include "tests/calc/harness/process.hpp"

namespace agreement::calc {

/// The files in an .ods or .xlsx, for as long as this object lives.
class Unpacked {
public:
    explicit Unpacked(const std::filesystem::path& zip) {
        run_process({{"cmake", "-E", "tar", "xf", absolute(zip)}, folder_.path()});
    }

    [[nodiscard]] std::string text_of(const std::string& name) const { return file_text(folder_.path() / name); }

    /// The names of the files that hold this text, with a space after each.
    [[nodiscard]] std::string files_with(std::string_view text) const {
        std::string names;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_.path())) {
            if (entry.is_regular_file() && file_text(entry.path()).find(text) != std::string::npos) {
                names += relative(entry.path(), folder_.path()).string() + " ";
            }
        }
        return names;
    }

private:
    TemporaryFolder folder_;
};

} // namespace agreement::calc
