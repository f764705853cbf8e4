# Finds native DXVK and vkd3d-compiler, on the host or in the prefix that scripts/run fills.
# Sets dxvk_found, and TRICOT_VKD3D_COMMAND to the command that starts the compiler.

if(DEFINED ENV{XDG_CACHE_HOME} AND NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(cache "$ENV{XDG_CACHE_HOME}")
else()
    set(cache "$ENV{HOME}/.cache")
endif()
set(TRICOT_DXVK_PREFIX "${cache}/tricot/dxvk" CACHE PATH "Where scripts/run put DXVK")
option(TRICOT_DXVK_LOADER
       "Tie this build's programs to that prefix, so that they reach d3d11 with no launcher"
       ${TRICOT_TESTS})

set(prefix "${TRICOT_DXVK_PREFIX}")
set(prefix_ready FALSE)
set(hints "")
if(EXISTS "${prefix}/complete" AND NOT CMAKE_CROSSCOMPILING)
    set(prefix_ready TRUE)
    set(hints "${prefix}/usr/include" "${prefix}/usr/bin")
endif()
if(NOT CMAKE_CROSSCOMPILING)
    find_path(TRICOT_DXVK_HEADERS windows_base.h HINTS ${hints} PATH_SUFFIXES dxvk)
    find_program(TRICOT_VKD3D vkd3d-compiler HINTS ${hints})
endif()
if(NOT TRICOT_DXVK_HEADERS OR NOT TRICOT_VKD3D)
    set(dxvk_found FALSE)
    return()
endif()
set(dxvk_found TRUE)

# The prefix has a newer C library than the host, which only the prefix's own loader can start.
set(libraries "${prefix}/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}")
set(loader "")
set(vkd3d "${TRICOT_VKD3D}")
cmake_path(IS_PREFIX prefix "${TRICOT_VKD3D}" in_prefix)
if(in_prefix)
    file(GLOB loader "${libraries}/ld-linux*.so.*")
    list(PREPEND vkd3d "${loader}" --library-path "${libraries}")
endif()
set(TRICOT_VKD3D_COMMAND "${vkd3d}" CACHE INTERNAL "")

if(NOT TRICOT_DXVK_LOADER OR NOT prefix_ready)
    return()
endif()

file(STRINGS "${prefix}/environment" variables)
list(TRANSFORM variables REPLACE "^([^=]+)=(.*)$" "    setenv(\"\\1\", \"\\2\", 0)")
list(JOIN variables ";\n" statements)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${prefix}/environment")
file(CONFIGURE OUTPUT dxvk_environment.c CONTENT [[
/* Generated: gives DXVK's variables their values, unless the user has set them. */
#include <stdlib.h>

__attribute__((constructor)) static void set_dxvk_environment(void) {
@statements@;
}
]] @ONLY)
add_library(tricot_dxvk_environment OBJECT "${CMAKE_CURRENT_BINARY_DIR}/dxvk_environment.c")
tricot_configure(tricot_dxvk_environment)
add_dependencies(tricot_objects tricot_dxvk_environment)
set_property(TARGET tricot_objects tricot APPEND PROPERTY INTERFACE_LINK_DEPENDS
             "$<BUILD_INTERFACE:$<TARGET_OBJECTS:tricot_dxvk_environment>>")

set(options "$<TARGET_OBJECTS:tricot_dxvk_environment>")
if(loader)
    # The older RPATH, unlike RUNPATH, also serves the libraries that DXVK loads. The link itself
    # must still see the host's.
    list(APPEND options "-Wl,--dynamic-linker=${loader}" "-Wl,--disable-new-dtags"
         "-Wl,-rpath=${libraries}:${libraries}/pulseaudio"
         "-Wl,-rpath-link=/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}")
endif()
# A program that is to be installed opts out, with the property TRICOT_STANDALONE.
set(program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
set(tied "$<NOT:$<BOOL:$<TARGET_PROPERTY:TRICOT_STANDALONE>>>")
list(TRANSFORM options REPLACE "^.+$" "$<BUILD_INTERFACE:$<$<AND:${program},${tied}>:\\0>>")
target_link_options(tricot_objects INTERFACE ${options})
target_link_options(tricot INTERFACE ${options})
