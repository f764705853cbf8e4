include(../pytest.cmake)

tricot_pytest(command FILES test_arguments.py test_messages.py test_outputs.py test_run.py LABELS sanitize)
