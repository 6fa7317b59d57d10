#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace agreement::inline ui {

struct ValuesXml {
    std::string xml;
    /// A sheet or the structure was protected by a password. The protection stays, but a password's hash can be
    /// cracked, so that goes.
    bool had_protection_password = false;
    bool lost_charts = false;
};

/// A flat OpenDocument workbook with each formula's result in its place, and without what works or tells behind the
/// cells: history, authors, macros, links, names and rules. Hidden sheets, rows and columns are still in it.
/// A chart holds a copy of what it plots, so it goes if `is_secret` says so of a list of its ranges.
ValuesXml values_only(std::string_view flat_xml, const std::function<bool(std::string_view)>& is_secret);

} // namespace agreement::inline ui
