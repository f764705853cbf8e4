# Compiles HLSL to SPIR-V at build time, with the programs in TRICOT_GLSLANG and TRICOT_SPIRV_OPT.
# The configure step includes this file, and the build runs it as a script to compile one shader.
cmake_policy(VERSION 3.25)

# tricot_embed_spirv(NAME SOURCE INCLUDES [preprocessor option...])
# As tricot_embed, for a kernel's SPIR-V.
function(tricot_embed_spirv name source includes)
    tricot_preprocess(${name}.hlsl ${source} "${includes}" -DTRICOT_SPIRV ${ARGN})
    add_custom_command(OUTPUT ${name}.spv
        COMMAND "${CMAKE_COMMAND}" "-DGLSLANG=${TRICOT_GLSLANG}" "-DSPIRV_OPT=${TRICOT_SPIRV_OPT}"
                -DNAME=${name} -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.hlsl" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        VERBATIM)
    tricot_embed(${name} ${name}.spv)
    set(embedded ${embedded} PARENT_SCOPE)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
    include(TricotKernels)
    return()
endif()

# hlsl/prelude.hlsl says why literals are wrapped.
file(READ ${NAME}.hlsl text)
string(REGEX REPLACE "([^A-Za-z0-9_.])([0-9]*\\.?[0-9]+\\.?(e[-+]?[0-9]+)?f)" "\\1unfolded(\\2)"
       text "${text}")
# Vulkan's division is inexact, so glslang keeps 1.0f / 256.0f. With whole numbers it gets C's bits.
string(REGEX REPLACE "unfolded\\(1\\.0f\\) / (unfolded\\([0-9]+\\.0f|\\(float)\\)" "1.0f / \\1)"
       text "${text}")
string(REPLACE "1.0f / unfolded" "1.0f / " text "${text}")
file(WRITE ${NAME}.unfolded.hlsl "${text}")

# Nothing may optimise the arithmetic before it is marked, so all that goes is names and unused
# buffers. The shifts give the bindings in vulkan/spirv.h.
execute_process(COMMAND "${GLSLANG}" -D -V -S comp -e main -Od --quiet --target-env vulkan1.1
                        --hlsl-iomap --shift-texture-binding 2 --shift-uav-binding 34
                        -o ${NAME}.named.spv ${NAME}.unfolded.hlsl
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${SPIRV_OPT}" --target-env=vulkan1.1 --skip-validation --strip-debug
                        --eliminate-dead-variables -o ${NAME}.spv ${NAME}.named.spv
                COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${NAME}.named.spv ${NAME}.unfolded.hlsl)
