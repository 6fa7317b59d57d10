# Sets `variable` to every source file in and under `folder`.
function(agreement_sources variable folder)
    get_filename_component(folder ${folder} ABSOLUTE)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Adds lint/<target>.cpp to compile_commands.json: all the target's sources as one file, so that clang-tidy
# reads the heavy headers once.
function(agreement_lint target)
    list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE lines)
    list(JOIN lines "" includes)
    set(unit ${PROJECT_BINARY_DIR}/lint/${target}.cpp)
    file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}" @ONLY)
    add_library(lint_${target} OBJECT EXCLUDE_FROM_ALL ${unit})
    set_target_properties(lint_${target} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(lint_${target} PRIVATE $<GENEX_EVAL:$<TARGET_PROPERTY:${target},LINK_LIBRARIES>>)
    target_include_directories(lint_${target} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_compile_definitions(lint_${target} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
endfunction()

# A static library of the sources in `folder`, linked to the remaining arguments.
function(agreement_library target folder)
    agreement_sources(sources ${folder})
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${ARGN})
    set_property(GLOBAL APPEND PROPERTY AGREEMENT_LIBRARIES ${target})
    agreement_lint(${target} ${sources})
endfunction()

# A program of the list `sources`, linked to the remaining arguments.
function(agreement_program target sources)
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE ${ARGN})
    agreement_lint(${target} ${sources})
endfunction()
