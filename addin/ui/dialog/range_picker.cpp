#include "addin/ui/dialog/range_picker.hpp"

#include <com/sun/star/awt/AsyncCallback.hpp>
#include <com/sun/star/awt/XCallback.hpp>
#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/sheet/XRangeSelection.hpp>
#include <cppuhelper/implbase2.hxx>

namespace agreement::inline ui {
namespace {

class PickListener : public cppu::WeakImplHelper2<css::sheet::XRangeSelectionListener, css::awt::XCallback> {
public:
    PickListener(const Context& context, const Reference<css::sheet::XRangeSelection>& view, std::string address,
                 std::function<void(std::string)> done)
        : context_(context), view_(view), address_(std::move(address)), done_(std::move(done)) {}

    void SAL_CALL done(const css::sheet::RangeSelectionEvent& event) override {
        address_ = to_utf8(event.RangeDescriptor);
        finish_later();
    }
    void SAL_CALL aborted(const css::sheet::RangeSelectionEvent& /*event*/) override { finish_later(); }
    void SAL_CALL disposing(const css::lang::EventObject& /*event*/) override {}

    void SAL_CALL notify(const Any& /*data*/) override {
        view_->removeRangeSelectionListener(this);
        if (const auto finish = std::exchange(done_, nullptr)) {
            finish(address_);
        }
    }

private:
    /// Calc's own little window has yet to close.
    void finish_later() { css::awt::AsyncCallback::create(context_)->addCallback(this, {}); }

    Context context_;
    Reference<css::sheet::XRangeSelection> view_;
    std::string address_;
    std::function<void(std::string)> done_;
};

} // namespace

void pick_range(const Invocation& invocation, const std::string& address, std::function<void(std::string)> done) {
    const auto view =
        as<css::sheet::XRangeSelection>(as<css::frame::XModel>(invocation.document)->getCurrentController());
    view->addRangeSelectionListener(new PickListener(invocation.context, view, address, std::move(done)));
    view->startRangeSelection(properties({{"InitialValue", address},
                                          {"Title", invocation.localised(tr("Select the ratings"))},
                                          {"CloseOnMouseRelease", true}}));
}

} // namespace agreement::inline ui
