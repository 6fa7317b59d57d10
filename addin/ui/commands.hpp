#pragma once

#include "addin/text/text.hpp"
#include "addin/uno/names.hpp"

#include <array>
#include <string>
#include <string_view>
#include <tuple>

// The generator reads this table to write the menu, so this header stays free of UNO.
namespace agreement::inline ui {

struct Invocation;

/// Each returns what a calling macro is told, and throws CommandError to tell the user why it can't go on.
Text make_report(const Invocation& invocation);
Text rebuild_reports(const Invocation& invocation);
Text prepare_for_sharing(const Invocation& invocation);
Text show_examples(const Invocation& invocation);

struct Command {
    std::string_view word; ///< in the menu entry's URL, and for macros
    Phrase title;          ///< `~` marks the access key
    Text (*run)(const Invocation&);
    bool is_help = false; ///< it stands in the Help menu too
};

/// The menu entries, in order.
inline constexpr std::array commands{
    Command{"report", Phrase("Rater A~greement..."), make_report},
    Command{"rebuild", Phrase("Re~build Agreement Report"), rebuild_reports},
    Command{"share", Phrase("Prepare for S~haring..."), prepare_for_sharing},
    Command{"examples", Phrase("Rater Agreement E~xamples"), show_examples, true},
};

struct MenuEntry {
    std::string_view word;
    Phrase title;
    bool is_help;
};

/// The commands without their bodies, for programs that don't link those.
inline constexpr auto menu_entries = std::apply(
    [](const auto&... command) {
        return std::array{MenuEntry{command.word, command.title, command.is_help}...};
    },
    commands);

inline std::string command_url(std::string_view word) {
    return std::string("service:") + commands_service + "?" + std::string(word);
}

} // namespace agreement::inline ui
