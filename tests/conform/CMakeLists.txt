# `tricot conform` on sound devices. tests/faults/test_conform_faults.py has the faulty ones.

include(../pytest.cmake)
tricot_pytest(conform_command FILES test_conform.py)
tricot_pytest(conform_devices FILES test_sound_devices.py)
tricot_slow(conform_devices 60)
