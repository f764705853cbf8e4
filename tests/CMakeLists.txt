# Every folder here with a CMakeLists.txt holds the tests of one part of the project.

find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(CHECK IMPORTED_TARGET check)
endif()
if(NOT CHECK_FOUND)
    message(STATUS "The tests are left out: they need the Check library (Debian: check)")
    return()
endif()

add_library(tricot_test_support STATIC support/support.c)
tricot_configure(tricot_test_support)
target_link_libraries(tricot_test_support PUBLIC tricot PkgConfig::CHECK)
target_compile_definitions(tricot_test_support PUBLIC TRICOT_SOURCE_DIR="${Tricot_SOURCE_DIR}")

# tricot_slow(NAME SECONDS [NAME SECONDS]...)
# Leaves those tests out of `scripts/test --quick`. CTest starts the longest first, so that no core
# is idle at the end. The seconds are rough. A test that this build lacks is passed over.
function(tricot_slow)
    while(ARGN)
        list(POP_FRONT ARGN name seconds)
        if(TEST ${name})
            set_property(TEST ${name} APPEND PROPERTY LABELS slow)
            set_property(TEST ${name} PROPERTY COST ${seconds})
        endif()
    endwhile()
endfunction()

# tricot_check(NAME SOURCES file... [LIBRARIES target...] [LABELS label...])
# Adds a Check program, whose sources define test_suite(). See docs/testing.md for the labels.
function(tricot_check name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LABELS")
    add_executable(test_${name} ${arg_SOURCES})
    tricot_configure(test_${name})
    # At -O3, GCC 12 takes a minute over tests/coarse/test_patches.c.
    target_compile_options(test_${name} PRIVATE $<$<AND:$<C_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O2>)
    target_link_libraries(test_${name} PRIVATE tricot_test_support ${arg_LIBRARIES})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}")
endfunction()

file(GLOB lists CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
