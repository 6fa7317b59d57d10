#pragma once

#include "tests/calc/harness/profile.hpp"
#include "tests/calc/harness/workbook.hpp"

#include <com/sun/star/frame/XDesktop2.hpp>

#include <chrono>
#include <functional>
#include <memory>

namespace agreement::calc {

struct Setup {
    bool addin = true;
    Language language = Language::english; ///< of the interface and of numbers
    bool visible = false;                  ///< on DISPLAY, rather than headless
    std::chrono::seconds timeout{1800};    ///< the office is killed after this, and calls to it then throw
};

/// A real LibreOffice on a profile of its own. It must outlive its workbooks.
class Office {
public:
    explicit Office(const Setup& setup = {});
    /// On a profile that the caller has prepared.
    Office(std::shared_ptr<Profile> profile, const Setup& setup);
    Office(const Office&) = delete;
    Office& operator=(const Office&) = delete;
    ~Office();

    [[nodiscard]] Workbook create() const;
    [[nodiscard]] Workbook open(const std::filesystem::path& file, std::initializer_list<Property> options = {}) const;

    /// A place for a file, which lasts as long as the profile.
    [[nodiscard]] std::filesystem::path scratch(const std::string& name) const { return profile_->folder() / name; }
    /// Where the office keeps its own temporary files.
    [[nodiscard]] std::filesystem::path temporary_folder() const;
    [[nodiscard]] const Context& context() const { return context_; }

private:
    [[nodiscard]] Workbook load(const std::string& url, std::initializer_list<Property> options) const;

    std::shared_ptr<Profile> profile_;
    Process process_;
    Context context_;
    Reference<css::frame::XDesktop2> desktop_;
};

/// Starting an office takes seconds, so tests share these. Each starts on first use.
const Office& english_office();
const Office& dutch_office();
const Office& office_without_addin();

/// The body of a program's `main`. It reports a failure and still ends the offices.
int run_program(const std::function<void()>& body);

} // namespace agreement::calc
