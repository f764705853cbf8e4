# A Direct3D 11 program that draws a flag straight from the solver's buffer.

if(NOT TRICOT_FXC_COMMAND AND NOT TRICOT_VKD3D_COMMAND)
    return()
endif()

add_executable(d3d11_flag main.c renderer.c)
tricot_configure(d3d11_flag)
target_link_libraries(d3d11_flag PRIVATE tricot)
if(WIN32)
    target_link_libraries(d3d11_flag PRIVATE d3d11)
else()
    # DXVK may come from a newer system, whose libraries only its own loader can resolve.
    find_library(TRICOT_DXVK_D3D11 dxvk_d3d11 HINTS "${TRICOT_DXVK_PREFIX}/usr/lib"
                 PATH_SUFFIXES ${CMAKE_LIBRARY_ARCHITECTURE} REQUIRED)
    target_include_directories(d3d11_flag SYSTEM PRIVATE "${TRICOT_DXVK_HEADERS}")
    target_link_libraries(d3d11_flag PRIVATE "${TRICOT_DXVK_D3D11}")
    target_link_options(d3d11_flag PRIVATE -Wl,--allow-shlib-undefined)
endif()

include(TricotHlsl)
set(embedded "")
set(includes "${Tricot_SOURCE_DIR}/include")
tricot_embed_hlsl(flag_vertex_shader flag.hlsl vs_5_0 place "${includes}")
tricot_embed_hlsl(flag_pixel_shader flag.hlsl ps_5_0 shade "${includes}")
target_sources(d3d11_flag PRIVATE ${embedded})
