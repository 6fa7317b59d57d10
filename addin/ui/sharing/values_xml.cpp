#include "addin/ui/sharing/values_xml.hpp"

#include "addin/ui/sharing/xml_filter.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace agreement::inline ui {
namespace {

bool is_left_out_whole(std::string_view element) {
    static const std::set<std::string_view> elements{
        // History and people.
        "table:tracked-changes", "dc:creator", "dc:date", "meta:date-string", "meta:creator-initials",
        "text:sender-initials", "loext:sender-initials",
        // Macros, and the controls that run them or read databases.
        "office:scripts", "office:event-listeners", "office:forms", "draw:control",
        // Formulas outside cells, and what was calculated from where.
        "table:named-expressions", "table:content-validations", "table:label-ranges", "table:consolidation",
        "table:detective", "table:scenario", "table:data-pilot-tables", "table:database-ranges",
        // Links to other files.
        "table:dde-links", "office:dde-source", "table:table-source", "table:cell-range-source",
        "calcext:data-mappings", "calcext:data-stream-source",
        // An embedded file. Its frame also holds a picture of it, which stays.
        "draw:object-ole", "draw:plugin", "draw:applet", "draw:floating-frame"};
    return elements.contains(element);
}

/// The attribute in which this element of a conditional format may hold a formula.
std::string_view rule_attribute(std::string_view element) {
    if (element == "style:map") {
        return "style:condition";
    }
    const bool has_value = element == "calcext:condition" || element == "calcext:color-scale-entry" ||
                           element == "calcext:formatting-entry";
    return has_value ? "calcext:value" : "";
}

bool is_name_character(char character) {
    const auto code = static_cast<unsigned char>(character);
    constexpr unsigned char first_beyond_ascii = 0x80;
    return code >= first_beyond_ascii || std::isalnum(code) != 0 || character == '_' || character == '.';
}

/// Whether a conditional format's rule, such as `formula-is([.B2]<0.001)`, looks only at cells of its own sheet
/// through Calc's own functions. Any other would break in the copy, or tell of what was left out.
bool is_self_contained(std::string_view rule) {
    // The kind of rule comes first, in small letters.
    if (const std::size_t end = rule.find_first_not_of("abcdefghijklmnopqrstuvwxyz-");
        end == std::string_view::npos || rule[end] == '(') {
        rule.remove_prefix(std::min(end, rule.size()));
    }
    const auto skip_past = [&](char last) { rule.remove_prefix(std::min(rule.find(last, 1), rule.size() - 1) + 1); };
    while (!rule.empty()) {
        if (rule.front() == '"') {
            skip_past('"');
        } else if (rule.front() == '[') {
            const std::string_view reference = rule.substr(0, rule.find(']'));
            const std::size_t colon = reference.find(':');
            if (!reference.starts_with("[.") ||
                (colon != std::string_view::npos && !reference.substr(colon).starts_with(":."))) {
                return false;
            }
            skip_past(']');
        } else if (is_name_character(rule.front())) {
            const std::string_view word(rule.begin(), std::ranges::find_if_not(rule, is_name_character));
            rule.remove_prefix(word.size());
            const bool is_number = word.front() == '.' || std::isdigit(static_cast<unsigned char>(word.front())) != 0;
            const bool reaches_out = word.starts_with("ORG.RATERAGREEMENT.") || word == "INDIRECT" || word == "DDE" ||
                                     word.ends_with("WEBSERVICE");
            if (!is_number && (reaches_out || !rule.starts_with('('))) {
                return false;
            }
        } else {
            rule.remove_prefix(1);
        }
    }
    return true;
}

void keep_result_only(StartTag& cell) {
    for (const char* attribute : {"table:formula", "table:number-matrix-columns-spanned",
                                  "table:number-matrix-rows-spanned", "table:content-validation-name"}) {
        cell.remove(attribute);
    }
    // Without these, a cell holds the text that it shows: an error's name, or lines that stay apart.
    if (cell.attribute("calcext:value-type") == "error") {
        cell.remove("calcext:value-type");
    }
    if (const auto text = cell.attribute("office:string-value");
        text && (text->empty() || text->find('\n') != std::string::npos)) {
        cell.remove("office:string-value");
    }
}

/// A merged cell may cover what was typed there before.
void empty_covered_cell(StartTag& cell) {
    keep_result_only(cell);
    for (const char* attribute :
         {"office:value-type", "calcext:value-type", "office:value", "office:string-value", "office:date-value",
          "office:time-value", "office:boolean-value", "office:currency"}) {
        cell.remove(attribute);
    }
}

/// Calc keeps the cells that formulas read from another file as a sheet named `'file:///path'#Sheet`.
bool is_cache_of_other_file(const StartTag& table) {
    const std::string name = table.attribute("table:name").value_or("");
    return name.starts_with('\'') && name.find("'#") != std::string::npos;
}

bool draws_on_other_sheet(const StartTag& sparkline) {
    const auto sheet_in = [&](const char* attribute) {
        const std::string address = sparkline.attribute(attribute).value_or("");
        return address.substr(0, address.rfind('.', address.find(':')));
    };
    return sheet_in("calcext:data-range") != sheet_in("calcext:cell-address");
}

std::string ranges_plotted_by(const StartTag& part_of_chart) {
    std::string ranges;
    for (const char* attribute :
         {"table:cell-range-address", "chart:values-cell-range-address", "chart:label-cell-address",
          "chart:error-lower-range", "chart:error-upper-range", "loext:data-pilot-source"}) {
        ranges += part_of_chart.attribute(attribute).value_or("") + " ";
    }
    return ranges;
}

bool is_private(const StartTag& tag) {
    const std::string_view name = tag.name();
    if (tag.parent() == "office:meta") {
        // Charts are drawn differently in files of unknown origin.
        return name != "meta:generator";
    }
    if (tag.parent() == "table:covered-table-cell" && (name == "text:p" || name == "office:annotation")) {
        return true;
    }
    if (name == "config:config-item-set") {
        // The view's settings hold frozen rows and the zoom. The others hold the printer, passwords and authors.
        return tag.attribute("config:name") != "ooo:view-settings";
    }
    return is_left_out_whole(name) || (name == "table:table" && is_cache_of_other_file(tag));
}

std::string_view element_to_leave_out(const StartTag& tag) {
    const std::string_view name = tag.name();
    if (is_private(tag)) {
        return name;
    }
    if (const std::string_view attribute = rule_attribute(name);
        !attribute.empty() && !is_self_contained(tag.attribute(attribute).value_or(""))) {
        return name == "style:map" ? name : "calcext:conditional-format";
    }
    if (name == "office:document" && tag.parent() == "draw:object" &&
        !tag.attribute("office:mimetype").value_or("").ends_with(".chart")) {
        return "draw:object";
    }
    if ((name == "draw:image" || name == "draw:object") && !tag.attribute("xlink:href").value_or("").empty()) {
        return "draw:frame";
    }
    return name == "calcext:sparkline" && draws_on_other_sheet(tag) ? "calcext:sparkline-group" : "";
}

} // namespace

ValuesXml values_only(std::string_view flat_xml, const std::function<bool(std::string_view)>& is_secret) {
    ValuesXml values;
    values.xml = filtered_xml(flat_xml, [&](StartTag& tag) -> std::string_view {
        if (tag.name() == "table:table-cell") {
            keep_result_only(tag);
        } else if (tag.name() == "table:covered-table-cell") {
            empty_covered_cell(tag);
        } else if (tag.name() == "table:table" || tag.name() == "office:spreadsheet") {
            const bool is_protected =
                tag.attribute("table:protected") == "true" || tag.attribute("table:structure-protected") == "true";
            const bool had_key = tag.remove("table:protection-key");
            values.had_protection_password = values.had_protection_password || (had_key && is_protected);
            tag.remove("table:protection-key-digest-algorithm");
            tag.remove("loext:protection-key-digest-algorithm-2");
        } else if (tag.name().starts_with("chart:") && is_secret(ranges_plotted_by(tag))) {
            values.lost_charts = true;
            return "draw:frame";
        }
        return element_to_leave_out(tag);
    });
    return values;
}

} // namespace agreement::inline ui
