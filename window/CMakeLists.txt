# The module that `tricot play` loads for its window.

option(TRICOT_WINDOW "Build the window of `tricot play`, if GLFW and Dear ImGui are found" ON)
if(TRICOT_WINDOW AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    find_package(PkgConfig QUIET)
    include(CheckLanguage)
    check_language(CXX)
    if(PKG_CONFIG_FOUND AND CMAKE_CXX_COMPILER)
        pkg_check_modules(WINDOW QUIET IMPORTED_TARGET imgui stb glfw3 gl)
    endif()
endif()
if(NOT TARGET PkgConfig::WINDOW)
    message(STATUS "tricot play is built without its window, which needs TRICOT_WINDOW, a POSIX "
                   "system, a C++ compiler, pkg-config, GLFW and Dear ImGui "
                   "(Debian: libglfw3-dev libimgui-dev)")
    return()
endif()

# Each NAME.glsl becomes the string SHADER_NAME.
set(shaders "")
foreach(name IN ITEMS common vertex fragment)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name}.glsl)
    file(READ ${name}.glsl text)
    string(REPLACE "\n" "\\n" text "${text}")
    string(TOUPPER ${name} name)
    string(APPEND shaders "static const char SHADER_${name}[] = \"${text}\";\n")
endforeach()
file(CONFIGURE OUTPUT shaders.h CONTENT "@shaders@" @ONLY)

enable_language(CXX)
add_library(tricot-window MODULE renderer.c replay.cpp widgets.cpp window.cpp)
target_include_directories(tricot-window PRIVATE
    "${Tricot_SOURCE_DIR}" "${Tricot_SOURCE_DIR}/include" "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(tricot-window PRIVATE -Wall -Wextra -Wshadow)
target_link_libraries(tricot-window PRIVATE PkgConfig::WINDOW ${CMAKE_DL_LIBS})
set_target_properties(tricot-window PROPERTIES
    CXX_STANDARD 14 CXX_VISIBILITY_PRESET hidden
    COMPILE_WARNING_AS_ERROR ${TRICOT_WARNINGS_AS_ERRORS})
# Where a program looks for the module until it is installed.
set(CMAKE_BUILD_RPATH ${CMAKE_BUILD_RPATH} "${CMAKE_CURRENT_BINARY_DIR}" PARENT_SCOPE)
