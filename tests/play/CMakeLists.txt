# `tricot play`: its logic without a window, and then the command in a real one.

if(NOT TARGET tricot-cli OR NOT UNIX)
    return()
endif()

get_target_property(dependencies tricot-cli LINK_LIBRARIES)
tricot_check(play
    SOURCES test_play.c playing.c "$<FILTER:$<TARGET_OBJECTS:tricot-cli>,EXCLUDE,/main\\.c\\.o$>"
    LIBRARIES ${dependencies})
add_dependencies(test_play tricot-cli)

include(../pytest.cmake)
tricot_pytest(play_arguments FILES test_arguments.py)
if(TARGET tricot-window)
    tricot_pytest(play_window FILES test_window.py)
    tricot_slow(play_window 40)
else()
    message(STATUS "The window's tests are left out, since it is not built")
endif()
