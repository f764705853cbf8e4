# tricot accuracy, and how near the real-time solver comes to the implicit reference.

include(../pytest.cmake)

set(environment "PYTHONPATH=${Tricot_SOURCE_DIR}/tests/fabric")
tricot_pytest(accuracy_command FILES test_command.py LABELS sanitize ENVIRONMENT ${environment})
tricot_pytest(accuracy_page FILES test_page.py ENVIRONMENT ${environment})
tricot_pytest(accuracy_agreement FILES test_agreement.py ENVIRONMENT ${environment})
tricot_slow(accuracy_page 4 accuracy_agreement 6)
