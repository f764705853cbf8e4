# Compiles through ccache where the machine has it. A launcher that the user has chosen takes
# precedence, and so does a project that includes Tricot.

if(NOT PROJECT_IS_TOP_LEVEL OR DEFINED CMAKE_C_COMPILER_LAUNCHER OR MSVC)
    return()
endif()
find_program(TRICOT_CCACHE ccache NO_CMAKE_FIND_ROOT_PATH DOC "The compiler cache; OFF uses none")
if(TRICOT_CCACHE)
    # CMake takes longer to start than ccache does to find an object.
    set(env env)
    if(NOT CMAKE_HOST_UNIX)
        set(env "${CMAKE_COMMAND}" -E env)
    endif()
    # With paths relative to the checkout, every checkout on the machine shares the same objects.
    # Depend mode spares a miss its extra run of the preprocessor, a sixth of a first build.
    foreach(language IN ITEMS C CXX)
        set(CMAKE_${language}_COMPILER_LAUNCHER
            ${env} "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_DEPEND=1 "${TRICOT_CCACHE}")
    endforeach()
endif()
