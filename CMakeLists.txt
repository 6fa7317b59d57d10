cmake_minimum_required(VERSION 3.22)
project(RaterAgreement VERSION 1.0.0 LANGUAGES CXX)

option(AGREEMENT_EXTENSION "Build the extension and the Calc suite, which need the LibreOffice SDK" ON)
option(AGREEMENT_WERROR "Treat warnings as errors" ON)
option(AGREEMENT_SANITIZE "Build with GCC's ASan and UBSan, and check for types that are defined twice" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- $<$<BOOL:${AGREEMENT_WERROR}>:/WX>)
else()
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wold-style-cast -Woverloaded-virtual -Wimplicit-fallthrough -Wfloat-conversion
        -Wno-missing-field-initializers $<$<BOOL:${AGREEMENT_WERROR}>:-Werror>
        # GCC 12 reports overlap inside std::string's operator+ where there is none.
        "$<$<CXX_COMPILER_ID:GNU>:-Wshadow=local;-Wno-restrict>"
        # Fused multiply-adds would make results depend on the processor.
        -ffp-contract=off)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        # These are guesses, which misfire on standard containers and on references into static tables.
        add_compile_options(-Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread -Wno-maybe-uninitialized
            -Wno-dangling-reference)
    endif()
endif()

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Threads REQUIRED)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/addin/cmake)
include(Targets)
if(AGREEMENT_SANITIZE)
    include(Sanitize)
endif()
if(AGREEMENT_EXTENSION)
    include(OfficeSdk)
endif()

add_subdirectory(core)
add_subdirectory(addin)

option(BUILD_TESTING "Build the tests and the examples" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
