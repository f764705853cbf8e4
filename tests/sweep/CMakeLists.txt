# tricot sweep, alone and under mpirun.

include(../pytest.cmake)

# The command with planted faults is also a build without MPI.
set(environment "TRICOT_HAS_MPI=$<BOOL:${TRICOT_HAS_MPI}>")
if(TARGET tricot-faulty)
    list(APPEND environment "TRICOT_FAULTY=$<TARGET_FILE:tricot-faulty>")
endif()
tricot_pytest(sweep FILES test_plans.py test_resuming.py LABELS sanitize ENVIRONMENT ${environment})
tricot_pytest(sweep_report FILES test_report.py ENVIRONMENT ${environment})
tricot_pytest(sweep_ranks FILES test_ranks.py ENVIRONMENT ${environment})
tricot_slow(sweep_ranks 10 sweep_report 4)
