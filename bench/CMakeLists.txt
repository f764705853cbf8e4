# The benchmark library, and its driver for Bullet if that is installed.

option(TRICOT_BULLET "Let tricot bench time Bullet, if it is found" ON)

set(commit "${CMAKE_CURRENT_BINARY_DIR}/commit.c")
add_custom_target(tricot_commit BYPRODUCTS "${commit}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${Tricot_SOURCE_DIR}" "-DOUTPUT=${commit}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/WriteCommit.cmake"
    COMMENT "Noting the commit"
    VERBATIM)

file(GLOB sources CONFIGURE_DEPENDS "*.c" "scenes/*.c")
add_library(tricot-bench STATIC ${sources} "${commit}" bullet/mirror.c bullet/module.c)
tricot_configure(tricot-bench)
target_link_libraries(tricot-bench PUBLIC tricot-validation)
set_property(SOURCE machine.c PROPERTY COMPILE_DEFINITIONS
    TRICOT_COMPILER="${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}"
    TRICOT_BUILD_TYPE="$<CONFIG>"
    TRICOT_SYSTEM="${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR}")

if(TRICOT_BULLET AND UNIX)
    find_package(Bullet QUIET)
endif()
if(TRICOT_BULLET AND BULLET_FOUND)
    include(CheckLanguage)
    check_language(CXX)
endif()
if(NOT TRICOT_BULLET OR NOT BULLET_FOUND OR NOT CMAKE_CXX_COMPILER)
    message(STATUS "tricot bench is built without Bullet, which needs TRICOT_BULLET, a POSIX "
                   "system, a C++ compiler and Bullet itself (Debian: libbullet-dev)")
    return()
endif()

# A module, so that only a run of Bullet loads the C++ run-time library: see bullet/module.c.
enable_language(CXX)
add_library(tricot-bullet MODULE bullet/sheet.cpp)
target_include_directories(tricot-bullet PRIVATE "${Tricot_SOURCE_DIR}")
target_include_directories(tricot-bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_compile_options(tricot-bullet PRIVATE -Wall -Wextra -Wshadow)
target_link_libraries(tricot-bullet PRIVATE ${BULLET_SOFTBODY_LIBRARY} ${BULLET_DYNAMICS_LIBRARY}
                      ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
set_target_properties(tricot-bullet PROPERTIES
    CXX_STANDARD 14 COMPILE_WARNING_AS_ERROR ${TRICOT_WARNINGS_AS_ERRORS})

add_dependencies(tricot-bench tricot-bullet)
target_link_libraries(tricot-bench PRIVATE ${CMAKE_DL_LIBS})
set_property(SOURCE bullet/module.c PROPERTY COMPILE_DEFINITIONS
    BULLET_MODULE="$<TARGET_FILE_NAME:tricot-bullet>")
# Where a program looks for the module until it is installed.
set(CMAKE_BUILD_RPATH ${CMAKE_BUILD_RPATH} "${CMAKE_CURRENT_BINARY_DIR}" PARENT_SCOPE)
