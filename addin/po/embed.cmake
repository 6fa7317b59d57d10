# Turns translated.po into translations.cpp. A .po file's strings are already C string literals.
file(READ translated.po entries)
string(REGEX REPLACE "\n#[^\n]*" "" entries "\n${entries}")
string(REPLACE "\nmsgid " "},\n{" entries "${entries}")
string(REPLACE "\nmsgstr " ",\n" entries "${entries}")
file(WRITE translations.cpp "#include \"addin/text/translations.hpp\"

std::span<const agreement::Translation> agreement::translations() {
    static constexpr Translation all[] = {{${entries}}};
    // The first entry is empty, and the second is the file's header.
    return std::span(all).subspan(2);
}
")
