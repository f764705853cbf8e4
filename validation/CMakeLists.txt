# The validation library: comparison, replay, physics experiments and the pages that show them.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
file(GLOB_RECURSE assets CONFIGURE_DEPENDS "*.html" "*.css" "*.js")

set(embedded "${CMAKE_CURRENT_BINARY_DIR}/assets.c")
add_custom_command(OUTPUT "${embedded}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${CMAKE_CURRENT_SOURCE_DIR}" "-DASSETS=${assets}"
            "-DOUTPUT=${embedded}" -P "${CMAKE_CURRENT_SOURCE_DIR}/web/EmbedAssets.cmake"
    DEPENDS ${assets} web/EmbedAssets.cmake
    COMMENT "Embedding the pages' markup, styles and scripts"
    VERBATIM)

add_library(tricot-validation STATIC ${sources} "${embedded}")
tricot_configure(tricot-validation)
target_link_libraries(tricot-validation PUBLIC tricot-io tricot Tricot::jansson $<$<BOOL:${UNIX}>:m>)
