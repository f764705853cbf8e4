include(../pytest.cmake)

tricot_pytest(command FILES test_arguments.py test_run.py LABELS sanitize)
