cmake_minimum_required(VERSION 3.25)
project(Tricot VERSION 0.2.0 LANGUAGES C
        DESCRIPTION "A cloth solver with the same bits on Direct3D 11, Vulkan, OpenCL and the CPU")

option(TRICOT_TOOLS "Build the scene library, the implicit reference and the tricot command" ${PROJECT_IS_TOP_LEVEL})
option(TRICOT_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TRICOT_INSTALL "Define the install rules and the packages" ${PROJECT_IS_TOP_LEVEL})
option(TRICOT_WARNINGS_AS_ERRORS "Stop at a compiler warning" OFF)

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/cmake")
include(TricotCcache)
include(TricotTargets)

set(folders core cpu_ref opencl d3d11 vulkan)
if(TRICOT_TOOLS)
    list(APPEND folders support web io implicit validation bench window cli examples/minimal
                        examples/catch examples/settle examples/walkers examples/d3d11_flag)
endif()
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()

if(TRICOT_INSTALL)
    include(TricotInstall)
endif()
if(TRICOT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
