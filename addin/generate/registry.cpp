#include "addin/functions/function.hpp"
#include "addin/generate/files.hpp"
#include "addin/generate/xml.hpp"
#include "addin/ui/commands.hpp"
#include "addin/uno/names.hpp"

#include <fmt/format.h>

namespace agreement::generate {
namespace {

Element& add_component(Element& document, std::string_view name) {
    return add(document, "oor:component-data",
               {{"xmlns:oor", "http://openoffice.org/2001/registry"},
                {"oor:name", name},
                {"oor:package", "org.openoffice.Office"}});
}

Element& add_group(Element& parent, std::string_view name) {
    return add(parent, "node", {{"oor:name", name}});
}

Element& add_member(Element& set, std::string_view name) {
    return add(set, "node", {{"oor:name", name}, {"oor:op", "replace"}});
}

void add_property(Element& node, std::string_view name, std::string_view value, Attributes attributes = {}) {
    add(add(node, "prop", {{"oor:name", name}}), "value", attributes, value);
}

/// Takes a Phrase or a Text.
void add_translated(Element& node, std::string_view name, const auto& phrase) {
    Element& property = add(node, "prop", {{"oor:name", name}});
    for (const Language language : languages | std::views::transform(&LanguageName::value)) {
        add(property, "value", {{"xml:lang", language_tag(language)}}, phrase.in(language));
    }
}

} // namespace

std::string function_registry() {
    Element document;
    Element& service = add_member(add_group(add_component(document, "CalcAddIns"), "AddInInfo"), functions_service);
    Element& functions = add_group(service, "AddInFunctions");
    for (const Function& function : catalogue()) {
        Element& node = add_member(functions, function.method);
        // With a translated name, the English one would stop working in that interface.
        for (const char* property : {"DisplayName", "CompatibilityName"}) {
            add_property(node, property, function.name, {{"xml:lang", language_tag(Language::english)}});
        }
        add_translated(node, "Description", function.summary);
        add_property(node, "Category", "Statistical");
        Element& parameters = add_group(node, "Parameters");
        for (const DeclaredParameter& parameter : declared_parameters(function)) {
            Element& entry = add_member(parameters, parameter.identifier);
            add_translated(entry, "DisplayName", parameter.name);
            add_translated(entry, "Description", parameter.help);
        }
    }
    return xml_text(document);
}

std::string menu_registry() {
    constexpr std::string_view calc = "com.sun.star.sheet.SpreadsheetDocument";
    Element document;
    Element& interface = add_group(add_component(document, "Addons"), "AddonUI");
    Element& help = add_group(interface, "OfficeHelp");
    Element& merges = add_member(add_group(interface, "OfficeMenuBarMerging"), extension_identifier);
    const auto add_after = [&](std::string_view name, std::string_view point) -> Element& {
        Element& merge = add_member(merges, name);
        add_property(merge, "MergePoint", point);
        add_property(merge, "MergeCommand", "AddAfter");
        add_property(merge, "MergeFallback", "Ignore");
        add_property(merge, "MergeContext", calc);
        return add_group(merge, "MenuItems");
    };
    // The office orders the items by name.
    int count = 0;
    const auto add_item = [&](Element& menu, std::string_view url) -> Element& {
        Element& item = add_member(menu, fmt::format("{}.item{:02}", extension_identifier, count++));
        add_property(item, "URL", url);
        add_property(item, "Context", calc);
        return item;
    };
    const auto add_command = [&](Element& menu, const MenuEntry& entry) {
        Element& item = add_item(menu, command_url(entry.word));
        add_translated(item, "Title", entry.title);
        add_property(item, "Target", "_self");
    };
    Element& statistics = add_after("statistics", R"(.uno:DataMenu\.uno:StatisticsMenu\.uno:FourierAnalysisDialog)");
    add_item(statistics, "private:separator");
    // Newer releases refill Statistics whenever it opens, which drops what was added. A submenu beside it stays.
    Element& beside = add_item(add_after("data", R"(.uno:DataMenu\.uno:StatisticsMenu)"), "");
    add_translated(beside, "Title", product_name);
    Element& submenu = add_group(beside, "Submenu");
    for (const MenuEntry& entry : menu_entries) {
        add_command(statistics, entry);
        add_command(submenu, entry);
        if (entry.is_help) {
            add_command(help, entry);
        }
    }
    return xml_text(document);
}

} // namespace agreement::generate
