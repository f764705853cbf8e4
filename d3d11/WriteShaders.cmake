# Writes FOLDER/NAME.hlsl for each pass: a whole compute shader that needs only GROUP_SIZE defined.
cmake_minimum_required(VERSION 3.25)
include("${Tricot_SOURCE_DIR}/cmake/TricotKernels.cmake")

# A pass's reads take t0 onwards and its writes u0 onwards, in the order of the pass table. The other
# buffers are declared too, because shared headers name them in functions that the pass never calls.
function(declare_buffers pass result)
    set(text "")
    foreach(buffer IN LISTS buffers)
        list(FIND ${pass}_reads ${buffer} read)
        list(FIND ${pass}_writes ${buffer} write)
        set(declaration "StructuredBuffer<${${buffer}_element}> ${buffer}_buffer")
        if(read GREATER_EQUAL 0)
            string(APPEND text "${declaration} : register(t${read});\n")
        elseif(write GREATER_EQUAL 0)
            string(APPEND text "RW${declaration} : register(u${write});\n")
        else()
            string(APPEND text "RW${declaration};\n")
        endif()
    endforeach()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# vkd3d-compiler rejects a macro with an empty parameter list, so such a macro loses it.
function(drop_empty_parameters variable)
    set(text "${${variable}}")
    string(REGEX MATCHALL "#define [A-Za-z0-9_]+\\(\\)" definitions "${text}")
    foreach(definition IN LISTS definitions)
        string(REGEX REPLACE "#define (.+).." "\\1" name "${definition}")
        string(REPLACE "${name}()" "${name}" text "${text}")
    endforeach()
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

tricot_read_tables()
foreach(pass IN LISTS passes)
    declare_buffers(${pass} declarations)
    set(text "#include \"d3d11/prelude.hlsl\"

${declarations}
#include \"core/kernels/${pass}.h\"

[numthreads(GROUP_SIZE, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID) {
    if (thread.x < launch_count) {
        ${pass}_kernel(0u, launch_first + thread.x);
    }
}
")
    tricot_inline_includes(text "${Tricot_SOURCE_DIR}")
    drop_empty_parameters(text)
    tricot_write_if_changed("${FOLDER}/${pass}.hlsl" "${text}")
endforeach()
