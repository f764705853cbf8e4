# The Direct3D 11 backend: Windows' own, or native DXVK elsewhere. Either is loaded at run time.

option(TRICOT_D3D11 "Build the Direct3D 11 backend if what it needs is found" ON)

# The interop functions exist in every build, so that the library's symbols never vary.
target_sources(tricot_objects PRIVATE interop.c)
unset(TRICOT_FXC_COMMAND CACHE)
unset(TRICOT_VKD3D_COMMAND CACHE)
if(NOT TRICOT_D3D11)
    return()
endif()

if(WIN32)
    # Windows never runs vkd3d's bytecode, which lacks the marks that forbid fused operations.
    find_program(TRICOT_FXC NAMES fxc.exe NO_CMAKE_FIND_ROOT_PATH
                 DOC "Microsoft's shader compiler; OFF compiles shaders at run time instead")
    if(TRICOT_FXC)
        set(TRICOT_FXC_COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${TRICOT_FXC}" CACHE INTERNAL "")
    else()
        message(STATUS "Without fxc.exe, d3dcompiler_47.dll compiles the shaders at run time")
    endif()
else()
    include(TricotDxvk)
    if(NOT dxvk_found)
        message(STATUS "The Direct3D 11 backend is left out: it needs native DXVK and "
                       "vkd3d-compiler, which scripts/run installs")
        return()
    endif()
    target_include_directories(tricot_objects SYSTEM PUBLIC "${TRICOT_DXVK_HEADERS}")
endif()

include(TricotKernels)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${Tricot_SOURCE_DIR}/core/passes.def")
tricot_read_tables()
tricot_kernel_inputs(inputs)
set(folder "${CMAKE_CURRENT_BINARY_DIR}/shaders")
set(script "${CMAKE_COMMAND}" "-DTricot_SOURCE_DIR=${Tricot_SOURCE_DIR}" "-DFOLDER=${folder}")

set(shaders "")
set(embedded "")
foreach(pass IN LISTS passes)
    add_custom_command(OUTPUT "${folder}/${pass}.c"
        COMMAND ${script} -DPASS=${pass} "-DTRICOT_FXC_COMMAND=${TRICOT_FXC_COMMAND}"
                "-DTRICOT_VKD3D_COMMAND=${TRICOT_VKD3D_COMMAND}"
                -P "${CMAKE_CURRENT_SOURCE_DIR}/EmbedShader.cmake"
        DEPENDS "${folder}/${pass}.hlsl" EmbedShader.cmake ../cmake/TricotHlsl.cmake
        COMMENT "Embedding the shaders of pass ${pass}" VERBATIM)
    list(APPEND shaders "${folder}/${pass}.hlsl")
    list(APPEND embedded "${folder}/${pass}.c")
endforeach()
add_custom_command(OUTPUT shaders.stamp BYPRODUCTS ${shaders}
    COMMAND ${script} -P "${CMAKE_CURRENT_SOURCE_DIR}/WriteShaders.cmake"
    COMMAND "${CMAKE_COMMAND}" -E touch shaders.stamp
    DEPENDS ${inputs} prelude.hlsl WriteShaders.cmake
    COMMENT "Writing the HLSL of every pass" VERBATIM)
add_custom_target(tricot_d3d11_sources DEPENDS shaders.stamp)
add_custom_target(tricot_d3d11_shaders DEPENDS ${embedded})
add_dependencies(tricot_d3d11_shaders tricot_d3d11_sources)
add_dependencies(tricot_objects tricot_d3d11_shaders)

target_sources(tricot_objects PRIVATE
    api.c backend.c buffers.c bytecode.c device.c dispatch.c launches.c shaders.c ${embedded})
target_compile_definitions(tricot_objects PUBLIC TRICOT_WITH_D3D11)
