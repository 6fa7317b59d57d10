#include "addin/generate/files.hpp"
#include "addin/generate/xml.hpp"
#include "addin/uno/names.hpp"

namespace agreement::generate {

std::string job_registry() {
    Element document;
    Element& root = add(document, "oor:component-data",
                        {{"xmlns:oor", "http://openoffice.org/2001/registry"},
                         {"oor:name", "Jobs"},
                         {"oor:package", "org.openoffice.Office"}});
    const auto add_job = [](Element& parent, std::string_view list) -> Element& {
        return add(add(parent, "node", {{"oor:name", list}}), "node",
                   {{"oor:name", save_job_service}, {"oor:op", "replace"}});
    };
    Element& job = add_job(root, "Jobs");
    add(add(job, "prop", {{"oor:name", "Service"}}), "value", {}, save_job_service);
    add(add(job, "prop", {{"oor:name", "Context"}}), "value", {}, "com.sun.star.sheet.SpreadsheetDocument");
    Element& events = add(root, "node", {{"oor:name", "Events"}});
    for (const std::string_view event : {"OnSave", "OnSaveAs", "OnCopyTo"}) {
        // Replacing the event would drop other extensions' jobs.
        add_job(add(events, "node", {{"oor:name", event}, {"oor:op", "fuse"}}), "JobList");
    }
    return xml_text(document);
}

} // namespace agreement::generate
