# tricot-implicit: the converged reference. It uses the core through the public API alone, and loads
# CHOLMOD at run time.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")
add_library(tricot-implicit ${sources} ../core/gpu/library.c ../support/buffer.c ../support/error.c)
add_library(Tricot::implicit ALIAS tricot-implicit)
tricot_configure(tricot-implicit)
target_link_libraries(tricot-implicit PUBLIC tricot PRIVATE ${CMAKE_DL_LIBS} $<$<BOOL:${UNIX}>:m>)
if(NOT MSVC)
    target_compile_options(tricot-implicit PRIVATE -fno-math-errno)
endif()
if(BUILD_SHARED_LIBS)
    target_compile_definitions(tricot-implicit PRIVATE TRICOT_BUILDING_SHARED)
endif()
