# libFuzzer targets, which the fuzz preset builds. docs/limits.md says how to run them.

option(TRICOT_FUZZ "Build the fuzzers; all code must be compiled with -fsanitize=fuzzer-no-link" OFF)
if(TRICOT_FUZZ)
    add_custom_target(fuzzers)
endif()

# tricot_fuzz(NAME SOURCES file...)
# Adds the program fuzz_NAME. Other builds only compile its sources, so that they stay current.
function(tricot_fuzz name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES")
    if(NOT TARGET tricot-io)
        return()
    elseif(TRICOT_FUZZ)
        add_executable(fuzz_${name} ${arg_SOURCES})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz_${name})
    else()
        add_library(fuzz_${name} OBJECT ${arg_SOURCES})
    endif()
    tricot_configure(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE tricot-io Tricot::jansson)
    target_compile_definitions(fuzz_${name} PRIVATE TRICOT_SOURCE_DIR="${Tricot_SOURCE_DIR}")
endfunction()

tricot_fuzz(obj SOURCES fuzz_obj.c)
tricot_fuzz(scene SOURCES fuzz_scene.c mutate_scene.c)
