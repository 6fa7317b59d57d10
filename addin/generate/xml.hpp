#pragma once

#include "addin/text/text.hpp"

#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>

#include <initializer_list>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>

namespace agreement::generate {

using Element = boost::property_tree::ptree;
using Attributes = std::initializer_list<std::pair<std::string_view, std::string_view>>;

inline Element& add(Element& parent, const std::string& tag, Attributes attributes = {}, std::string_view text = {}) {
    Element& element = parent.add(tag, std::string(text));
    for (const auto& [name, value] : attributes) {
        element.put("<xmlattr>." + std::string(name), std::string(value));
    }
    return element;
}

inline std::string xml_text(const Element& document) {
    std::ostringstream text;
    write_xml(text, document, boost::property_tree::xml_writer_make_settings<std::string>(' ', 1));
    return text.str();
}

inline std::string_view language_tag(Language language) {
    return language_name(language).tag;
}

} // namespace agreement::generate
