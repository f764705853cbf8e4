# Traces: recording, verifying, surviving faults, and the player.

if(NOT TRICOT_HAS_TRACES)
    message(STATUS "The trace tests are left out, since this build has no traces")
    return()
endif()

tricot_fuzz(trace SOURCES fuzz_trace.c)
tricot_check(trace_api SOURCES test_api.c LIBRARIES tricot-io LABELS sanitize)
tricot_check(trace_ranges SOURCES test_ranges.c LIBRARIES tricot-io LABELS sanitize)
tricot_pytest(traces FILES test_recording.py LABELS sanitize)
tricot_pytest(trace_verify FILES test_verify.py test_port.py)
tricot_pytest(trace_damage FILES test_bad_traces.py LABELS sanitize)
tricot_pytest(trace_versions FILES test_layouts.py test_revision_1.py test_layout_2.py LABELS sanitize)
tricot_pytest(trace_survival FILES test_survival.py)
tricot_pytest(trace_viewers FILES test_vtk.py test_player.py test_changing_meshes.py)
tricot_pytest(player_in_use FILES test_player_camera.py test_player_view.py)
tricot_slow(trace_verify 25 trace_damage 10 trace_survival 15 trace_viewers 15
            player_in_use 15)
