# A ball that the host integrates, caught by a sheet. This folder also builds alone, against an installation.

cmake_minimum_required(VERSION 3.25)
project(Catch LANGUAGES C)

if(NOT TARGET Tricot::tricot)
    find_package(Tricot 0.1 REQUIRED)
endif()
add_executable(catch catch.c)
target_link_libraries(catch PRIVATE Tricot::tricot)
