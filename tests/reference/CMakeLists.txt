# An independent float64 solver in NumPy, compared with cpu-f64.

include(../pytest.cmake)
if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    message(STATUS "The NumPy reference is left out: it needs a native Unix build")
    return()
endif()

# Python needs a shared library, whichever kind the project builds.
if(BUILD_SHARED_LIBS)
    set(library tricot)
else()
    set(library tricot_for_reference)
    add_library(${library} MODULE module.c)
    tricot_configure(${library})
    target_link_libraries(${library} PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,tricot>")
endif()
tricot_pytest(reference FILES test_reference.py
              ENVIRONMENT "TRICOT_LIBRARY=$<TARGET_FILE:${library}>")
tricot_slow(reference 15)
