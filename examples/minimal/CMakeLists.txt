# The smallest program that uses Tricot. This folder also builds alone, against an installation.

cmake_minimum_required(VERSION 3.25)
project(Minimal LANGUAGES C)

if(NOT TARGET Tricot::tricot)
    find_package(Tricot 0.1 REQUIRED)
endif()
add_executable(minimal minimal.c)
target_link_libraries(minimal PRIVATE Tricot::tricot)
