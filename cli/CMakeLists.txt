# The tricot command. Each file commands/NAME.c defines `const Command command_NAME`.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
file(GLOB command_files CONFIGURE_DEPENDS "commands/*.c")
set(declarations "")
set(entries "")
foreach(file IN LISTS command_files)
    cmake_path(GET file STEM name)
    string(APPEND declarations "extern const Command command_${name};\n")
    string(APPEND entries "&command_${name}, ")
endforeach()
file(CONFIGURE OUTPUT command_list.c CONTENT [[
/* Generated from the names of the files in cli/commands. */
#include "cli/command.h"

@declarations@
const Command *const all_commands[] = {@entries@NULL};
]] @ONLY)

add_executable(tricot-cli ${sources} "${CMAKE_CURRENT_BINARY_DIR}/command_list.c")
tricot_configure(tricot-cli)
set_target_properties(tricot-cli PROPERTIES OUTPUT_NAME tricot)
target_compile_definitions(tricot-cli PRIVATE TRICOT_SOURCE_DIR="${Tricot_SOURCE_DIR}")
target_link_libraries(tricot-cli PRIVATE
    $<TARGET_NAME_IF_EXISTS:tricot-validation> $<TARGET_NAME_IF_EXISTS:tricot-bench>
    tricot-web tricot-support tricot-io tricot-implicit $<$<BOOL:${UNIX}>:m> $<$<BOOL:${WIN32}>:shell32>)

# Only Open MPI's header is needed: sweep/ranks.c loads the library under a launcher.
option(TRICOT_MPI "Let `tricot sweep` run under mpirun, if Open MPI is found" ON)
if(TRICOT_MPI AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    find_package(MPI QUIET COMPONENTS C)
    include(CheckSymbolExists)
    set(CMAKE_REQUIRED_INCLUDES ${MPI_C_INCLUDE_DIRS})
    set(CMAKE_REQUIRED_QUIET TRUE)
    if(MPI_C_FOUND)
        check_symbol_exists(OPEN_MPI mpi.h TRICOT_MPI_IS_OPEN_MPI)
    endif()
endif()
if(MPI_C_FOUND AND TRICOT_MPI_IS_OPEN_MPI)
    list(TRANSFORM MPI_C_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE mpi_headers)
    set_source_files_properties(sweep/ranks.c PROPERTIES
        COMPILE_DEFINITIONS TRICOT_WITH_MPI COMPILE_OPTIONS "${mpi_headers}")
    set(TRICOT_HAS_MPI TRUE PARENT_SCOPE)
    target_link_libraries(tricot-cli PRIVATE ${CMAKE_DL_LIBS})
else()
    message(STATUS "Sweeps run in one process; mpirun needs Open MPI (Debian: libopenmpi-dev)")
endif()

if(TARGET tricot-window)
    add_dependencies(tricot-cli tricot-window)
    target_link_libraries(tricot-cli PRIVATE ${CMAKE_DL_LIBS})
    set_property(SOURCE play/module.c PROPERTY COMPILE_DEFINITIONS
        WINDOW_MODULE="$<TARGET_FILE_NAME:tricot-window>")
endif()
