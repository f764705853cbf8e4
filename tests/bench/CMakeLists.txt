include(../pytest.cmake)

if(NOT TARGET tricot-bench)
    return()
endif()

tricot_check(bench_method SOURCES test_method.c LIBRARIES tricot-bench)
# It reads the core's table of colours, which a shared library hides.
if(NOT BUILD_SHARED_LIBS)
    tricot_check(bench_links SOURCES test_links.c LIBRARIES tricot-bench LABELS sanitize)
endif()
tricot_pytest(bench_command FILES test_bench.py test_against.py)
tricot_pytest(bench_reports FILES test_reports.py test_targets.py test_garments.py)
tricot_pytest(bench_cost FILES test_cost.py test_settling.py)
tricot_slow(bench_cost 12 bench_reports 4)
