#pragma once

#include "addin/uno/api.hpp"

#include <functional>

namespace agreement::inline ui {

/// Restores something in the office when its scope ends, in whatever way.
class AtExit {
public:
    explicit AtExit(std::function<void()> restore) : restore_(std::move(restore)) {}
    AtExit(const AtExit&) = delete;
    AtExit& operator=(const AtExit&) = delete;

    ~AtExit() {
        try {
            restore_();
        } catch (const css::uno::Exception&) {
            // The document is closing, so there is nothing left to restore.
        }
    }

private:
    std::function<void()> restore_;
};

/// Gives a property another value until the scope ends.
inline AtExit with_property(const Object& object, std::string_view name, bool value) {
    const bool before = get_property<bool>(object, name);
    if (before != value) {
        set_property(object, name, value);
    }
    return AtExit([=] {
        if (before != value) {
            set_property(object, name, before);
        }
    });
}

} // namespace agreement::inline ui
