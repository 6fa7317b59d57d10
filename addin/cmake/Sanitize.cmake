# ASan and UBSan for every target, and a check for types that are defined twice. Needs GCC.

# UNO's bridges make objects without C++ type information, which the vptr check would take for bad ones.
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize=vptr -fno-sanitize-recover=all)
# Objects hold their types for agreement_check_definitions, and ordinary code so that linking stays quick.
add_compile_options(${sanitizers} -flto -ffat-lto-objects)
add_link_options(${sanitizers} -fno-lto)

# Fails the build of `target` if the libraries defined so far give one name to two types. A linker merges their
# inline functions in silence, and whether that crashes depends on what was inlined.
function(agreement_check_definitions target)
    get_property(libraries GLOBAL PROPERTY AGREEMENT_LIBRARIES)
    list(TRANSFORM libraries REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    add_custom_command(TARGET ${target} PRE_LINK
        COMMAND ${CMAKE_CXX_COMPILER} -r -flto -flinker-output=rel -Werror=odr ${objects}
            -o ${CMAKE_CURRENT_BINARY_DIR}/definitions.o
        COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# Sets `variable` to the LD_PRELOAD with which an ordinary office can load a sanitized library. ASan must come
# first, and needs the C++ runtime from the start to intercept exceptions.
function(agreement_sanitizer_runtime variable)
    foreach(library libasan.so libstdc++.so)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
            OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        list(APPEND paths ${path})
    endforeach()
    list(JOIN paths : preload)
    set(${variable} ${preload} PARENT_SCOPE)
endfunction()
