find_program(GETTEXT_MSGCAT msgcat REQUIRED)
find_program(GETTEXT_MSGATTRIB msgattrib REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS nl/*.po)

add_custom_command(OUTPUT translations.cpp
    COMMAND ${GETTEXT_MSGCAT} --use-first --force-po --output-file=all.po ${catalogues}
    COMMAND ${GETTEXT_MSGATTRIB} --translated --no-fuzzy --no-obsolete --force-po --output-file=translated.po all.po
    COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${catalogues} embed.cmake
    VERBATIM)
add_library(agreement_translations STATIC translations.cpp)
target_include_directories(agreement_translations PUBLIC ${PROJECT_SOURCE_DIR})
