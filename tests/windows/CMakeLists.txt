# The Windows zip, cross-built by the tests themselves and run under Wine.

include("${Tricot_SOURCE_DIR}/tests/pytest.cmake")
tricot_pytest(windows FILES test_windows.py test_windows_csharp.py test_windows_traces.py
              ENVIRONMENT "PYTHONPATH=${Tricot_SOURCE_DIR}/tests/devices:${Tricot_SOURCE_DIR}/tests/traces")
tricot_slow(windows 600)
