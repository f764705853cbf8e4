# The physical effect of every feature, and the validate command.

if(NOT TARGET tricot-validation)
    message(STATUS "The physics tests are left out: they need the validation library")
    return()
endif()

add_library(tricot_test_sheet STATIC sheet.c)
tricot_configure(tricot_test_sheet)
target_link_libraries(tricot_test_sheet PUBLIC tricot_test_support tricot-validation)

foreach(topic IN ITEMS bending colliders convergence curtains diagnostics faults features frame game_loop mesh_colliders
                       paints picking pins seams sewing skinned_colliders skins swept_colliders
                       tears tethers triangles)
    tricot_check(physics_${topic} SOURCES ${topic}.c LIBRARIES tricot_test_sheet LABELS sanitize)
endforeach()
foreach(topic IN ITEMS air pressure rest self_collision stretch)
    tricot_check(physics_${topic} SOURCES ${topic}.c LIBRARIES tricot_test_sheet)
endforeach()

include(../pytest.cmake)
tricot_pytest(physics_validate FILES test_validate.py)
tricot_slow(physics_validate 70 physics_self_collision 7 physics_air 5)
