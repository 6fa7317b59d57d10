agreement_sources(sources .)
agreement_program(generate "${sources}" agreement_functions)
target_compile_definitions(generate PRIVATE BOOST_BIND_GLOBAL_PLACEHOLDERS)

set(idl ${generated}/functions.idl)
set(types ${generated}/package/functions.rdb)
add_custom_command(OUTPUT ${generated}/package/description.xml
    BYPRODUCTS ${idl} ${generated}/include/org/rateragreement/XFunctions.hpp
        ${generated}/include/org/rateragreement/XFunctions.hdl
    COMMAND generate ${generated} ${PROJECT_VERSION} ${OFFICE_PLATFORM}
        rater_agreement${CMAKE_SHARED_MODULE_SUFFIX} ${OFFICE_ENVIRONMENT}
    COMMAND ${OFFICE_UNOIDL_WRITE} ${OFFICE_URE_TYPES} ${OFFICE_API_TYPES} ${idl} ${types}
    COMMAND ${OFFICE_CPPUMAKER} -Gc -nD -O${generated}/include -Torg.rateragreement.XFunctions
        ${OFFICE_URE_TYPES} ${OFFICE_API_TYPES} ${types}
    DEPENDS generate
    VERBATIM)
add_custom_target(generated_files DEPENDS ${generated}/package/description.xml)

add_library(agreement_interface INTERFACE)
add_dependencies(agreement_interface generated_files)
target_include_directories(agreement_interface SYSTEM INTERFACE ${generated}/include)
target_link_libraries(agreement_interface INTERFACE office_sdk)

add_custom_target(idl COMMAND ${CMAKE_COMMAND} -E copy ${idl} ${PROJECT_SOURCE_DIR}/idl/ VERBATIM)
add_dependencies(idl generated_files)
