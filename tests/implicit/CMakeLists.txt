# The implicit reference: its derivatives, its promises and its commands.

if(NOT TARGET tricot-implicit OR NOT TARGET tricot-io)
    message(STATUS "The implicit reference's tests are left out: they need it, and the scene reader")
    return()
endif()

add_library(tricot_test_reference STATIC trial.c)
tricot_configure(tricot_test_reference)
target_link_libraries(tricot_test_reference PUBLIC tricot_test_support tricot-implicit tricot-io)

tricot_check(implicit_promises SOURCES test_promises.c LIBRARIES tricot_test_reference LABELS sanitize)
if(BUILD_SHARED_LIBS)
    message(STATUS "The test of the reference's derivatives is left out: it needs static libraries")
else()
    tricot_check(implicit_derivatives SOURCES test_derivatives.c LIBRARIES tricot_test_reference
                 LABELS sanitize)
endif()

include(../pytest.cmake)
foreach(part commands contact experiments)
    tricot_pytest(implicit_${part} FILES test_${part}.py)
endforeach()
tricot_slow(implicit_contact 15 implicit_experiments 20)
