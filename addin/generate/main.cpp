#include "addin/generate/files.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

void write_file(const std::filesystem::path& path, const std::string& text) {
    create_directories(path.parent_path());
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    file << text;
    file.close();
}

} // namespace

int main(int count, char** arguments) {
    using namespace agreement::generate;
    if (count != 6) {
        std::cerr << "usage: generate FOLDER VERSION PLATFORM LIBRARY ENVIRONMENT\n";
        return 2;
    }
    const std::filesystem::path folder = arguments[1];
    const std::string_view version = arguments[2];
    const std::string_view platform = arguments[3];
    write_file(folder / "functions.idl", idl());

    const std::filesystem::path package = folder / "package";
    write_file(package / "CalcAddIns.xcu", function_registry());
    write_file(package / "Addons.xcu", menu_registry());
    write_file(package / "Jobs.xcu", job_registry());
    write_file(package / "library.components", components(arguments[4], arguments[5]));
    write_file(package / "META-INF" / "manifest.xml", manifest(platform));
    write_file(package / "description.xml", description(version, platform));
    for (const agreement::Language language :
         agreement::languages | std::views::transform(&agreement::LanguageName::value)) {
        write_file(package / description_text_file(language), description_text(language));
    }
}
