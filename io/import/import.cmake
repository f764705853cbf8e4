# Adds glTF, GLB, FBX, PLY and STL to tricot-io. Assimp is loaded when such a file is read, so only
# its headers and its version are needed here. Without them such a file says what to install.

option(TRICOT_ASSIMP "Read glTF, GLB, FBX, PLY and STL through Assimp, if it is found" ON)

set(TRICOT_ASSIMP_FILE "" CACHE INTERNAL "The library that tricot-io loads, by its SONAME")
if(TRICOT_ASSIMP AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    find_path(ASSIMP_INCLUDE_DIR assimp/cimport.h)
    find_library(ASSIMP_LIBRARY assimp)
    if(ASSIMP_INCLUDE_DIR AND ASSIMP_LIBRARY)
        file(REAL_PATH "${ASSIMP_LIBRARY}" assimp_file)
    endif()
endif()
if(NOT "${assimp_file}" MATCHES "^(.*)/(libassimp\\.so\\.([0-9]+))\\.([0-9]+)")
    message(STATUS "glTF, GLB, FBX, PLY and STL are left out: they need TRICOT_ASSIMP, Linux and "
                   "Assimp's shared library (Debian: libassimp-dev)")
    return()
endif()
set(TRICOT_ASSIMP_FILE "${CMAKE_MATCH_1}/${CMAKE_MATCH_2}" CACHE INTERNAL "")
target_compile_definitions(tricot-io PRIVATE ASSIMP_LIBRARY="${CMAKE_MATCH_2}"
                           ASSIMP_MAJOR=${CMAKE_MATCH_3} ASSIMP_MINOR=${CMAKE_MATCH_4})

file(GLOB assimp_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/assimp/*.c")
target_sources(tricot-io PRIVATE ${assimp_sources})
target_include_directories(tricot-io SYSTEM PRIVATE "${ASSIMP_INCLUDE_DIR}")
target_link_libraries(tricot-io PRIVATE ${CMAKE_DL_LIBS})
