#pragma once

#include "addin/reading/range.hpp"

// How options name columns: by heading, by a pattern, or by number.
namespace agreement::inline reading {

/// One item of an option.
struct Name {
    std::string written;
    std::string key; ///< comparable
    bool is_number = false;

    [[nodiscard]] bool is_pattern() const { return key.find_first_of("*|") != std::string::npos; }
};

Name name_written(const Range& range, const std::string& text);

/// Refuses an option without any.
std::vector<Name> names_in(const Range& range, const Grid& list, std::string_view option);

/// Whether a text is that name, or fits it as a pattern: `*` stands for anything, and `|` parts alternatives.
bool goes_by(const Range& range, std::string_view written, const Name& name);

/// None if the name is unknown. Refuses a heading that stands twice.
Lines columns_named(const Range& range, const Name& name);

/// Refuses a name that is unknown or given twice.
Lines columns_of_option(const Range& range, const Grid& list, std::string_view option);
std::uint32_t column_of_option(const Range& range, const Grid& name, std::string_view option);

/// The text by which an option names these columns: their headings where those serve, and otherwise their numbers.
std::string option_text(const Range& range, const Lines& columns);

/// One name that fits just these columns: the start or the end that their headings share, or else all of them.
std::string pattern_of(const Range& range, const Lines& columns);

} // namespace agreement::inline reading
