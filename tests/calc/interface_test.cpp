#include "addin/functions/function.hpp"
#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <com/sun/star/container/XNameAccess.hpp>
#include <com/sun/star/sheet/FunctionArgument.hpp>
#include <com/sun/star/sheet/FunctionCategory.hpp>

#include <boost/test/unit_test.hpp>

using namespace agreement;
using namespace agreement::calc;

namespace {

template <class Content>
Content field_of(const Sequence<css::beans::PropertyValue>& record, const char* name) {
    for (const auto& field : elements(record)) {
        if (field.Name == to_uno(name)) {
            return field.Value.get<Content>();
        }
    }
    throw std::out_of_range(name);
}

void check_wizard_entry(const Sequence<css::beans::PropertyValue>& entry, const Function& function, Language language) {
    BOOST_TEST(field_of<sal_Int32>(entry, "Category") == css::sheet::FunctionCategory::STATISTICAL);
    BOOST_TEST(to_utf8(field_of<OUString>(entry, "Description")) == function.summary.in(language));
    const auto arguments = field_of<Sequence<css::sheet::FunctionArgument>>(entry, "Arguments");
    BOOST_TEST_REQUIRE(elements(arguments).size() == function.parameters.size());
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        const auto& argument = elements(arguments)[i];
        BOOST_TEST(to_utf8(argument.Name).starts_with(function.parameters[i].name.in(language)));
        BOOST_TEST(to_utf8(argument.Description) == function.parameters[i].help.in(language));
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(interface, *boost::unit_test::tolerance(1e-12))

BOOST_AUTO_TEST_CASE(the_wizard_describes_every_function_in_both_languages) {
    for (const Language language : languages) {
        const Office& office = language == Language::dutch ? dutch_office() : english_office();
        const Workbook workbook = office.create();
        const auto wizard =
            create_service<css::container::XNameAccess>(office.context(), "com.sun.star.sheet.FunctionDescriptions");
        for (const Function& function : catalogue()) {
            BOOST_TEST_CONTEXT(function.name) {
                check_wizard_entry(wizard->getByName(to_uno(function.name)).get<Sequence<css::beans::PropertyValue>>(),
                                   function, language);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_dutch_user_types_the_same_names_and_words) {
    const Workbook workbook = dutch_office().create();
    const Sheet sheet = workbook.sheet();
    sheet.put("A1", essay_table());
    sheet.type("F1", R"(=AFRONDEN(COHENKAPPA(A1:D4;;"value";"confidence";0,9);3))");
    BOOST_TEST(sheet.text("F1") == "0,639");
    sheet.type("F2", R"(=COHENKAPPA(A1:D4;;"label"))");
    BOOST_TEST(sheet.text("F2") == "substantial");
}

BOOST_AUTO_TEST_CASE(check_follows_the_interface_language) {
    const auto check_in = [](const Office& office, const std::string& options) {
        const Workbook workbook = office.create();
        workbook.sheet().put("A1", essay_table());
        workbook.sheet().set_formula("F1", R"(=COHENKAPPA(A1:D4;;"check")" + options + ")");
        return workbook.sheet().text("F1");
    };
    const std::string dutch = check_in(dutch_office(), "");
    BOOST_TEST(dutch.starts_with("OK"));
    BOOST_TEST(dutch != check_in(english_office(), ""));
    BOOST_TEST(dutch == check_in(english_office(), R"(;"language";"nl")"));
}

BOOST_AUTO_TEST_SUITE_END()
