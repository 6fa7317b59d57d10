find_package(fmt CONFIG REQUIRED)
find_path(UTF8PROC_INCLUDE utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY
    NAMES ${CMAKE_STATIC_LIBRARY_PREFIX}utf8proc${CMAKE_STATIC_LIBRARY_SUFFIX} utf8proc_static REQUIRED)
add_library(utf8proc STATIC IMPORTED)
set_target_properties(utf8proc PROPERTIES
    IMPORTED_LOCATION ${UTF8PROC_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${UTF8PROC_INCLUDE}
    INTERFACE_COMPILE_DEFINITIONS UTF8PROC_STATIC)

add_subdirectory(po)
agreement_library(agreement_text text agreement_translations fmt::fmt-header-only utf8proc Boost::headers)
agreement_library(agreement_cells cells agreement_text agreement_core)
agreement_library(agreement_reading reading agreement_cells)
agreement_library(agreement_analysis analysis agreement_reading)
agreement_library(agreement_results results agreement_analysis)
agreement_library(agreement_functions functions agreement_results)
agreement_library(agreement_report report agreement_functions)

if(AGREEMENT_EXTENSION)
    set(generated ${PROJECT_BINARY_DIR}/generated)
    add_subdirectory(generate)
    agreement_library(agreement_uno uno agreement_functions agreement_interface)
    agreement_library(agreement_ui ui agreement_uno agreement_report)
    add_subdirectory(oxt)
endif()
