# Animations: the files of `run --gltf`, played back and validated, and the API behind them.

if(NOT TARGET tricot-io)
    return()
endif()
include(../pytest.cmake)

tricot_check(gltf_api SOURCES test_gltf_api.c LIBRARIES tricot-io LABELS sanitize)
tricot_pytest(gltf FILES test_gltf.py LABELS sanitize
              ENVIRONMENT "TRICOT_EDITS=$<TARGET_FILE:gltf_edits>" "TRICOT_WALKERS=$<TARGET_FILE:walkers>")

add_executable(gltf_edits edits.c)
tricot_configure(gltf_edits)
target_link_libraries(gltf_edits PRIVATE tricot)
