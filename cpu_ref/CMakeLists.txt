# The three CPU backends. A kernel set is the kernels at one precision, math mode and vector path.
# Each set compiles every unit, through a small file that defines a few macros and includes it.

find_package(OpenMP REQUIRED COMPONENTS C)
target_link_libraries(tricot_objects PUBLIC OpenMP::OpenMP_C)
target_link_libraries(tricot PRIVATE OpenMP::OpenMP_C)

file(GLOB sources CONFIGURE_DEPENDS *.c model/*.c packs/*.c threads/*.c wavefront/*.c)
target_sources(tricot_objects PRIVATE ${sources})

include(generated/units.cmake)
list(APPEND wide_units packs/lanes.h wavefront/rows.h wavefront/segments.h)

# Optimising the kernels is most of a build's time, and a build for tests runs only some of the sets.
set(TRICOT_TESTED_SETS "" CACHE STRING
    "For tests: a regular expression for the kernel sets to optimise; `widest` is this processor's")
set(widest baseline)
if(EXISTS /proc/cpuinfo)
    file(READ /proc/cpuinfo processor)
    if(processor MATCHES " avx512f ")
        set(widest avx512)
    elseif(processor MATCHES " avx2 ")
        set(widest avx2)
    endif()
endif()
string(REPLACE widest ${widest} tested_sets "${TRICOT_TESTED_SETS}")

# These units are short of registers already, so interleaving them (below) only makes GCC spill.
set(crowded_units broad_phase ccd_listed ccd_nearby find_crossings swept_colliders triangle_contact)
# These gain from it as far as the registers go.
set(staged_units hinges membrane)

# tricot_kernel_set(NAME scalar|wide [DEFINES macro...] [OPTIONS flag...]) defines tc_NAME_kernels.
function(tricot_kernel_set name width)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "DEFINES;OPTIONS")
    if(tested_sets AND NOT MSVC AND NOT name MATCHES "^(${tested_sets})$")
        message(STATUS "TRICOT_TESTED_SETS leaves the ${name} kernels unoptimised")
        list(APPEND arg_OPTIONS -O0 -fno-sanitize=all)
    endif()
    set(prelude scalar_prelude.h)
    if(width STREQUAL "wide")
        set(prelude wide/prelude.h)
        list(APPEND arg_DEFINES TRICOT_WIDE)
    endif()
    set(opening "#define IN_SET(name) tc_${name}_##name\n")
    foreach(macro IN LISTS arg_DEFINES)
        string(APPEND opening "#define ${macro}\n")
    endforeach()
    foreach(unit IN LISTS ${width}_units ITEMS generated/kernel_set.h)
        if(unit STREQUAL "generated/kernel_set.h")
            set(prelude launch.h)
        endif()
        cmake_path(GET unit STEM stem)
        set(file "${CMAKE_CURRENT_BINARY_DIR}/${name}_${stem}.c")
        file(CONFIGURE OUTPUT "${file}" CONTENT
             "${opening}#include \"cpu_ref/${prelude}\"\n#include \"cpu_ref/${unit}\"\n")
        target_sources(tricot_objects PRIVATE "${file}")
        set(options ${arg_OPTIONS})
        if(stem IN_LIST crowded_units)
            list(REMOVE_ITEM options -fschedule-insns)
        elseif(stem IN_LIST staged_units AND -fschedule-insns IN_LIST options)
            list(APPEND options -fsched-pressure)
        endif()
        set_source_files_properties("${file}" TARGET_DIRECTORY tricot_objects
                                    PROPERTIES COMPILE_OPTIONS "${options}")
    endforeach()
endfunction()

if(NOT CMAKE_C_COMPILER_ID STREQUAL "MSVC")
    set(fuse ${tricot_as_gcc}-ffp-contract=fast)
    # The reference stays scalar, so that it shares no vectoriser with what it checks.
    set(plain ${tricot_as_gcc}-fno-tree-vectorize ${tricot_as_gcc}-fno-tree-slp-vectorize)
endif()
tricot_kernel_set(scalar scalar OPTIONS ${plain})
tricot_kernel_set(scalar_fast scalar DEFINES TRICOT_FAST OPTIONS ${plain} ${fuse})
tricot_kernel_set(float64 scalar DEFINES TRICOT_FLOAT64 OPTIONS ${plain})

# The vector paths need the vector extensions of GCC 12 or Clang.
include(CheckCSourceCompiles)
check_c_source_compiles("
    #if !defined(__x86_64__) && !defined(__aarch64__)
    #error
    #endif
    typedef float wide __attribute__((vector_size(16)));
    int main(void) { wide a = {0}; return (int)__builtin_shufflevector(a, a, 0, 4, 1, 5)[0]; }"
    TRICOT_HAS_VECTORS)
if(CMAKE_C_COMPILER_ID STREQUAL "MSVC")
    message(WARNING "MSVC lacks the vector extensions, so the cpu backend will be about ten times "
                    "slower. Build with clang-cl (cmake -T ClangCL) or MinGW-w64 to have them.")
    return()
elseif(NOT TRICOT_HAS_VECTORS)
    message(STATUS "Tricot: no vector path for this compiler and processor; cpu runs scalar kernels")
    return()
endif()
set_source_files_properties(paths.c TARGET_DIRECTORY tricot_objects
                            PROPERTIES COMPILE_DEFINITIONS TRICOT_WITH_VECTORS)
# The batches are written as independent chains, which GCC interleaves only if it is asked to.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    set(interleave -fschedule-insns --param=max-pending-list-length=256)
endif()
# The fast sets reach memory just as the strict ones do, and would double a sanitized build's time.
list(APPEND fuse -fno-sanitize=all)
tricot_kernel_set(baseline wide OPTIONS ${interleave})
tricot_kernel_set(baseline_fast wide DEFINES TRICOT_FAST OPTIONS ${interleave} ${fuse})
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    # MinGW's GCC does not align the stack for spills of 32 or 64 bytes.
    if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
        set(unaligned -Wa,-muse-unaligned-vector-move)
    endif()
    tricot_kernel_set(avx2 wide OPTIONS -mavx2 ${interleave} ${unaligned})
    tricot_kernel_set(avx2_fast wide DEFINES TRICOT_FAST
                      OPTIONS -mavx2 ${interleave} -mfma ${fuse} ${unaligned})
    set(avx512 -mavx512f -mavx512dq -mavx512vl ${interleave} ${unaligned})
    option(TRICOT_EMULATE_AVX512 "For tests: run the avx512 path's source on AVX2, slowly" OFF)
    if(TRICOT_EMULATE_AVX512)
        set(avx512 -mavx2 -include "${Tricot_SOURCE_DIR}/tests/avx512/emulation.h" -Wno-psabi -Og
                   -DINLINE_FREELY -fsanitize=alignment,bounds -fsanitize-undefined-trap-on-error)
        set_property(SOURCE paths.c TARGET_DIRECTORY tricot_objects
                     APPEND PROPERTY COMPILE_DEFINITIONS TRICOT_EMULATE_AVX512)
    endif()
    tricot_kernel_set(avx512 wide OPTIONS ${avx512})
    tricot_kernel_set(avx512_fast wide DEFINES TRICOT_FAST OPTIONS ${avx512} -mfma ${fuse})
endif()
