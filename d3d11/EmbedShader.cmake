# Turns FOLDER/PASS.hlsl into FOLDER/PASS.c, which defines that pass's EmbeddedShader.
# With no compiler, the source is embedded in place of the bytecode.
cmake_minimum_required(VERSION 3.25)
include("${Tricot_SOURCE_DIR}/cmake/TricotHlsl.cmake")

# Stops the build at the fault that bits_of in the prelude avoids, and at inexact strict math.
# tests/windows reads the listings of Microsoft's compiler.
function(check_vkd3d_listing name math)
    execute_process(COMMAND ${TRICOT_VKD3D_COMMAND} -b d3d-asm "${FOLDER}/${name}.dxbc"
                    OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
    set(integer "and|or|xor|not|[iu][a-z]+|if_n?z|store_structured|[a-z_]*atomic_[a-z_]+")
    if(listing MATCHES "\n *((${integer})( [^\n]*)? [-|][^\n]*)")
        message(FATAL_ERROR "vkd3d-compiler gave an integer instruction a float's sign or bars in "
                            "${name}: ${CMAKE_MATCH_1}")
    endif()
    if(math STREQUAL "strict" AND listing MATCHES "\n *((div|dp[234]|mad|rcp|rsq|sqrt) [^\n]*)")
        message(FATAL_ERROR "Strict math forbids this instruction of ${name}: ${CMAKE_MATCH_1}")
    endif()
endfunction()

set(arrays "")
set(fields "")
macro(embed file array)
    tricot_initialiser("${FOLDER}/${file}" bytes)
    string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
    string(APPEND fields "{${array}, sizeof ${array}}, ")
endmacro()

if(TRICOT_FXC_COMMAND OR TRICOT_VKD3D_COMMAND)
    file(READ "${FOLDER}/${PASS}.hlsl" source)
    if(TRICOT_VKD3D_COMMAND)
        string(PREPEND source "#define TRICOT_VKD3D\n")
    endif()
    set(strict_options /Gis)
    set(fast_definition "#define TRICOT_FAST\n")
    string(APPEND fields ".bytecode = {")
    foreach(math strict fast)
        set(name variants/${PASS}-${math})
        file(WRITE "${FOLDER}/${name}.hlsl" "#define GROUP_SIZE 64\n${${math}_definition}${source}")
        tricot_compile_hlsl("${FOLDER}" ${name} cs_5_0 main ${${math}_options})
        if(TRICOT_VKD3D_COMMAND)
            check_vkd3d_listing(${name} ${math})
        endif()
        embed(${name}.dxbc ${math})
    endforeach()
    string(APPEND fields "}")
else()
    string(APPEND fields ".source = ")
    embed(${PASS}.hlsl source)
endif()
file(WRITE "${FOLDER}/${PASS}.c" "#include \"d3d11/embedded.h\"
${arrays}const EmbeddedShader tc_${PASS}_shader = {${fields}};\n")
