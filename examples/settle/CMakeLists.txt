# A sheet that the implicit reference settles. This folder also builds alone, against an installation.

cmake_minimum_required(VERSION 3.25)
project(Settle LANGUAGES C)

if(NOT TARGET Tricot::implicit)
    find_package(Tricot 0.1 REQUIRED COMPONENTS implicit)
endif()
add_executable(settle settle.c)
target_link_libraries(settle PRIVATE Tricot::implicit)
