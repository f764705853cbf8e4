# Contact as a user meets it, the arithmetic of its guarantee, and the forces that it reports.

tricot_check(contact_predicate SOURCES test_predicate.c)
tricot_check(contact_readings SOURCES test_readings.c LABELS sanitize)

include(../pytest.cmake)

foreach(part guarantee untangling particles solids)
    tricot_pytest(contact_${part} FILES test_${part}.py
                  ENVIRONMENT "PYTHONPATH=${Tricot_SOURCE_DIR}/tests/fabric")
endforeach()
if(TARGET catch)
    tricot_pytest(contact_forces FILES test_forces.py
                  ENVIRONMENT "PYTHONPATH=${Tricot_SOURCE_DIR}/tests/fabric"
                              "TRICOT_CATCH=$<TARGET_FILE:catch>")
endif()
tricot_slow(contact_guarantee 20 contact_solids 15 contact_untangling 10)
