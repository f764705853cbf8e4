# The compiler settings that every Tricot target shares.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# The DLL has one name whatever compiled it, since the C# binding imports it by that name.
set(CMAKE_SHARED_LIBRARY_PREFIX lib)
# What goes before an option in GCC's style. clang-cl takes those only so.
if(MSVC AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
    set(tricot_as_gcc /clang:)
endif()
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()

# Sources include one another from the project's root, as in "core/world/world.h". Contraction is off for
# host code too, since set-up must give the same bits on processors with a fused multiply-add.
function(tricot_configure target)
    target_include_directories(${target} PRIVATE "${Tricot_SOURCE_DIR}" "${Tricot_SOURCE_DIR}/include")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /fp:precise)
        if(CMAKE_C_COMPILER_ID STREQUAL "Clang")
            target_compile_options(${target} PRIVATE /clang:-ffp-contract=off)
        else()
            target_compile_options(${target} PRIVATE
                "/FI${CMAKE_CURRENT_FUNCTION_LIST_DIR}/no_contraction.h")
        endif()
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2
            -fno-fast-math -ffp-contract=off)
    endif()
    # Kernels join masks with | and &, which also serve for vectors.
    if(CMAKE_C_COMPILER_ID MATCHES "Clang" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 14)
        target_compile_options(${target} PRIVATE -Wno-bitwise-instead-of-logical)
    endif()
    if(NOT WIN32)
        target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
    endif()
    set_target_properties(${target} PROPERTIES
        COMPILE_WARNING_AS_ERROR ${TRICOT_WARNINGS_AS_ERRORS})
endfunction()
