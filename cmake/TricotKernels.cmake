# Puts GPU source through the C preprocessor, and embeds files in a target.
# The configure step includes this file, and the build runs it as a script to embed one.
cmake_policy(VERSION 3.25)

# tricot_preprocess(OUTPUT SOURCE INCLUDES [option...])
# Resolves the source's includes, which are in the folder INCLUDES, and its macros. An edit that
# leaves the result as it was, as one to a comment does, rebuilds nothing that depends on it.
function(tricot_preprocess output source includes)
    cmake_path(ABSOLUTE_PATH source)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${output}")
    if(MSVC)
        set(options /nologo /EP /P /u /X /Zc:preprocessor /TC "/Fi${output}.new")
        # It writes no depfile, so everything that the source might include stands in for one.
        file(GLOB_RECURSE inputs "${includes}/core/*.h" "${includes}/tricot/*"
             "${includes}/hlsl/*.hlsl"
             "${CMAKE_CURRENT_SOURCE_DIR}/*.cl" "${CMAKE_CURRENT_SOURCE_DIR}/*.hlsl")
    else()
        set(options -E -P -undef -nostdinc -x c -MD -MF "${output}.d" -MQ "${output}"
                    -o "${output}.new")
        set(inputs DEPFILE "${output}.d")
    endif()
    separate_arguments(compiler_options NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1}")
    add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_C_COMPILER}" ${compiler_options} ${options} "-I${includes}" ${ARGN} "${source}"
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${output}.new" "${output}"
        DEPENDS "${source}" ${inputs} VERBATIM)
endfunction()

# Adds a rule for NAME.c, and appends that file to the list `embedded`. It defines the array NAME as
# the bytes of `file` and a closing zero, and NAME_size as their number without the zero.
function(tricot_embed name file)
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_custom_command(OUTPUT ${name}.c
        COMMAND "${CMAKE_COMMAND}" -DNAME=${name} "-DFILE=${file}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS "${file}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}" VERBATIM)
    set(embedded ${embedded} "${CMAKE_CURRENT_BINARY_DIR}/${name}.c" PARENT_SCOPE)
endfunction()

# The bytes are a list, since compilers limit the length of a string.
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    file(READ "${FILE}" digits HEX)
    string(REPEAT "." 48 line)
    string(REGEX REPLACE "(${line})" "\\1\n" digits "${digits}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
    file(WRITE ${NAME}.c "#include <stddef.h>\nconst unsigned char ${NAME}[] = {\n${bytes}0};\n"
                         "const size_t ${NAME}_size = sizeof ${NAME} - 1;\n")
endif()
