#include "tests/calc/harness/profile.hpp"

#include "addin/uno/api.hpp"
#include "addin/uno/names.hpp"

#include <osl/file.hxx>

#include <cstdlib>
#include <memory>

namespace agreement::calc {

std::filesystem::path extension_file() {
    const char* chosen = std::getenv("AGREEMENT_OXT");
    return chosen != nullptr ? chosen : AGREEMENT_BINARY_DIR "/rater-agreement.oxt";
}

Profile::Profile(bool addin) {
    if (addin) {
        // Installing takes seconds, and copying doesn't.
        static const auto installed = [] {
            auto profile = std::make_unique<Profile>(false);
            profile->install(extension_file());
            return profile;
        }();
        copy(installed->folder() / "user", folder() / "user", std::filesystem::copy_options::recursive);
    }
}

void Profile::install(const std::filesystem::path& oxt) {
    if (!exists(folder() / "user")) {
        // A profile's first start would unregister an extension that was added before it.
        run_process({{OFFICE_PROGRAM_DIR "/soffice", option(), "--headless", "--terminate_after_init"}, folder()});
    }
    const std::filesystem::path readable = folder() / oxt.filename();
    copy_file(oxt, readable, std::filesystem::copy_options::overwrite_existing);
    unopkg("add", readable);
}

void Profile::remove_extension() {
    unopkg("remove", extension_identifier);
}

std::string Profile::option() const {
    return "-env:UserInstallation=" + file_url(folder());
}

void Profile::unopkg(const std::string& verb, const std::string& object) const {
    // unopkg doesn't manage a user's extensions as root.
    run_process({.command = {OFFICE_PROGRAM_DIR "/unopkg", verb, "--force", option(), object},
                 .folder = folder(),
                 .unprivileged = true});
}

std::string file_url(const std::filesystem::path& path) {
    OUString url;
    osl::FileBase::getFileURLFromSystemPath(to_uno(absolute(path).string()), url);
    return to_utf8(url);
}

} // namespace agreement::calc
