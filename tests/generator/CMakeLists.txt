# The generator, and whether its files are up to date.

include(../pytest.cmake)
if(TRICOT_PYTHON)
    add_test(NAME generated_files
             COMMAND "${TRICOT_PYTHON}" "${Tricot_SOURCE_DIR}/scripts/generate" --check)
endif()
tricot_pytest(generator FILES test_options.py)
