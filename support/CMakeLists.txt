# The helpers that tricot-io and the tools share. They use the solver's public API alone.

find_path(JANSSON_INCLUDE_DIR jansson.h)
find_library(JANSSON_LIBRARY jansson)
if(NOT JANSSON_INCLUDE_DIR OR NOT JANSSON_LIBRARY)
    message(FATAL_ERROR "Scenes and the tricot command need Jansson (Debian: libjansson-dev). "
                        "Install it, or build the solver alone with -DTRICOT_TOOLS=OFF.")
endif()
add_library(Tricot::jansson UNKNOWN IMPORTED GLOBAL)
set_target_properties(Tricot::jansson PROPERTIES
    IMPORTED_LOCATION "${JANSSON_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${JANSSON_INCLUDE_DIR}")

# These objects become part of tricot-io, so that no third library is installed.
add_library(tricot_support_objects OBJECT
    base64.c buffer.c error.c fields.c files.c formats.c json_file.c nearest.c output.c printable.c
    recorded_substeps.c snapshot.c solids.c text.c)
tricot_configure(tricot_support_objects)
target_link_libraries(tricot_support_objects PRIVATE Tricot::jansson)

# A shared tricot-io hides them, so the tools link their own copy, with what only they need.
add_library(tricot-support STATIC $<TARGET_OBJECTS:tricot_support_objects> json_values.c)
tricot_configure(tricot-support)
target_link_libraries(tricot-support PUBLIC tricot Tricot::jansson $<$<BOOL:${UNIX}>:m>)
