# Compiles HLSL at build time, with the command in TRICOT_FXC_COMMAND or else TRICOT_VKD3D_COMMAND.
# The configure step includes this file, and the build runs it as a script.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/TricotKernels.cmake")

# Compiles FOLDER/NAME.hlsl into NAME.dxbc. Microsoft's compiler takes the remaining arguments as
# options, and also leaves its listing in NAME.asm.
function(tricot_compile_hlsl folder name profile entry)
    if(TRICOT_FXC_COMMAND)
        set(command ${TRICOT_FXC_COMMAND} /nologo /T ${profile} /E ${entry} /O3 /WX /Qstrip_reflect
                    /Fo ${name}.dxbc /Fc ${name}.asm ${ARGN})
    else()
        set(command ${TRICOT_VKD3D_COMMAND} -x hlsl -b dxbc-tpf -p ${profile} -e ${entry}
                    --strip-debug -o ${name}.dxbc)
    endif()
    # The output goes to a file, since Wine's server would hold a pipe open.
    set(log "${folder}/${name}.log")
    execute_process(COMMAND ${command} ${name}.hlsl WORKING_DIRECTORY "${folder}" TIMEOUT 180
                    RESULT_VARIABLE failure OUTPUT_FILE "${log}" ERROR_FILE "${log}")
    if(failure)
        file(READ "${log}" messages)
        message(FATAL_ERROR "Cannot compile ${folder}/${name}.hlsl (${failure}):\n${messages}")
    endif()
endfunction()

# Gives the target a header NAME.h, which defines the array NAME as one shader's bytecode. The source
# may include "tricot/vertex.hlsli", which is taken from the folder `includes`.
function(tricot_embed_hlsl target name source profile entry includes)
    cmake_path(ABSOLUTE_PATH source)
    add_custom_command(OUTPUT shaders/${name}.h
        COMMAND "${CMAKE_COMMAND}" "-DTRICOT_FXC_COMMAND=${TRICOT_FXC_COMMAND}"
                "-DTRICOT_VKD3D_COMMAND=${TRICOT_VKD3D_COMMAND}" "-DINCLUDES=${includes}"
                "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/shaders" "-DSOURCE=${source}" -DNAME=${name}
                -DPROFILE=${profile} -DENTRY=${entry} -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS "${source}" "${includes}/tricot/vertex.hlsli" VERBATIM)
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/shaders/${name}.h")
    target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/shaders")
endfunction()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    file(READ "${SOURCE}" text)
    tricot_inline_includes(text "${INCLUDES}")
    file(WRITE "${FOLDER}/${NAME}.hlsl" "${text}")
    tricot_compile_hlsl("${FOLDER}" ${NAME} ${PROFILE} ${ENTRY})
    tricot_initialiser("${FOLDER}/${NAME}.dxbc" bytes)
    file(WRITE "${FOLDER}/${NAME}.h" "static const unsigned char ${NAME}[] = {${bytes}};\n")
endif()
