#include "addin/generate/files.hpp"
#include "addin/generate/xml.hpp"
#include "addin/uno/names.hpp"

#include <fmt/format.h>

namespace agreement::generate {

std::string components(std::string_view library, std::string_view environment) {
    Element document;
    Element& root = add(document, "components", {{"xmlns", "http://openoffice.org/2010/uno-components"}});
    Element& component =
        add(root, "component",
            {{"loader", "com.sun.star.loader.SharedLibrary"}, {"environment", environment}, {"uri", library}});
    for (const auto& [service, constructor] : {std::pair{functions_service, "rater_agreement_functions"},
                                               std::pair{commands_service, "rater_agreement_commands"},
                                               std::pair{save_job_service, "rater_agreement_save_job"}}) {
        add(add(component, "implementation", {{"name", service}, {"constructor", constructor}}), "service",
            {{"name", service}});
    }
    return xml_text(document);
}

std::string manifest(std::string_view platform) {
    Element document;
    Element& root = add(document, "manifest:manifest", {{"xmlns:manifest", "http://openoffice.org/2001/manifest"}});
    const auto add_entry = [&](std::string_view file, const std::string& type) {
        add(root, "manifest:file-entry",
            {{"manifest:full-path", file}, {"manifest:media-type", "application/vnd.sun.star." + type}});
    };
    add_entry("functions.rdb", "uno-typelibrary;type=RDB");
    add_entry("library.components", fmt::format("uno-components;platform={}", platform));
    add_entry("CalcAddIns.xcu", "configuration-data");
    add_entry("Addons.xcu", "configuration-data");
    add_entry("Jobs.xcu", "configuration-data");
    return xml_text(document);
}

std::string description(std::string_view version, std::string_view platform) {
    Element document;
    Element& root = add(document, "description",
                        {{"xmlns", "http://openoffice.org/extensions/description/2006"},
                         {"xmlns:d", "http://openoffice.org/extensions/description/2006"},
                         {"xmlns:l", "http://libreoffice.org/extensions/description/2011"},
                         {"xmlns:xlink", "http://www.w3.org/1999/xlink"}});
    add(root, "identifier", {{"value", extension_identifier}});
    add(root, "version", {{"value", version}});
    add(root, "platform", {{"value", platform}});
    add(add(root, "dependencies"), "l:LibreOffice-minimal-version", {{"value", "7.3"}, {"d:name", "LibreOffice 7.3"}});
    add(add(root, "icon"), "default", {{"xlink:href", "icon.png"}});
    Element& names = add(root, "display-name");
    Element& texts = add(root, "extension-description");
    for (const Language language : languages | std::views::transform(&LanguageName::value)) {
        add(names, "name", {{"lang", language_tag(language)}}, product_name.in(language));
        add(texts, "src", {{"lang", language_tag(language)}, {"xlink:href", description_text_file(language)}});
    }
    return xml_text(document);
}

std::string description_text(Language language) {
    return tr("Cohen's and Fleiss' kappa, Krippendorff's alpha, the ICC and more, as Calc formulas with intervals and "
              "tests. Start at Data > Rater Agreement, or under Statistical in the Function Wizard.")
        .in(language);
}

std::string description_text_file(Language language) {
    return fmt::format("description-{}.txt", language_tag(language));
}

} // namespace agreement::generate
