# The source of the AVX-512 path, run on AVX2. The test makes a build of its own, and keeps it here.

if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    message(STATUS "The emulation of AVX-512 is left out: it needs x86-64 Linux")
    return()
endif()

include(../pytest.cmake)
tricot_pytest(avx512_emulated FILES test_emulated.py
              ENVIRONMENT "TRICOT_EMULATED_BUILD=${CMAKE_CURRENT_BINARY_DIR}/build")
if(TEST avx512_emulated)
    set_property(TEST avx512_emulated PROPERTY SKIP_REGULAR_EXPRESSION "it runs only with --full")
endif()
tricot_slow(avx512_emulated 300)
