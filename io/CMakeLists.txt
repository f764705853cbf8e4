# tricot-io: scenes, meshes, characters and traces. It uses the core through the public API alone.

file(GLOB sources CONFIGURE_DEPENDS "*.c" "character/*.c" "gltf/*.c" "import/*.c" "mesh/*.c"
     "scene/*.c" "scene/generated/*.c")
add_library(tricot-io ${sources} $<TARGET_OBJECTS:tricot_support_objects>)
add_library(Tricot::io ALIAS tricot-io)
tricot_configure(tricot-io)
target_link_libraries(tricot-io PUBLIC tricot PRIVATE Tricot::jansson)
if(UNIX)
    target_link_libraries(tricot-io PRIVATE m)
endif()
if(BUILD_SHARED_LIBS)
    target_compile_definitions(tricot-io PRIVATE TRICOT_BUILDING_SHARED)
endif()

include(import/import.cmake)
include(trace/trace.cmake OPTIONAL)
