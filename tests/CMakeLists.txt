set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
add_compile_definitions(AGREEMENT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(AGREEMENT_SANITIZE)
    # Only the extension's own types are compared.
    add_compile_options(-fno-lto)
endif()
# In a unity build, GCC takes a fixture in an unnamed namespace for one in a header.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC Boost::unit_test_framework)

# The Boost.Test program <name>_tests, of the sources in `folder`.
function(agreement_suite name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    agreement_program(${name}_tests "${sources}" test_main ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

agreement_library(test_support support agreement_report)
agreement_suite(core core agreement_core)
agreement_suite(functions functions test_support)
agreement_suite(translations translations agreement_translations)
file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/addin/po ${PROJECT_SOURCE_DIR}/addin/po/??)
foreach(language IN LISTS languages)
    add_test(NAME translations_complete_${language} COMMAND bash ${PROJECT_SOURCE_DIR}/addin/po/strings check)
    set_tests_properties(translations_complete_${language} PROPERTIES ENVIRONMENT PO_LANGUAGE=${language})
endforeach()

if(AGREEMENT_EXTENSION)
    add_test(NAME idl_is_current COMMAND ${CMAKE_COMMAND} -E compare_files --ignore-eol
        ${PROJECT_BINARY_DIR}/generated/functions.idl ${PROJECT_SOURCE_DIR}/idl/functions.idl)
    # The harness starts its offices with POSIX calls.
    if(UNIX)
        add_subdirectory(calc)
    endif()
endif()

add_custom_target(fuzzers)
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    agreement_program(fuzz_${name} ${source} test_support)
    set_target_properties(fuzz_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    agreement_program(bench_${name} ${source} test_support $<TARGET_NAME_IF_EXISTS:calc_harness>)
    set_target_properties(bench_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()
