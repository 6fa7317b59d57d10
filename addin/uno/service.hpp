#pragma once

#include "addin/uno/api.hpp"

#include <com/sun/star/lang/XServiceInfo.hpp>
#include <cppuhelper/implbase3.hxx>
#include <cppuhelper/supportsservice.hxx>

namespace agreement {

/// A service with two interfaces, whose implementation bears the service's own name.
template <class First, class Second>
class Service : public cppu::WeakImplHelper3<css::lang::XServiceInfo, First, Second> {
public:
    explicit Service(const char* name) : name_(to_uno(name)) {}

    OUString SAL_CALL getImplementationName() override { return name_; }
    sal_Bool SAL_CALL supportsService(const OUString& name) override { return cppu::supportsService(this, name); }
    Sequence<OUString> SAL_CALL getSupportedServiceNames() override { return {&name_, 1}; }

private:
    OUString name_;
};

/// What a service's exported constructor returns.
inline css::uno::XInterface* acquired(cppu::OWeakObject* object) {
    object->acquire();
    return object;
}

} // namespace agreement
