# Finds LibreOffice and its SDK, and defines the target office_sdk and the extension's platform tag.

find_program(OFFICE_SOFFICE soffice HINTS ${OFFICE_HOME}/program REQUIRED)
file(REAL_PATH ${OFFICE_SOFFICE} office_program)
cmake_path(GET office_program PARENT_PATH office_program)
find_path(OFFICE_SDK settings/settings.mk HINTS ${office_program}/../sdk REQUIRED)
find_program(OFFICE_CPPUMAKER cppumaker HINTS ${OFFICE_SDK}/bin REQUIRED)
find_program(OFFICE_UNOIDL_WRITE unoidl-write HINTS ${OFFICE_SDK}/bin REQUIRED)
find_file(OFFICE_URE_TYPES types.rdb
    HINTS ${office_program} ${office_program}/../Resources/ure/share/misc NO_DEFAULT_PATH REQUIRED)
find_file(OFFICE_API_TYPES types/offapi.rdb
    HINTS ${office_program} ${office_program}/../Resources NO_DEFAULT_PATH REQUIRED)
find_library(OFFICE_SAL NAMES uno_sal isal HINTS ${OFFICE_SDK}/lib REQUIRED)
find_library(OFFICE_CPPU NAMES uno_cppu icppu HINTS ${OFFICE_SDK}/lib REQUIRED)
find_library(OFFICE_CPPUHELPER NAMES uno_cppuhelpergcc3 icppuhelper HINTS ${OFFICE_SDK}/lib REQUIRED)

string(TOLOWER ${CMAKE_SYSTEM_NAME} office_system)
string(TOLOWER ${CMAKE_SYSTEM_PROCESSOR} office_processor)
string(REGEX REPLACE "^darwin$" macosx office_system ${office_system})
string(REGEX REPLACE "^amd64$" x86_64 office_processor ${office_processor})
string(REGEX REPLACE "^arm64$" aarch64 office_processor ${office_processor})
string(REGEX REPLACE "^i.86$" x86 office_processor ${office_processor})
set(OFFICE_PLATFORM ${office_system}_${office_processor})

if(WIN32)
    set(OFFICE_ENVIRONMENT mscx)
    set(office_definitions WNT)
else()
    set(OFFICE_ENVIRONMENT gcc3)
    string(TOUPPER ${office_system} office_definitions)
    list(APPEND office_definitions UNX)
endif()

# Headers for the whole API, so that using one more interface needs no change here.
set(office_headers ${PROJECT_BINARY_DIR}/office-api)
add_custom_command(OUTPUT ${office_headers}.stamp
    COMMAND ${OFFICE_CPPUMAKER} -Gc -O${office_headers} ${OFFICE_URE_TYPES} ${OFFICE_API_TYPES}
    COMMAND ${CMAKE_COMMAND} -E touch ${office_headers}.stamp
    DEPENDS ${OFFICE_URE_TYPES} ${OFFICE_API_TYPES}
    VERBATIM)
add_custom_target(office_headers DEPENDS ${office_headers}.stamp)

add_library(office_sdk INTERFACE)
add_dependencies(office_sdk office_headers)
target_include_directories(office_sdk SYSTEM INTERFACE ${OFFICE_SDK}/include ${office_headers})
target_compile_definitions(office_sdk INTERFACE ${office_definitions} CPPU_ENV=${OFFICE_ENVIRONMENT})
target_link_libraries(office_sdk INTERFACE ${OFFICE_CPPUHELPER} ${OFFICE_CPPU} ${OFFICE_SAL})
