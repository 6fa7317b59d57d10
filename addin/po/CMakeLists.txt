find_program(GETTEXT_MSGCAT msgcat REQUIRED)
find_program(GETTEXT_MSGATTRIB msgattrib REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS */*.po)

add_custom_command(OUTPUT translations.cpp
    COMMAND ${CMAKE_COMMAND} -DMSGCAT=${GETTEXT_MSGCAT} -DMSGATTRIB=${GETTEXT_MSGATTRIB}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${catalogues} embed.cmake
    VERBATIM)
add_library(agreement_translations STATIC translations.cpp)
target_include_directories(agreement_translations PUBLIC ${PROJECT_SOURCE_DIR})
