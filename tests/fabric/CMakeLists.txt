# Cloth as a user meets it: scenes at their default settings, on irregular meshes and garments.

include(../pytest.cmake)

foreach(part stretch bending stillness garments)
    tricot_pytest(fabric_${part} FILES test_${part}.py)
endforeach()
tricot_slow(fabric_stretch 20 fabric_stillness 20 fabric_garments 15)
