# tricot compare and tricot devices. Each file is an entry of its own, so that they run side by side.

include(../pytest.cmake)

tricot_pytest(compare_command FILES test_command.py LABELS sanitize)
foreach(part bundled false_alarms shapes large report long meshes random)
    tricot_pytest(compare_${part} FILES test_${part}.py)
endforeach()
tricot_slow(compare_bundled 300 compare_large 20 compare_random 20 compare_report 3)
