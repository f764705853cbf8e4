# tricot-implicit: the converged reference. It uses the core through the public API alone, and loads
# CHOLMOD at run time.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
add_library(tricot-implicit ${sources})
add_library(Tricot::implicit ALIAS tricot-implicit)
tricot_configure(tricot-implicit)
target_link_libraries(tricot-implicit PUBLIC tricot PRIVATE ${CMAKE_DL_LIBS} $<$<BOOL:${UNIX}>:m>)
if(NOT MSVC)
    target_compile_options(tricot-implicit PRIVATE -fno-math-errno)
endif()
if(BUILD_SHARED_LIBS)
    target_compile_definitions(tricot-implicit PRIVATE TRICOT_BUILDING_SHARED)
endif()

# The other libraries hide these helpers, so this one has its own copies. Their functions get names
# of their own, so that the three static libraries can be linked whole.
foreach(helper IN ITEMS core/gpu/library support/buffer support/error)
    set(stem "${Tricot_SOURCE_DIR}/${helper}")
    target_sources(tricot-implicit PRIVATE "${stem}.c")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${stem}.h")
    file(READ "${stem}.h" header)
    string(REGEX MATCHALL "tc_[a-z_]+\\(" renamings "${header}")
    list(TRANSFORM renamings REPLACE "^tc_(.+)\\($" "tc_\\1=tc_implicit_\\1")
    target_compile_definitions(tricot-implicit PRIVATE ${renamings})
endforeach()
