# Nothing refers to the services' constructors, so their layers are linked whole.
add_library(rater_agreement MODULE $<TARGET_OBJECTS:agreement_uno> $<TARGET_OBJECTS:agreement_ui>)
target_link_libraries(rater_agreement PRIVATE agreement_report office_sdk)
# The office has loaded the UNO libraries already, wherever it keeps them.
set_target_properties(rater_agreement PROPERTIES PREFIX "" SKIP_BUILD_RPATH ON)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    # Exported symbols could bind to another library's copy of utf8proc or fmt.
    target_link_options(rater_agreement PRIVATE
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map,--no-undefined,--as-needed,--gc-sections
        $<$<CONFIG:Release>:LINKER:--strip-all>)
endif()
if(AGREEMENT_SANITIZE)
    agreement_check_definitions(rater_agreement)
endif()

set(oxt ${PROJECT_BINARY_DIR}/rater-agreement.oxt)
set(contents ${CMAKE_CURRENT_SOURCE_DIR}/icon.png ${CMAKE_CURRENT_SOURCE_DIR}/NOTICES.txt)
add_custom_command(OUTPUT ${oxt}
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:rater_agreement> ${contents} ${generated}/package
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${generated}/package -DOXT=${oxt} -P ${CMAKE_CURRENT_SOURCE_DIR}/pack.cmake
    DEPENDS rater_agreement generated_files ${generated}/package/description.xml ${contents} pack.cmake
    VERBATIM)
add_custom_target(oxt ALL DEPENDS ${oxt})
