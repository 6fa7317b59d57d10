#include "addin/functions/function.hpp"
#include "addin/ui/commands.hpp"
#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <com/sun/star/container/XNameAccess.hpp>
#include <com/sun/star/sheet/FunctionArgument.hpp>
#include <com/sun/star/sheet/FunctionCategory.hpp>
#include <com/sun/star/ui/theModuleUIConfigurationManagerSupplier.hpp>

#include <boost/test/unit_test.hpp>

#include <map>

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
    const std::vector<DeclaredParameter> parameters = declared_parameters(function);
    BOOST_TEST_REQUIRE(elements(arguments).size() == parameters.size());
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const auto& argument = elements(arguments)[i];
        BOOST_TEST(to_utf8(argument.Name) == parameters[i].name.in(language));
        BOOST_TEST(to_utf8(argument.Description) == parameters[i].help.in(language));
    }
}

/// Whether Calc's own menus hold this path of commands. Those that the user sees can't be read in every release.
bool menus_hold(const Office& office, const OUString& path) {
    auto menu = css::ui::theModuleUIConfigurationManagerSupplier::get(office.context())
                    ->getUIConfigurationManager("com.sun.star.sheet.SpreadsheetDocument")
                    ->getSettings("private:resource/menubar/menubar", false);
    sal_Int32 rest = 0;
    OUString command = path.getToken(0, '\\', rest);
    for (sal_Int32 position = 0; position < menu->getCount(); ++position) {
        const auto item = menu->getByIndex(position).get<Sequence<css::beans::PropertyValue>>();
        if (item[0].Value == command) {
            if (rest < 0) {
                return true;
            }
            menu = field_of<Reference<css::container::XIndexAccess>>(item, "ItemDescriptorContainer");
            command = path.getToken(0, '\\', rest);
            position = -1;
        }
    }
    return false;
}

} // namespace

BOOST_AUTO_TEST_SUITE(interface, *boost::unit_test::tolerance(1e-12))

BOOST_AUTO_TEST_CASE(the_wizard_describes_every_function_in_both_languages) {
    for (const Language language : languages | std::views::transform(&LanguageName::value)) {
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

BOOST_AUTO_TEST_CASE(every_command_is_in_the_data_menu_in_both_languages) {
    for (const Language language : languages | std::views::transform(&LanguageName::value)) {
        const Object merge =
            read_configuration(office_in(language).context(),
                               "/org.openoffice.Office.Addons/AddonUI/OfficeMenuBarMerging/org.rateragreement/data");
        const auto point = get_property<OUString>(merge, "MergePoint");
        BOOST_TEST(menus_hold(office_in(language), point));
        const auto added = get_property<Reference<css::container::XNameAccess>>(merge, "MenuItems");
        const auto items = get_property<Reference<css::container::XNameAccess>>(
            added->getByName(added->getElementNames()[0]).get<Object>(), "Submenu");
        std::map<std::string, Object> by_url;
        for (const Sequence<OUString> names = items->getElementNames(); const OUString& name : elements(names)) {
            const auto item = items->getByName(name).get<Object>();
            by_url[to_utf8(get_property<OUString>(item, "URL"))] = item;
        }
        for (const auto& [word, title, is_help] : menu_entries) {
            BOOST_TEST(to_utf8(get_property<OUString>(by_url.at(command_url(word)), "Title")) == title.in(language));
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
