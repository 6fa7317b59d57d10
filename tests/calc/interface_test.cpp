#include "addin/functions/function.hpp"
#include "addin/ui/commands.hpp"
#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <com/sun/star/awt/XPopupMenu.hpp>
#include <com/sun/star/container/XNameAccess.hpp>
#include <com/sun/star/frame/XLayoutManager.hpp>
#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/sheet/FunctionArgument.hpp>
#include <com/sun/star/sheet/FunctionCategory.hpp>

#include <boost/test/unit_test.hpp>

#include <set>

using namespace agreement;
using namespace agreement::calc;

namespace {

const Office& office_in(Language language) {
    return language == Language::dutch ? dutch_office() : english_office();
}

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

sal_Int16 menu_item(const Reference<css::awt::XMenu>& menu, const std::string& url) {
    for (sal_Int16 position = 0; position < menu->getItemCount(); ++position) {
        if (menu->getCommand(menu->getItemId(position)) == to_uno(url)) {
            return menu->getItemId(position);
        }
    }
    throw std::out_of_range("the menu lacks " + url);
}

Reference<css::awt::XMenu> statistics_menu(const Workbook& workbook) {
    const auto frame = as<css::frame::XModel>(workbook.document())->getCurrentController()->getFrame();
    auto menu = get_property<Reference<css::awt::XMenu>>(
        get_property<Reference<css::frame::XLayoutManager>>(frame, "LayoutManager")
            ->getElement("private:resource/menubar/menubar"),
        "XMenuBar");
    for (const char* submenu : {".uno:DataMenu", ".uno:StatisticsMenu"}) {
        menu = as<css::awt::XMenu>(menu->getPopupMenu(menu_item(menu, submenu)));
    }
    return menu;
}

} // namespace

BOOST_AUTO_TEST_SUITE(interface, *boost::unit_test::tolerance(1e-12))

BOOST_AUTO_TEST_CASE(the_wizard_describes_every_function_in_both_languages) {
    for (const Language language : languages) {
        const Office& office = office_in(language);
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

BOOST_AUTO_TEST_CASE(every_command_is_under_data_statistics_in_both_languages) {
    for (const Language language : languages) {
        const Workbook workbook = office_in(language).create();
        const auto menu = statistics_menu(workbook);
        std::set<std::string> titles;
        for (sal_Int16 position = 0; position < menu->getItemCount(); ++position) {
            titles.insert(to_utf8(menu->getItemText(menu->getItemId(position))));
        }
        for (const auto& [word, title] : menu_entries) {
            BOOST_TEST(titles.contains(std::string(title.in(language))), word << " is in the menu");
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
