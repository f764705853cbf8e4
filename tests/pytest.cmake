# Registers pytest files, which test the tricot command, with CTest.
include_guard(GLOBAL)

function(tricot_has_pytest result candidate)
    execute_process(COMMAND "${candidate}" -c "import numpy, pytest"
                    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

find_program(TRICOT_PYTHON NAMES python3 python HINTS /usr/bin VALIDATOR tricot_has_pytest
             NO_CMAKE_FIND_ROOT_PATH DOC "A Python that has pytest and NumPy")
if(NOT TRICOT_PYTHON)
    message(WARNING "The command's tests are left out: they need a Python with pytest and NumPy "
                    "(Debian: python3-pytest python3-numpy)")
endif()

# tricot_pytest(NAME FILES file... [SELECT expression] [LABELS label...]
#               [ENVIRONMENT variable=value...])
# The tests run the program in the environment variable TRICOT, by default the one built here.
# SELECT picks some of the files' tests, as pytest's -k does.
function(tricot_pytest name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SELECT" "FILES;LABELS;ENVIRONMENT")
    if(NOT TRICOT_PYTHON OR NOT TARGET tricot-cli)
        return()
    endif()
    if(arg_SELECT)
        list(APPEND arg_FILES -k "${arg_SELECT}")
    endif()
    add_test(NAME ${name}
             COMMAND "${TRICOT_PYTHON}" -B -m pytest -q -ra -p no:cacheprovider
                     "--confcutdir=${Tricot_SOURCE_DIR}/tests" ${arg_FILES}
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    list(APPEND arg_ENVIRONMENT "TRICOT_BUILT=$<TARGET_FILE:tricot-cli>")
    set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" ENVIRONMENT "${arg_ENVIRONMENT}")
endfunction()
