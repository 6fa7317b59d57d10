#include "tests/calc/harness/office.hpp"

#include <com/sun/star/bridge/UnoUrlResolver.hpp>
#include <com/sun/star/connection/NoConnectException.hpp>
#include <com/sun/star/frame/Desktop.hpp>
#include <cppuhelper/bootstrap.hxx>
#include <rtl/bootstrap.hxx>

#include <iostream>

#ifdef OFFICE_PRELOAD
/// UNO's libraries never free what they hold, in this program either.
extern "C" SAL_DLLPUBLIC_EXPORT const char* __asan_default_options() {
    return "detect_leaks=0";
}
#endif

namespace agreement::calc {
namespace {

std::string pipe_address(const Profile& profile) {
    return "pipe,name=" + profile.folder().filename().string() + ";urp;";
}

std::filesystem::path temporary_folder_of(const Profile& profile) {
    return profile.folder() / "temporary";
}

Launch office_launch(const Profile& profile, const Setup& setup) {
    create_directories(temporary_folder_of(profile));
    std::vector<std::string> command{"env",
                                     "LANGUAGE=",
                                     "TMPDIR=" + temporary_folder_of(profile).string(),
                                     setup.language == Language::dutch ? "LC_ALL=nl_NL.UTF-8" : "LC_ALL=C.UTF-8",
                                     std::string(OFFICE_PROGRAM_DIR) + "/soffice",
                                     profile.option(),
                                     "--norestore",
                                     "--nologo",
                                     "--nodefault",
                                     "--accept=" + pipe_address(profile)};
#ifdef OFFICE_PRELOAD
    // The office never frees much of what it holds, and mixes its own ways to allocate.
    command.insert(command.begin() + 1,
                   {"LD_PRELOAD=" OFFICE_PRELOAD, "UBSAN_OPTIONS=print_stacktrace=1",
                    "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"});
#endif
    if (!setup.visible) {
        command.emplace_back("--headless");
    }
    return {command, profile.folder(), setup.timeout};
}

const Context& local_context() {
    static const Context context = [] {
        rtl::Bootstrap::set("URE_MORE_TYPES", to_uno(file_url(OFFICE_API_TYPES)));
        return cppu::defaultBootstrap_InitialComponentContext();
    }();
    return context;
}

Context connect_to(Process& office, const Profile& profile) {
    const auto resolver = css::bridge::UnoUrlResolver::create(local_context());
    while (!office.wait(std::chrono::milliseconds(50))) {
        try {
            return as<css::uno::XComponentContext>(
                resolver->resolve(to_uno("uno:" + pipe_address(profile) + "StarOffice.ComponentContext")));
        } catch (const css::connection::NoConnectException&) {
            // Still starting.
        }
    }
    throw std::runtime_error("LibreOffice did not start: " + file_text(profile.folder() / "log.txt"));
}

} // namespace

Office::Office(const Setup& setup) : Office(std::make_shared<Profile>(setup.addin), setup) {}

Office::Office(std::shared_ptr<Profile> profile, const Setup& setup)
    : profile_(std::move(profile)), process_(office_launch(*profile_, setup)),
      context_(connect_to(process_, *profile_)), desktop_(css::frame::Desktop::create(context_)) {}

Office::~Office() {
    try {
        desktop_->terminate();
    } catch (const css::uno::Exception&) {
        // The office may hang up before it answers.
    }
    process_.wait(std::chrono::seconds(20));
    // A sanitizer ends the office, which a test sees only as a lost connection.
    if (const std::string log = file_text(profile_->folder() / "log.txt");
        log.find("Sanitizer") != std::string::npos || log.find("runtime error:") != std::string::npos) {
        std::cerr << "A sanitizer stopped LibreOffice:\n" << log;
    }
}

std::filesystem::path Office::temporary_folder() const {
    return temporary_folder_of(*profile_);
}

Workbook Office::create() const {
    return load("private:factory/scalc", {});
}

Workbook Office::open(const std::filesystem::path& file, std::initializer_list<Property> options) const {
    return load(file_url(file), options);
}

Workbook Office::load(const std::string& url, std::initializer_list<Property> options) const {
    return {context_, as<css::sheet::XSpreadsheetDocument>(
                          desktop_->loadComponentFromURL(to_uno(url), "_blank", 0, properties(options)))};
}

const Office& english_office() {
    static const Office office;
    return office;
}

const Office& dutch_office() {
    static const Office office({.language = Language::dutch});
    return office;
}

const Office& office_without_addin() {
    static const Office office({.addin = false});
    return office;
}

int run_program(const std::function<void()>& body) {
    try {
        body();
        return 0;
    } catch (const css::uno::Exception& error) {
        std::cerr << "LibreOffice failed: " << to_utf8(error.Message) << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}

} // namespace agreement::calc
