#pragma once

#include "addin/ui/invocation.hpp"
#include "addin/ui/set_properties.hpp"

#include <com/sun/star/awt/Rectangle.hpp>
#include <com/sun/star/awt/XUnoControlDialog.hpp>
#include <com/sun/star/container/XNameContainer.hpp>

#include <functional>
#include <string>
#include <string_view>

namespace agreement::inline ui {

/// A modal dialog whose controls go by name. Lengths are in dialog units, and the Tab key follows the order of adding.
class Form {
public:
    /// Gets the name of a control that the user edited, chose from or pressed.
    using Handler = std::function<void(const std::string&)>;

    Form(const Invocation& invocation, const Text& title, int width, int height);
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;
    ~Form();

    /// `kind` is "Edit", "ListBox", "Button", "FixedText" or "FixedLine".
    void add(std::string_view kind, const std::string& name, const css::awt::Rectangle& frame,
             std::initializer_list<Property> settings = {});
    /// The control's properties.
    [[nodiscard]] Object operator[](const std::string& name) const;

    /// Shows the dialog until OK, Cancel or `close`, and tells whether it was OK. What `on_change` sets doesn't call it
    /// again.
    bool run(const Handler& on_change);
    void close();

private:
    Invocation invocation_;
    Reference<css::container::XNameContainer> model_;
    Reference<css::awt::XUnoControlDialog> dialog_;
    sal_Int16 controls_ = 0;
};

} // namespace agreement::inline ui
