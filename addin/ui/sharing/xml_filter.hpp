#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace agreement::inline ui {

/// The tag that starts an element. Names keep their prefix.
class StartTag {
public:
    StartTag(std::string_view text, std::string_view parent);

    [[nodiscard]] std::string_view name() const { return name_; }
    [[nodiscard]] std::string_view parent() const { return parent_; }
    [[nodiscard]] const std::string& text() const { return text_; }

    /// Without XML's escapes.
    [[nodiscard]] std::optional<std::string> attribute(std::string_view name) const;
    /// Tells whether it was there.
    bool remove(std::string_view attribute);

private:
    [[nodiscard]] std::size_t start_of(std::string_view attribute) const;

    std::string text_;
    std::string_view name_;
    std::string_view parent_;
};

/// May change the tag. Returns the name of an element to leave out whole, which is this one or one around it, or "".
using XmlRule = std::function<std::string_view(StartTag&)>;

/// One pass over XML as LibreOffice writes it: no CDATA, attributes in double quotes, and each `>` in them escaped.
/// A tree of a large workbook would take gigabytes.
std::string filtered_xml(std::string_view xml, const XmlRule& rule);

} // namespace agreement::inline ui
