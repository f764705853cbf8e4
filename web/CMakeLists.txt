# The pages that the tools write: each one's markup, style and scripts, embedded in a library.

file(GLOB_RECURSE assets CONFIGURE_DEPENDS "*.html" "*.css" "*.js")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/assets.c")
add_custom_command(OUTPUT "${embedded}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${CMAKE_CURRENT_SOURCE_DIR}" "-DASSETS=${assets}"
            "-DOUTPUT=${embedded}" -P "${CMAKE_CURRENT_SOURCE_DIR}/EmbedAssets.cmake"
    DEPENDS ${assets} EmbedAssets.cmake
    COMMENT "Embedding the pages' markup, styles and scripts"
    VERBATIM)

add_library(tricot-web STATIC page.c "${embedded}")
tricot_configure(tricot-web)
target_link_libraries(tricot-web PUBLIC tricot-support)
