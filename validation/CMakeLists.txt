# The validation library: comparison, replay, physics experiments and the data of their pages.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.c")

# A reproducer's host program is written out as text. tests/repro compiles it.
include(TricotKernels)
set(embedded "")
file(GLOB host_files CONFIGURE_DEPENDS "repro/host/*")
foreach(file IN LISTS host_files)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER "tc_repro_${name}" name)
    tricot_embed(${name} "${file}")
endforeach()
list(REMOVE_ITEM sources ${host_files})

add_library(tricot-validation STATIC ${sources} ${embedded})
tricot_configure(tricot-validation)
target_link_libraries(tricot-validation PUBLIC
    tricot-web tricot-support tricot-io tricot-implicit $<$<BOOL:${UNIX}>:m>)
include(conform/specimens.cmake)
