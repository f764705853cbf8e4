# The pinned results: golden hashes by solver revision, and the checksums of the frozen fixtures.

include(../pytest.cmake)

tricot_check(golden_edits SOURCES edits/building.c edits/cloths.c edits/colliders.c edits/draws.c
             edits/play.c edits/reading.c edits/stepping.c edits/test_edits.c edits/world.c)
# These two scenes take as long as all the others.
set(heavy "layers or twist")
tricot_pytest(golden_scenes FILES test_scenes.py SELECT "not (${heavy})")
tricot_pytest(golden_heavy_scenes FILES test_scenes.py SELECT "${heavy}")
tricot_slow(golden_heavy_scenes 60)
tricot_pytest(golden_frozen FILES test_frozen.py)

# The longest of the quick tests start first.
set_tests_properties(golden_edits PROPERTIES COST 30)
if(TEST golden_scenes)
    set_tests_properties(golden_scenes PROPERTIES COST 50)
endif()
