# Run by CPack: puts the archive's own command in place, and adds the libraries that Tricot needs
# and the loaders of OpenCL and Vulkan, with their licences.

if(NOT CPACK_GENERATOR STREQUAL "TGZ")
    return()
endif()
cmake_policy(VERSION 3.25)
set(root "${CPACK_TEMPORARY_INSTALL_DIRECTORY}")
set(bundle "${root}/${CPACK_TRICOT_LIBDIR}/tricot")
set(licences "${root}/${CPACK_TRICOT_DOCDIR}/licences")
file(MAKE_DIRECTORY "${bundle}" "${licences}")
find_program(patchelf patchelf REQUIRED)

function(carry library name)
    file(REAL_PATH "${library}" real)
    file(COPY_FILE "${real}" "${bundle}/${name}")

    cmake_path(GET real FILENAME real_name)
    execute_process(COMMAND dpkg-query --search "*/${real_name}" OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX MATCH "^[^:]+" owner "${owner}")
    if(EXISTS "/usr/share/doc/${owner}/copyright")
        file(COPY_FILE "/usr/share/doc/${owner}/copyright" "${licences}/${owner}")
    else()
        message(WARNING "The archive carries ${name}, but its licence was not found")
    endif()
endfunction()

file(COPY_FILE "${CPACK_TRICOT_COMMAND}" "${root}/${CPACK_TRICOT_BINDIR}/tricot")

# The C and C++ run-time libraries and the display's must be the machine's own, since its GPU driver
# shares them.
file(GLOB modules "${bundle}/*.so")
file(GET_RUNTIME_DEPENDENCIES
    EXECUTABLES "${root}/${CPACK_TRICOT_BINDIR}/tricot"
    LIBRARIES "${root}/${CPACK_TRICOT_LIBDIR}/libtricot.so"
              "${root}/${CPACK_TRICOT_LIBDIR}/libtricot-io.so"
              "${root}/${CPACK_TRICOT_LIBDIR}/libtricot-implicit.so" ${CPACK_TRICOT_ASSIMP}
    MODULES ${modules}
    RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES "^ld-linux" "^libtricot"
                        "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so"
                        "^lib(GL|X11|wayland|xkb)")
# Nothing links Assimp: tricot-io loads it when a file needs it.
foreach(library IN LISTS libraries CPACK_TRICOT_ASSIMP)
    cmake_path(GET library FILENAME name)
    carry("${library}" "${name}")
    execute_process(COMMAND "${patchelf}" --set-rpath "$ORIGIN" "${bundle}/${name}"
                    COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# Under these names the machine's own loaders come first: see core/gpu/library.h.
foreach(loader IN LISTS CPACK_TRICOT_LOADERS)
    if(loader)
        cmake_path(GET loader FILENAME name)
        carry("${loader}" "${name}.carried")
    else()
        message(WARNING "The archive lacks a loader: ${loader}")
    endif()
endforeach()
file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/README.txt" "${root}/README.txt")
