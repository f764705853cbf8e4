tricot_check(intersections SOURCES test_intersections.c LABELS sanitize)

if(NOT TARGET tricot-io)
    return()
endif()
include(../pytest.cmake)

tricot_check(scene_api SOURCES test_scene_api.c LIBRARIES tricot-io LABELS sanitize)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT BUILD_SHARED_LIBS)
    tricot_check(scene_memory SOURCES test_scene_memory.c LIBRARIES tricot-io Tricot::jansson
                 LABELS sanitize)
    target_link_options(test_scene_memory PRIVATE
                        LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)
else()
    message(STATUS "Failing the scene library's allocations is left out: it needs a static Linux build")
endif()
tricot_pytest(scene_files FILES test_obj.py test_scene_files.py test_scene_keys.py
              test_scene_features.py test_far_meshes.py test_unit_slips.py LABELS sanitize)
tricot_pytest(scene_characters FILES test_paint.py test_characters.py test_groups.py
              test_tailoring.py LABELS sanitize)
tricot_pytest(scene_import FILES test_import.py ENVIRONMENT "TRICOT_ASSIMP=${TRICOT_ASSIMP_FILE}")
tricot_check(character_api SOURCES test_character_api.c LIBRARIES tricot-io LABELS sanitize)
tricot_check(dressed SOURCES test_dressed.c LIBRARIES tricot-io)
tricot_pytest(scene_limits FILES test_limits.py)
tricot_pytest(scene_schema FILES test_schema.py)
tricot_pytest(bundled_scenes FILES test_bundled_scenes.py test_bundled_contact.py)
tricot_check(bundled_steps SOURCES test_bundled_steps.c LIBRARIES tricot-io)
tricot_slow(scene_schema 45 bundled_scenes 25 bundled_steps 7)

# Few machines have a locale with a decimal comma installed, so one is compiled for the test.
find_program(LOCALEDEF localedef)
set(locales "${CMAKE_CURRENT_BINARY_DIR}/locales")
if(LOCALEDEF AND NOT CMAKE_CROSSCOMPILING)
    file(MAKE_DIRECTORY "${locales}")
    execute_process(COMMAND "${LOCALEDEF}" -i de_DE -f ISO-8859-1 "${locales}/comma"
                    OUTPUT_QUIET ERROR_QUIET)
endif()
if(EXISTS "${locales}/comma/LC_NUMERIC")
    set_tests_properties(scene_api PROPERTIES ENVIRONMENT "TRICOT_TEST_LOCALES=${locales}")
else()
    message(STATUS "The test with a decimal comma is left out: it needs locales (Debian: locales)")
endif()
