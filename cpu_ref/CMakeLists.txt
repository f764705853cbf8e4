# The three CPU backends. The kernels are compiled once for each precision, math mode and vector
# path; each build is a generated file that defines a few macros and includes the same source.

find_package(OpenMP REQUIRED COMPONENTS C)
target_link_libraries(tricot_objects PUBLIC OpenMP::OpenMP_C)
target_link_libraries(tricot PRIVATE OpenMP::OpenMP_C)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "scalar_kernels")
target_sources(tricot_objects PRIVATE ${sources})

set(table "${Tricot_SOURCE_DIR}/core/passes.def")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${table}")
foreach(width IN ITEMS "WIDE" "WIDE|NARROW")
    file(STRINGS "${table}" lines REGEX "^PASS\\([a-z_]+, (${width}),")
    list(TRANSFORM lines REPLACE "^PASS\\(([a-z_]+),.*" "#include \"core/kernels/\\1.h\"")
    list(JOIN lines "\n" includes)
    string(REPLACE "WIDE|NARROW" "all" name "${width}")
    string(TOLOWER "${name}" name)
    file(CONFIGURE OUTPUT "${name}_kernels.h" CONTENT "${includes}\n")
endforeach()
target_include_directories(tricot_objects PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# tricot_kernel_set(NAME SOURCE [DEFINES macro...] [OPTIONS flag...]) defines tc_NAME_kernels.
function(tricot_kernel_set name source)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "DEFINES;OPTIONS")
    list(TRANSFORM arg_DEFINES REPLACE "(.+)" "#define \\1\n")
    string(JOIN "" defines "#define KERNEL_SET tc_${name}_kernels\n" ${arg_DEFINES})
    set(file "${CMAKE_CURRENT_BINARY_DIR}/${name}_kernels.c")
    file(CONFIGURE OUTPUT "${file}" CONTENT
         "${defines}#include \"cpu_ref/${source}\" // NOLINT(bugprone-suspicious-include)\n")
    target_sources(tricot_objects PRIVATE "${file}")
    set_source_files_properties("${file}" TARGET_DIRECTORY tricot_objects
                                PROPERTIES COMPILE_OPTIONS "${arg_OPTIONS}")
endfunction()

if(NOT MSVC)
    set(fuse -ffp-contract=fast)
    # The reference stays scalar, so that it shares no vectoriser with what it checks.
    set(plain -fno-tree-vectorize -fno-tree-slp-vectorize)
endif()
tricot_kernel_set(scalar scalar_kernels.c OPTIONS ${plain})
tricot_kernel_set(scalar_fast scalar_kernels.c DEFINES TRICOT_FAST OPTIONS ${plain} ${fuse})
tricot_kernel_set(float64 scalar_kernels.c DEFINES TRICOT_FLOAT64 OPTIONS ${plain})

# The vector paths need the vector extensions of GCC 12 or Clang.
include(CheckCSourceCompiles)
check_c_source_compiles("
    #if !defined(__x86_64__) && !defined(__aarch64__)
    #error
    #endif
    typedef float wide __attribute__((vector_size(16)));
    int main(void) { wide a = {0}; return (int)__builtin_shufflevector(a, a, 0, 4, 1, 5)[0]; }"
    TRICOT_HAS_VECTORS)
if(NOT TRICOT_HAS_VECTORS OR MSVC)
    message(STATUS "Tricot: no vector path for this compiler and processor; cpu runs scalar kernels")
    return()
endif()
target_compile_definitions(tricot_objects PRIVATE TRICOT_WITH_VECTORS)
# The batches are written as independent chains, which GCC interleaves only if it is asked to.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    set(interleave -fschedule-insns --param=max-pending-list-length=256)
endif()
# The fast sets reach memory just as the strict ones do, and would double a sanitized build's time.
list(APPEND fuse -fno-sanitize=all)
tricot_kernel_set(baseline wide/kernels.c OPTIONS ${interleave})
tricot_kernel_set(baseline_fast wide/kernels.c DEFINES TRICOT_FAST OPTIONS ${interleave} ${fuse})
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    # MinGW's GCC does not align the stack for spills of 32 or 64 bytes.
    if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
        set(unaligned -Wa,-muse-unaligned-vector-move)
    endif()
    tricot_kernel_set(avx2 wide/kernels.c OPTIONS -mavx2 ${interleave} ${unaligned})
    tricot_kernel_set(avx2_fast wide/kernels.c DEFINES TRICOT_FAST
                      OPTIONS -mavx2 ${interleave} -mfma ${fuse} ${unaligned})
    set(avx512 -mavx512f -mavx512dq -mavx512vl ${interleave} ${unaligned})
    tricot_kernel_set(avx512 wide/kernels.c OPTIONS ${avx512})
    tricot_kernel_set(avx512_fast wide/kernels.c DEFINES TRICOT_FAST OPTIONS ${avx512} -mfma ${fuse})
endif()
