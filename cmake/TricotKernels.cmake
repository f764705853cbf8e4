# Reads the pass and buffer tables, and turns kernel files into text that a library can embed.
# It serves both the configure step and the scripts that the build runs.
include_guard(GLOBAL)

function(tricot_read_table file result)
    file(READ "${Tricot_SOURCE_DIR}/core/${file}" text)
    string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Sets `buffers` and `passes`, NAME_element for each buffer, and NAME_reads and NAME_writes for each
# pass, all in the tables' order.
macro(tricot_read_tables)
    set(buffers "")
    tricot_read_table(buffers.def table)
    string(REGEX MATCHALL "BUFFER_ENTRY\\([a-z0-9_]+, *[a-z0-9]+" entries "${table}")
    foreach(entry IN LISTS entries)
        string(REGEX MATCH "([a-z0-9_]+), *([a-z0-9]+)" matched "${entry}")
        list(APPEND buffers ${CMAKE_MATCH_1})
        set(${CMAKE_MATCH_1}_element ${CMAKE_MATCH_2})
    endforeach()

    set(passes "")
    tricot_read_table(passes.def table)
    string(REGEX MATCHALL "(PASS|READS|WRITES)\\([a-z0-9_]+" entries "${table}")
    foreach(entry IN LISTS entries)
        string(REGEX MATCH "([A-Z]+).(.+)" matched "${entry}")
        if(CMAKE_MATCH_1 STREQUAL "PASS")
            set(pass ${CMAKE_MATCH_2})
            list(APPEND passes ${pass})
            set(${pass}_reads "")
            set(${pass}_writes "")
        else()
            string(TOLOWER ${CMAKE_MATCH_1} access)
            list(APPEND ${pass}_${access} ${CMAKE_MATCH_2})
        endif()
    endforeach()
endmacro()

# Replaces each #include "path" in the variable by that file of `folder`, once for each file.
function(tricot_inline_includes variable folder)
    set(done "")
    set(rest "\n${${variable}}")
    set(seen "")
    while(rest MATCHES "\n#include \"([^\"]+)\"")
        set(path "${CMAKE_MATCH_1}")
        string(FIND "${rest}" "${CMAKE_MATCH_0}" start)
        string(LENGTH "${CMAKE_MATCH_0}" length)
        math(EXPR end "${start} + ${length}")
        string(SUBSTRING "${rest}" 0 ${start} before)
        string(SUBSTRING "${rest}" ${end} -1 rest)
        string(APPEND done "${before}")
        if(NOT path IN_LIST seen)
            list(APPEND seen "${path}")
            file(READ "${folder}/${path}" included)
            string(PREPEND rest "\n${included}")
        endif()
    endwhile()
    set(${variable} "${done}${rest}" PARENT_SCOPE)
endfunction()

# Leaves an unchanged file alone, so that nothing that depends on it is built again.
function(tricot_write_if_changed file text)
    file(WRITE "${file}.new" "${text}")
    file(COPY_FILE "${file}.new" "${file}" ONLY_IF_DIFFERENT)
    file(REMOVE "${file}.new")
endfunction()

# A file's bytes, each with a comma, for a C array. Unlike a string it has no length limit.
function(tricot_initialiser file result)
    file(READ "${file}" digits HEX)
    string(REPEAT "." 48 line)
    string(REGEX REPLACE "(${line})" "\\1\n" digits "${digits}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
    set(${result} "\n${bytes}" PARENT_SCOPE)
endfunction()

# Every file that generated kernel text depends on, a backend's prelude apart.
function(tricot_kernel_inputs result)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS
         "${Tricot_SOURCE_DIR}/core/kernels/*.h" "${Tricot_SOURCE_DIR}/core/physics/*.h")
    set(${result} ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        "${Tricot_SOURCE_DIR}/core/records.h" "${Tricot_SOURCE_DIR}/core/passes.def"
        "${Tricot_SOURCE_DIR}/core/buffers.def" PARENT_SCOPE)
endfunction()
