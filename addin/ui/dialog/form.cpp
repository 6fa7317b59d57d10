#include "addin/ui/dialog/form.hpp"

#include "addin/ui/messages.hpp"

#include <com/sun/star/awt/UnoControlDialog.hpp>
#include <com/sun/star/awt/XButton.hpp>
#include <com/sun/star/awt/XListBox.hpp>
#include <com/sun/star/awt/XTextComponent.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <cppuhelper/implbase3.hxx>

namespace agreement::inline ui {
namespace {

class ChangeListener
    : public cppu::WeakImplHelper3<css::awt::XTextListener, css::awt::XItemListener, css::awt::XActionListener> {
public:
    explicit ChangeListener(Form::Handler handler) : handler_(std::move(handler)) {}

    void listen_to(const Object& control) {
        if (const Reference<css::awt::XTextComponent> edit(control, css::uno::UNO_QUERY); edit.is()) {
            edit->addTextListener(this);
        } else if (const Reference<css::awt::XListBox> list(control, css::uno::UNO_QUERY); list.is()) {
            list->addItemListener(this);
        } else if (const Reference<css::awt::XButton> button(control, css::uno::UNO_QUERY); button.is()) {
            button->addActionListener(this);
        }
    }

    void SAL_CALL textChanged(const css::awt::TextEvent& event) override { tell(event); }
    void SAL_CALL itemStateChanged(const css::awt::ItemEvent& event) override { tell(event); }
    void SAL_CALL actionPerformed(const css::awt::ActionEvent& event) override { tell(event); }
    void SAL_CALL disposing(const css::lang::EventObject& /*event*/) override {}

private:
    void tell(const css::lang::EventObject& event) {
        if (std::exchange(is_busy_, true)) {
            return;
        }
        try {
            handler_(to_utf8(get_property<OUString>(as<css::awt::XControl>(event.Source)->getModel(), "Name")));
        } catch (...) {
            // It would end the office from within its event loop. OK meets the same failure, and reports it.
        }
        is_busy_ = false;
    }

    Form::Handler handler_;
    bool is_busy_ = false;
};

} // namespace

Form::Form(const Invocation& invocation, const Text& title, int width, int height)
    : invocation_(invocation), model_(create_service<css::container::XNameContainer>(
                                   invocation.context, "com.sun.star.awt.UnoControlDialogModel")),
      dialog_(css::awt::UnoControlDialog::create(invocation.context)) {
    set_property(model_, "Title", invocation.localised(title));
    set_property(model_, "Width", width);
    set_property(model_, "Height", height);
}

Form::~Form() {
    as<css::lang::XComponent>(dialog_)->dispose();
}

void Form::add(std::string_view kind, const std::string& name, const css::awt::Rectangle& frame,
               std::initializer_list<Property> settings) {
    const Object control = as<css::lang::XMultiServiceFactory>(model_)->createInstance("com.sun.star.awt.UnoControl" +
                                                                                       to_uno(kind) + "Model");
    set_properties(control, {{"Name", name},
                             {"TabIndex", controls_++},
                             {"PositionX", frame.X},
                             {"PositionY", frame.Y},
                             {"Width", frame.Width},
                             {"Height", frame.Height}});
    set_properties(control, settings);
    model_->insertByName(to_uno(name), Any(as<css::awt::XControlModel>(control)));
}

Object Form::operator[](const std::string& name) const {
    return as<css::uno::XInterface>(model_->getByName(to_uno(name)));
}

bool Form::run(const Handler& on_change) {
    dialog_->setModel(as<css::awt::XControlModel>(model_));
    dialog_->setVisible(false);
    dialog_->createPeer({}, document_window(invocation_));
    auto* listener = new ChangeListener(on_change);
    const Reference<css::awt::XTextListener> owner(listener);
    for (const auto controls = dialog_->getControls(); const auto& control : elements(controls)) {
        listener->listen_to(control);
    }
    return dialog_->execute() != 0;
}

void Form::close() {
    dialog_->endExecute();
}

} // namespace agreement::inline ui
