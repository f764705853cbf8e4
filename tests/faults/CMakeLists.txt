# A test build of the command in which one backend can be made to err, and the tests that use it.

if(NOT TARGET tricot-cli)
    return()
endif()
if(BUILD_SHARED_LIBS)
    message(STATUS "The planted faults are left out: they need the static libraries")
    return()
endif()

set(true_backends "${Tricot_SOURCE_DIR}/core/api/backends.c")
set_source_files_properties("${true_backends}" PROPERTIES
                            COMPILE_DEFINITIONS tc_backend_at=true_backend_at)
get_target_property(command_sources tricot-cli SOURCES)
get_target_property(command_libraries tricot-cli LINK_LIBRARIES)
add_executable(tricot-faulty backends.c catalogue.c kernel_faults.c "${true_backends}"
               ${command_sources})
tricot_configure(tricot-faulty)
target_compile_definitions(tricot-faulty PRIVATE $<TARGET_PROPERTY:tricot-cli,COMPILE_DEFINITIONS>)
target_link_libraries(tricot-faulty PRIVATE tricot_objects ${command_libraries})

include(../pytest.cmake)
tricot_pytest(faults FILES test_faults.py test_bench_faults.py test_accuracy_faults.py
              ENVIRONMENT "TRICOT_FAULTY=$<TARGET_FILE:tricot-faulty>")
tricot_pytest(conform_faults FILES test_conform_faults.py
              ENVIRONMENT "TRICOT_FAULTY=$<TARGET_FILE:tricot-faulty>")
tricot_slow(conform_faults 80)
