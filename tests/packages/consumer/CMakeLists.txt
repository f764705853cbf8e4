# A project that takes Tricot from git, from a folder or from an installation.

cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES C)

if(URL)
    include(FetchContent)
    FetchContent_Declare(Tricot GIT_REPOSITORY "${URL}" GIT_TAG main)
    FetchContent_MakeAvailable(Tricot)
elseif(FOLDER)
    add_subdirectory("${FOLDER}" tricot)
else()
    find_package(Tricot REQUIRED COMPONENTS ${COMPONENTS})
endif()

foreach(program IN ITEMS minimal every_struct vector_paths)
    add_executable(${program} ${program}.c)
    target_link_libraries(${program} PRIVATE Tricot::tricot)
endforeach()
if(TARGET Tricot::io)
    add_executable(scene_hash scene_hash.c)
    target_link_libraries(scene_hash PRIVATE Tricot::io)
endif()
