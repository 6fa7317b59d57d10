#include "addin/text/text.hpp"

#include "addin/text/translations.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

namespace agreement::inline text {

Language language_called(std::string_view word) {
    const auto* found = std::ranges::find(languages, word, &LanguageName::word);
    return found == languages.end() ? Language::english : found->value;
}

std::string_view Phrase::in(Language language) const {
    if (language == Language::english) {
        return english_;
    }
    static const auto indexes = [] {
        std::array<std::unordered_map<std::string_view, std::string_view>, languages.size()> all;
        for (const auto& [word, english, translated] : translations()) {
            all[static_cast<std::size_t>(language_called(word))].emplace(english, translated);
        }
        return all;
    }();
    const auto& index = indexes[static_cast<std::size_t>(language)];
    const auto found = index.find(english_);
    return found == index.end() ? english_ : found->second;
}

Text::Text(double number) : Text(number_text(number)) {}

Text::Text(Phrase phrase, std::span<const Text> arguments) {
    for (const Language language : languages | std::views::transform(&LanguageName::value)) {
        fmt::dynamic_format_arg_store<fmt::format_context> store;
        for (const Text& argument : arguments) {
            store.push_back(fmt::string_view(argument.in(language)));
        }
        versions_[static_cast<std::size_t>(language)] = fmt::vformat(phrase.in(language), store);
    }
}

Text& Text::operator+=(const Text& more) {
    for (std::size_t i = 0; i < versions_.size(); ++i) {
        versions_[i] += more.versions_[i];
    }
    return *this;
}

Text counted(double count, Phrase one, Phrase many) {
    return tr(count == 1 ? one : many, count);
}

Text joined(const std::vector<Text>& parts, const char* separator) {
    Text whole;
    for (const Text& part : parts) {
        if (!part.empty()) {
            whole += whole.empty() ? part : separator + part;
        }
    }
    return whole;
}

Text listed(const std::vector<Text>& items) {
    constexpr std::size_t longest = 20;
    if (items.size() <= longest) {
        return joined(items, ", ");
    }
    return tr("{0} and {1} more", joined({items.begin(), items.begin() + longest}, ", "), items.size() - longest);
}

std::string number_text(double number) {
    // Most numbers were typed, and their shortest form, which is far cheaper to find, is then the same.
    const std::string shortest = fmt::format("{}", number);
    return shortest.size() <= 15 ? shortest : fmt::format("{:.15g}", number);
}

std::string fixed_text(double number, int decimals) {
    return fmt::format("{:.{}f}", number, decimals);
}

} // namespace agreement::inline text
