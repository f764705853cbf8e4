# tricot-io: scenes, OBJ files and traces. It uses the core through the public API alone.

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

file(GLOB helpers CONFIGURE_DEPENDS "*.c")
file(GLOB formats CONFIGURE_DEPENDS "mesh/*.c" "scene/*.c")
add_library(tricot-io ${helpers} ${formats})
add_library(Tricot::io ALIAS tricot-io)
tricot_configure(tricot-io)
target_link_libraries(tricot-io PUBLIC tricot PRIVATE Tricot::jansson)
if(UNIX)
    target_link_libraries(tricot-io PRIVATE m)
endif()

if(BUILD_SHARED_LIBS)
    target_compile_definitions(tricot-io PRIVATE TRICOT_BUILDING_SHARED)
    # A shared library hides the helpers, so the project's own programs link a copy of them.
    add_library(tricot-io-helpers STATIC ${helpers})
    tricot_configure(tricot-io-helpers)
    target_link_libraries(tricot-io-helpers PUBLIC tricot)
    target_link_libraries(tricot-io INTERFACE $<BUILD_INTERFACE:tricot-io-helpers>)
endif()

include(trace/trace.cmake OPTIONAL)
