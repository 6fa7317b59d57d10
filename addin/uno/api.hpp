#pragma once

#include "addin/text/text.hpp"

#include <com/sun/star/beans/NamedValue.hpp>
#include <com/sun/star/beans/PropertyValue.hpp>
#include <com/sun/star/beans/XPropertySet.hpp>
#include <com/sun/star/configuration/theDefaultProvider.hpp>
#include <com/sun/star/container/XEnumerationAccess.hpp>
#include <com/sun/star/uno/XComponentContext.hpp>

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

/// Short ways to say what every use of UNO says. The tests' harness uses them too.
namespace agreement::inline binding {

using css::uno::Any;
using css::uno::Reference;
using css::uno::Sequence;
using rtl::OUString;
using Object = Reference<css::uno::XInterface>;
using Context = Reference<css::uno::XComponentContext>;
using Rows = Sequence<Sequence<Any>>;

inline OUString to_uno(std::string_view utf8) {
    return {utf8.data(), static_cast<sal_Int32>(utf8.size()), RTL_TEXTENCODING_UTF8};
}

inline std::string to_utf8(const OUString& text) {
    const rtl::OString bytes = rtl::OUStringToOString(text, RTL_TEXTENCODING_UTF8);
    return {bytes.getStr(), static_cast<std::size_t>(bytes.getLength())};
}

/// The language of a tag such as `nl-BE`.
inline Language language_of(const OUString& tag) {
    return language_called(to_utf8(tag.getToken(0, '-')));
}

/// Takes UTF-8 text as well as anything that UNO knows.
template <class Value>
Any to_any(const Value& value) {
    if constexpr (std::is_convertible_v<Value, std::string_view>) {
        return Any(to_uno(value));
    } else {
        return css::uno::toAny(value);
    }
}

template <class Element>
std::span<const Element> elements(const Sequence<Element>& sequence) {
    return {sequence.getConstArray(), static_cast<std::size_t>(sequence.getLength())};
}

template <class Element>
Sequence<Element> to_sequence(const std::vector<Element>& list) {
    return {list.data(), static_cast<sal_Int32>(list.size())};
}

/// Another interface of an object, or the one held by an Any. Throws if there is none.
template <class Interface, class Source>
Reference<Interface> as(const Source& source) {
    return Reference<Interface>(source, css::uno::UNO_QUERY_THROW);
}

template <class Value>
Value get_property(const Object& object, std::string_view name) {
    return as<css::beans::XPropertySet>(object)->getPropertyValue(to_uno(name)).get<Value>();
}

template <class Value>
void set_property(const Object& object, std::string_view name, const Value& value) {
    as<css::beans::XPropertySet>(object)->setPropertyValue(to_uno(name), to_any(value));
}

struct Property : css::beans::PropertyValue {
    template <class Content>
    Property(std::string_view name, const Content& content)
        : PropertyValue(to_uno(name), 0, to_any(content), css::beans::PropertyState_DIRECT_VALUE) {}
};

/// `properties({{"Hidden", true}, {"FilterName", "calc8"}})`
inline Sequence<css::beans::PropertyValue> properties(std::initializer_list<Property> list) {
    return to_sequence(std::vector<css::beans::PropertyValue>(list.begin(), list.end()));
}

template <class Interface>
Reference<Interface> create_service(const Context& context, std::string_view name,
                                    const std::vector<Any>& arguments = {}) {
    const auto manager = context->getServiceManager();
    return as<Interface>(arguments.empty() ? manager->createInstanceWithContext(to_uno(name), context)
                                           : manager->createInstanceWithArgumentsAndContext(
                                                 to_uno(name), to_sequence(arguments), context));
}

/// A node of the office's settings, whose values are its properties.
inline Object read_configuration(const Context& context, std::string_view path) {
    return css::configuration::theDefaultProvider::get(context)->createInstanceWithArguments(
        "com.sun.star.configuration.ConfigurationAccess",
        to_sequence<Any>({Any(css::beans::NamedValue("nodepath", to_any(path)))}));
}

/// The members of a container that has an enumeration.
template <class Interface>
std::vector<Reference<Interface>> members(const Object& container) {
    std::vector<Reference<Interface>> found;
    const auto enumeration = as<css::container::XEnumerationAccess>(container)->createEnumeration();
    while (enumeration->hasMoreElements()) {
        found.push_back(as<Interface>(enumeration->nextElement()));
    }
    return found;
}

} // namespace agreement::inline binding
