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
    tricot-io Tricot::jansson $<$<BOOL:${UNIX}>:m> $<$<BOOL:${WIN32}>:shell32>)
