# Turns FOLDER/PASS.hlsl into FOLDER/PASS.c, which defines that pass's EmbeddedShader.
# VKD3D or FXC is the command that compiles HLSL. With neither, the source is embedded.
cmake_minimum_required(VERSION 3.25)
include("${Tricot_SOURCE_DIR}/cmake/TricotKernels.cmake")

# Compiles NAME.hlsl into NAME.dxbc. Microsoft's compiler also leaves its listing, NAME.asm.
function(compile name math)
    if(FXC)
        set(command ${FXC} /nologo /T cs_5_0 /O3 /WX /Qstrip_reflect /Fo ${name}.dxbc /Fc ${name}.asm)
        if(math STREQUAL "strict")
            list(APPEND command /Gis)
        endif()
    else()
        set(command ${VKD3D} -x hlsl -b dxbc-tpf -p cs_5_0 --strip-debug -o ${name}.dxbc)
    endif()
    # The output goes to a file, since Wine's server would hold a pipe open.
    execute_process(COMMAND ${command} ${name}.hlsl WORKING_DIRECTORY "${FOLDER}" TIMEOUT 180
                    RESULT_VARIABLE failure
                    OUTPUT_FILE "${FOLDER}/${PASS}.log" ERROR_FILE "${FOLDER}/${PASS}.log")
    if(failure)
        file(READ "${FOLDER}/${PASS}.log" log)
        message(FATAL_ERROR "Cannot compile ${FOLDER}/${name}.hlsl (${failure}):\n${log}")
    endif()
endfunction()

set(arrays "")
set(fields "")
macro(embed file array)
    tricot_initialiser("${FOLDER}/${file}" bytes)
    string(APPEND arrays "static const unsigned char ${array}[] = ${bytes};\n")
    string(APPEND fields "{${array}, sizeof ${array} - 1}, ")
endmacro()

if(FXC OR VKD3D)
    file(READ "${FOLDER}/${PASS}.hlsl" source)
    set(fast_definition "#define TRICOT_FAST\n")
    string(APPEND fields ".bytecode = {")
    foreach(math strict fast)
        string(APPEND fields "{")
        foreach(size 32 64 128 256)
            set(name variants/${PASS}-${math}-${size})
            file(WRITE "${FOLDER}/${name}.hlsl"
                 "#define GROUP_SIZE ${size}\n${${math}_definition}${source}")
            compile(${name} ${math})
            embed(${name}.dxbc ${math}_${size})
        endforeach()
        string(APPEND fields "}, ")
    endforeach()
    string(APPEND fields "}")
else()
    string(APPEND fields ".source = ")
    embed(${PASS}.hlsl source)
endif()
file(WRITE "${FOLDER}/${PASS}.c" "#include \"d3d11/embedded.h\"
${arrays}const EmbeddedShader tc_${PASS}_shader = {${fields}};\n")
