# Render meshes, normals across seams, and swapping a level of detail. C#'s checks are with the
# packages', which build that binding.

include(../pytest.cmake)

tricot_check(render SOURCES test_render.c ../capture/captures.c LABELS sanitize)

if(NOT TRICOT_INSTALL OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_CROSSCOMPILING
   OR CMAKE_C_FLAGS MATCHES "-fsanitize")
    message(STATUS "The Python tests of render meshes are left out: they need a native, "
                   "unsanitized Linux build")
    return()
endif()
set(library "$<IF:$<TARGET_EXISTS:tricot-shared>,tricot-shared,tricot>")
tricot_pytest(render_python FILES test_meshes.py test_seam_normals.py test_detail.py
              ENVIRONMENT "PYTHONPATH=${Tricot_SOURCE_DIR}/bindings/python"
                          "TRICOT_LIBRARY_DIR=$<TARGET_FILE_DIR:${library}>")
