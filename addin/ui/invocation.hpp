#pragma once

#include "addin/text/text.hpp"
#include "addin/uno/sheets.hpp"

#include <map>
#include <optional>
#include <string>

namespace agreement::inline ui {

/// One run of a command.
struct Invocation {
    Context context;
    Document document;
    Language language = Language::english; ///< of the interface
    /// What a macro gives in place of answers to dialogs. None when the command comes from the menu.
    std::optional<std::map<std::string, Any, std::less<>>> settings;

    [[nodiscard]] bool interactive() const { return !settings; }
    [[nodiscard]] OUString localised(const Text& text) const { return to_uno(text.in(language)); }

    template <class Value>
    [[nodiscard]] std::optional<Value> setting(std::string_view name) const {
        if (settings) {
            if (const auto found = settings->find(name); found != settings->end()) {
                return found->second.get<Value>();
            }
        }
        return std::nullopt;
    }
};

/// Ends a command. The user gets a message box, and a macro an IllegalArgumentException.
struct CommandError {
    Text message;
};

} // namespace agreement::inline ui
