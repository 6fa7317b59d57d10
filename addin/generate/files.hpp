#pragma once

#include "addin/text/text.hpp"

#include <string>
#include <string_view>

/// The text of each file that the build generates.
namespace agreement::generate {

std::string idl();

std::string function_registry();
std::string menu_registry();
std::string job_registry();

std::string components(std::string_view library, std::string_view environment);
std::string manifest(std::string_view platform);
std::string description(std::string_view version, std::string_view platform);
std::string description_text(Language language);
std::string description_text_file(Language language);

} // namespace agreement::generate
