# What test_clang_cl.py cross-compiles: one sum, with Tricot's settings and with /fp:precise alone.
cmake_minimum_required(VERSION 3.25)
project(Contraction LANGUAGES C)

set(Tricot_SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
set(TRICOT_WARNINGS_AS_ERRORS ON)
include("${Tricot_SOURCE_DIR}/cmake/TricotTargets.cmake")

add_library(tricot SHARED sum.c)
tricot_configure(tricot)
file(GENERATE OUTPUT library_name CONTENT "$<TARGET_FILE_NAME:tricot>")

add_library(strict OBJECT sum.c)
tricot_configure(strict)
target_compile_options(strict PRIVATE /Fastrict.asm)

add_library(precise OBJECT sum.c)
target_compile_options(precise PRIVATE /fp:precise /Faprecise.asm)
