# Independent checks of cpu-f64: against the implicit reference, and against NumPy for the model that
# the two share and for the features that the reference lacks.

include(../pytest.cmake)
tricot_pytest(reference_agreement FILES test_agreement.py)
tricot_slow(reference_agreement 9)

if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    message(STATUS "The checks against NumPy are left out: they need a native Unix build")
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
tricot_pytest(reference_numpy FILES test_model.py test_steps.py
              ENVIRONMENT "TRICOT_LIBRARY=$<TARGET_FILE:${library}>")
