# The library through its public API: arguments, edits, memory, precision, saved states,
# twins, groups, crowds and the CPU's fast path.

find_package(Threads REQUIRED)
add_library(core_test_worlds STATIC worlds.c)
tricot_configure(core_test_worlds)
target_link_libraries(core_test_worlds PUBLIC tricot_test_support Threads::Threads)

foreach(name IN ITEMS arguments crowds edits fabrics fast_path groups meshes memory precision states twins)
    tricot_check(core_${name} SOURCES ${name}.c LIBRARIES core_test_worlds LABELS sanitize)
endforeach()
if(TRICOT_EMULATE_AVX512)
    target_compile_definitions(test_core_fast_path PRIVATE TRICOT_EMULATE_AVX512)
endif()
tricot_check(core_fusion SOURCES fusion.c ../../core/plan/fusion.c LABELS sanitize)
tricot_check(core_governor SOURCES governor.c ../../cpu_ref/threads/governor.c LABELS sanitize)
