include(../pytest.cmake)

if(CMAKE_EXPORT_COMPILE_COMMANDS AND CMAKE_NM AND NOT CMAKE_CROSSCOMPILING)
    tricot_pytest(structure FILES test_structure.py
                  ENVIRONMENT "TRICOT_BUILD=${CMAKE_BINARY_DIR}" "NM=${CMAKE_NM}")
else()
    message(STATUS "The test of the sources' structure is left out: it needs a native build with "
                   "nm and CMAKE_EXPORT_COMPILE_COMMANDS")
endif()
