if(AGREEMENT_SANITIZE)
    # These programs only drive the office, and compile much sooner this way.
    add_compile_options(-fno-sanitize=all -O0)
endif()

agreement_library(calc_harness harness office_sdk agreement_text)
target_compile_definitions(calc_harness PUBLIC
    AGREEMENT_BINARY_DIR="${PROJECT_BINARY_DIR}" AGREEMENT_VERSION="${PROJECT_VERSION}"
    OFFICE_PROGRAM_DIR="${office_program}" OFFICE_API_TYPES="${OFFICE_API_TYPES}")
if(AGREEMENT_SANITIZE)
    agreement_sanitizer_runtime(runtime)
    add_library(end_preload MODULE preload/end_preload.cpp)
    add_dependencies(calc_harness end_preload)
    target_compile_definitions(calc_harness PRIVATE OFFICE_PRELOAD="${runtime}:$<TARGET_FILE:end_preload>")
endif()
# UNO finds its settings beside its libraries, so they must load from there, not through the SDK's links.
target_link_options(calc_harness INTERFACE LINKER:-rpath,${office_program})

agreement_suite(calc . calc_harness test_support)
add_dependencies(calc_tests oxt)
set_tests_properties(calc PROPERTIES TIMEOUT 1800 FAIL_REGULAR_EXPRESSION "A sanitizer stopped")

agreement_program(make_examples ${CMAKE_CURRENT_SOURCE_DIR}/examples/make_examples.cpp calc_harness)
agreement_program(demo ${CMAKE_CURRENT_SOURCE_DIR}/examples/demo.cpp calc_harness)
set(workbook ${PROJECT_BINARY_DIR}/examples.ods)
add_custom_command(OUTPUT ${workbook}
    COMMAND make_examples ${workbook}
    DEPENDS make_examples oxt ${PROJECT_BINARY_DIR}/rater-agreement.oxt
    VERBATIM)
add_custom_target(examples ALL DEPENDS ${workbook})

add_test(NAME demo COMMAND demo print ${workbook})
set_tests_properties(demo PROPERTIES
    PASS_REGULAR_EXPRESSION "Kappa +0\\.639.*Kappa +0\\.542" FAIL_REGULAR_EXPRESSION "gives|failed")
