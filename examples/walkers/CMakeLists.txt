# Three dressed figures in a game loop. This folder also builds alone, against an installation.

cmake_minimum_required(VERSION 3.25)
project(Walkers LANGUAGES C)

if(NOT TARGET Tricot::tricot)
    find_package(Tricot 0.1 REQUIRED)
endif()
if(NOT TARGET Tricot::io)
    message(STATUS "The example walkers is left out: it writes its animation with tricot-io")
    return()
endif()
add_executable(walkers walkers.c figure.c)
target_link_libraries(walkers PRIVATE Tricot::io Tricot::tricot $<$<BOOL:${UNIX}>:m>)
