#pragma once

#include "tests/calc/harness/process.hpp"

#include <filesystem>
#include <string>

namespace agreement::calc {

/// The .oxt under test: the one just built, or the one that the environment variable AGREEMENT_OXT names.
std::filesystem::path extension_file();

/// A throwaway LibreOffice user profile. Change it only while no office runs on it.
class Profile {
public:
    /// With the extension installed, or empty.
    explicit Profile(bool addin);

    void install(const std::filesystem::path& oxt);
    void remove_extension();

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }
    /// Makes soffice and unopkg use this profile.
    [[nodiscard]] std::string option() const;

private:
    void unopkg(const std::string& verb, const std::string& object) const;

    TemporaryFolder folder_;
};

std::string file_url(const std::filesystem::path& path);

} // namespace agreement::calc
