#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace agreement::inline text {

enum class Language : std::uint8_t { english, dutch };

struct LanguageName {
    Language value;
    std::string_view word; ///< of the option `language`, and the folder in addin/po
    std::string_view tag;  ///< in LibreOffice's registry
    std::string_view own_name;
};

/// In the order of `Language`.
inline constexpr std::array languages{
    LanguageName{Language::english, "en", "en-US", "English"},
    LanguageName{Language::dutch, "nl", "nl", "Nederlands"},
};

constexpr const LanguageName& language_name(Language language) {
    return languages[static_cast<std::size_t>(language)];
}
/// English for a language that we lack.
Language language_called(std::string_view word);

/// An English string that gettext collects for translation. Write it as `Phrase("...")`.
class Phrase {
public:
    constexpr Phrase(const char* english) : english_(english) {} // NOLINT(google-explicit-constructor)
    [[nodiscard]] std::string_view in(Language language) const;

private:
    std::string_view english_;
};

/// Finished UTF-8 text in every language, so that its reader can be chosen later.
class Text {
public:
    Text() = default;
    /// Text that is never translated: a user's label, a formula word, a number.
    Text(const std::string& verbatim) { versions_.fill(verbatim); } // NOLINT(google-explicit-constructor)
    Text(const char* verbatim) : Text(std::string(verbatim)) {}     // NOLINT(google-explicit-constructor)
    explicit Text(std::string_view verbatim) : Text(std::string(verbatim)) {}
    explicit Text(double number);
    explicit Text(std::integral auto number) : Text(std::to_string(number)) {}
    /// The phrase with its `{}` or `{0}` places filled in.
    explicit Text(Phrase phrase, std::span<const Text> arguments = {});

    [[nodiscard]] const std::string& in(Language language) const {
        return versions_[static_cast<std::size_t>(language)];
    }
    [[nodiscard]] bool empty() const { return versions_.front().empty(); }
    Text& operator+=(const Text& more);
    friend Text operator+(Text text, const Text& more) { return text += more; }

private:
    std::array<std::string, languages.size()> versions_;
};

template <class... Arguments>
Text tr(Phrase phrase, const Arguments&... arguments) {
    return Text(phrase, std::array<Text, sizeof...(arguments)>{Text(arguments)...});
}

/// "1 subject", "2 subjects".
Text counted(double count, Phrase one, Phrase many);
Text joined(const std::vector<Text>& parts, const char* separator);
/// With commas; of a long list only the start and the number left out.
Text listed(const std::vector<Text>& items);

/// At most 15 significant digits, as Calc shows a number, with a decimal point.
std::string number_text(double number);
std::string fixed_text(double number, int decimals);

} // namespace agreement::inline text
