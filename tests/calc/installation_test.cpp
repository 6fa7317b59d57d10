#include "addin/uno/names.hpp"
#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <com/sun/star/deployment/ExtensionManager.hpp>
#include <com/sun/star/deployment/XPackage.hpp>
#include <com/sun/star/graphic/XGraphic.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include <fstream>

using namespace agreement;
using namespace agreement::calc;

namespace {

/// The extension as an earlier version might have been, in which COHENKAPPA had another name.
void make_earlier_version(const std::filesystem::path& oxt) {
    const TemporaryFolder unpacked;
    run_process({{"cmake", "-E", "tar", "xf", extension_file()}, unpacked.path()});
    const auto change = [&](const char* name, const char* from, const char* to) {
        const std::string text = boost::replace_all_copy(file_text(unpacked.path() / name), from, to);
        std::ofstream(unpacked.path() / name) << text;
    };
    change("description.xml", "\"" AGREEMENT_VERSION "\"", "\"0.1\"");
    change("CalcAddIns.xcu", ">COHENKAPPA<", ">EARLIERKAPPA<");
    run_process({{"cmake", "-DFOLDER=" + unpacked.path().string(), "-DOXT=" + oxt.string(), "-P",
                  std::string(AGREEMENT_SOURCE_DIR) + "/addin/oxt/pack.cmake"},
                 oxt.parent_path()});
}

std::vector<Reference<css::deployment::XPackage>> user_extensions(const Office& office) {
    const auto found = css::deployment::ExtensionManager::get(office.context())->getDeployedExtensions("user", {}, {});
    return {elements(found).begin(), elements(found).end()};
}

std::string essay_kappa_by(const Office& office, const std::string& function) {
    const Workbook workbook = office.create();
    workbook.sheet().put("A1", essay_table());
    workbook.sheet().set_formula("F1", "=ROUND(" + function + "(B2:D4);3)");
    return workbook.sheet().text("F1");
}

} // namespace

BOOST_AUTO_TEST_SUITE(installation)

BOOST_AUTO_TEST_CASE(the_extension_manager_has_a_name_icon_description_and_version) {
    const auto english = user_extensions(english_office()).at(0);
    BOOST_TEST(to_utf8(english->getDisplayName()) == "Rater Agreement");
    BOOST_TEST(to_utf8(english->getVersion()) == AGREEMENT_VERSION);
    BOOST_TEST(english->getIcon(false).is());
    BOOST_TEST(to_utf8(english->getDescription()).find("Calc formulas") != std::string::npos);
    BOOST_TEST(to_utf8(user_extensions(dutch_office()).at(0)->getDescription()).find("Calc-formules") !=
               std::string::npos);
}

BOOST_AUTO_TEST_CASE(an_upgrade_replaces_the_earlier_version_and_removal_leaves_nothing) {
    const TemporaryFolder downloads;
    make_earlier_version(downloads.path() / "earlier.oxt");
    const auto profile = std::make_shared<Profile>(false);
    profile->install(downloads.path() / "earlier.oxt");
    BOOST_TEST(essay_kappa_by(Office(profile, {}), "EARLIERKAPPA") == "0.639");

    profile->install(extension_file());
    {
        const Office office(profile, {});
        BOOST_TEST_REQUIRE(user_extensions(office).size() == 1U);
        BOOST_TEST(to_utf8(user_extensions(office).front()->getVersion()) == AGREEMENT_VERSION);
        BOOST_TEST(essay_kappa_by(office, "COHENKAPPA") == "0.639");
        BOOST_TEST(essay_kappa_by(office, "EARLIERKAPPA") == "#NAME?");
    }

    profile->remove_extension();
    const Office office(profile, {});
    BOOST_TEST(user_extensions(office).empty());
    BOOST_TEST(essay_kappa_by(office, "COHENKAPPA") == "#NAME?");
    BOOST_TEST(!office.context()
                    ->getServiceManager()
                    ->createInstanceWithContext(to_uno(commands_service), office.context())
                    .is());
}

BOOST_AUTO_TEST_SUITE_END()
