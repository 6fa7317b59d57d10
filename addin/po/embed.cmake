# Turns the .po files in each language's folder into translations.cpp. Their strings are already C string literals.
file(GLOB languages RELATIVE ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/??)
foreach(language IN LISTS languages)
    file(GLOB catalogues ${CMAKE_CURRENT_LIST_DIR}/${language}/*.po)
    execute_process(
        COMMAND ${MSGCAT} --use-first --force-po ${catalogues}
        COMMAND ${MSGATTRIB} --translated --no-fuzzy --no-obsolete --force-po
        OUTPUT_VARIABLE entries ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE "\n#[^\n]*" "" entries "\n${entries}")
    # The first entry is the file's header.
    string(FIND "${entries}" "\n\nmsgid " start)
    string(SUBSTRING "${entries}" ${start} -1 entries)
    string(REPLACE "\nmsgid " "},\n{\"${language}\", " entries "${entries}")
    string(REPLACE "\nmsgstr " ",\n" entries "${entries}")
    string(APPEND all "${entries}")
endforeach()
file(WRITE translations.cpp "#include \"addin/text/translations.hpp\"

std::span<const agreement::Translation> agreement::text::translations() {
    static constexpr Translation all[] = {{${all}}};
    return std::span(all).subspan(1);
}
")
