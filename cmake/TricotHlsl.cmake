# Compiles HLSL at build time, with the command in TRICOT_FXC_COMMAND or else TRICOT_VKD3D_COMMAND.
# The configure step includes this file, and the build runs it as a script to compile one shader.
cmake_policy(VERSION 3.25)

# tricot_embed_hlsl(NAME SOURCE PROFILE ENTRY INCLUDES [STRICT] [preprocessor option...])
# As tricot_embed, for a shader's bytecode or, where there is no compiler, its preprocessed source.
# So too for a NAME that matches TRICOT_SHADERS_AS_SOURCE.
function(tricot_embed_hlsl name source profile entry includes)
    cmake_parse_arguments(PARSE_ARGV 5 arg STRICT "" "")
    tricot_preprocess(${name}.hlsl ${source} "${includes}" ${arg_UNPARSED_ARGUMENTS})
    if((TRICOT_FXC_COMMAND OR TRICOT_VKD3D_COMMAND)
       AND NOT name MATCHES "^tc_shader_(${TRICOT_SHADERS_AS_SOURCE})$")
        add_custom_command(OUTPUT ${name}.dxbc
            COMMAND "${CMAKE_COMMAND}" "-DFXC=${TRICOT_FXC_COMMAND}" "-DVKD3D=${TRICOT_VKD3D_COMMAND}"
                    -DNAME=${name} -DPROFILE=${profile} -DENTRY=${entry} -DSTRICT=${arg_STRICT}
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.hlsl" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            VERBATIM)
        tricot_embed(${name} ${name}.dxbc)
    else()
        tricot_embed(${name} ${name}.hlsl)
    endif()
    set(embedded ${embedded} PARENT_SCOPE)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
    set(TRICOT_SHADERS_AS_SOURCE "" CACHE STRING
        "For tests: a regular expression for the shaders, as KERNEL_MATH, to compile at run time")
    include(TricotKernels)
    return()
endif()

function(fail text)
    file(REMOVE ${NAME}.dxbc)
    message(FATAL_ERROR "${CMAKE_CURRENT_BINARY_DIR}/${NAME}.hlsl: ${text}")
endfunction()

# The output goes to a file, since Wine's server would hold a pipe open. Microsoft's compiler takes
# minutes over the largest fused kernel, so the time limit is only for a compiler that hangs.
function(run_tool)
    execute_process(COMMAND ${ARGN} TIMEOUT 3600 RESULT_VARIABLE failure
                    OUTPUT_FILE ${NAME}.log ERROR_FILE ${NAME}.log)
    file(READ ${NAME}.log output)
    if(failure)
        fail("the compiler failed (${failure}):\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

# tests/windows reads the listing that Microsoft's compiler leaves in NAME.asm.
if(FXC)
    if(STRICT)
        set(ieee_strictness /Gis)
    endif()
    run_tool(${FXC} /nologo /T ${PROFILE} /E ${ENTRY} /O3 /WX /Qstrip_reflect ${ieee_strictness}
             /Fo ${NAME}.dxbc /Fc ${NAME}.asm ${NAME}.hlsl)
    return()
endif()

# vkd3d's listing is checked here: for the fault that the prelude's bits_of avoids, and for
# instructions that devices round differently.
run_tool(${VKD3D} -x hlsl -b dxbc-tpf -p ${PROFILE} -e ${ENTRY} --strip-debug -o ${NAME}.dxbc
         ${NAME}.hlsl)
run_tool(${VKD3D} -b d3d-asm ${NAME}.dxbc)
set(integer "and|or|xor|not|[iu][a-z]+|if_n?z|store_structured|[a-z_]*atomic_[a-z_]+")
if(output MATCHES "\n *((${integer})( [^\n]*)? [-|][^\n]*)")
    fail("vkd3d-compiler gave an integer instruction a float's sign or bars: ${CMAKE_MATCH_1}")
endif()
if(STRICT AND output MATCHES "\n *((div|dp[234]|mad|rcp|rsq|sqrt) [^\n]*)")
    fail("strict math forbids this instruction: ${CMAKE_MATCH_1}")
endif()
# vkd3d marks no instruction as precise, so strict math rests on the absence of this flag.
if(STRICT AND output MATCHES "refactoringAllowed")
    fail("vkd3d-compiler allows refactoring, which lets a driver fuse operations")
endif()
