# CPack's two packages: a .deb, and an archive that also carries the libraries that Tricot needs.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME tricot)
set(CPACK_PACKAGE_CONTACT "The Tricot authors")
set(CPACK_PACKAGE_FILE_NAME "tricot-${Tricot_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES TRUE)
set(CPACK_VERBATIM_VARIABLES TRUE)
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "The shared and static libraries, their headers, the tricot command and its scenes.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS TRUE)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS TRUE)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ocl-icd-libopencl1 | libopencl1, libvulkan1")
# The implicit reference loads CHOLMOD, which is partly under the GPL: nothing may link or carry it.
string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS
       ", libcholmod5 | libcholmod4 | libcholmod3, libopenblas0-serial | libopenblas0")
if(TRICOT_ASSIMP_FILE MATCHES "[0-9]+$")
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libassimp${CMAKE_MATCH_0}")
endif()

# A process has one library of each name, so one that the archive's command brought in would take
# the place of a driver's newer one. That command therefore links them statically, where it can.
# This also leaves out the thirty libraries that HDF5 needs to reach Amazon S3.
tricot_link_command(tricot-cli-archive archive)
tricot_make_relocatable(tricot-cli-archive "${CMAKE_INSTALL_FULL_BINDIR}")
set_property(TARGET tricot-cli-archive APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../lib/tricot/dxvk")
set_property(TARGET tricot-cli-archive PROPERTY BUILD_WITH_INSTALL_RPATH TRUE)
target_link_options(tricot-cli-archive PRIVATE -s LINKER:--as-needed)
target_link_libraries(tricot-cli-archive PRIVATE tricot)
foreach(library IN LISTS HDF5_C_LIBRARIES JANSSON_LIBRARY OpenMP_C_LIBRARIES ITEMS libaec.so)
    cmake_path(GET library STEM name)
    cmake_path(GET library PARENT_PATH folder)
    if(name MATCHES "^lib(hdf5.*|sz|aec|z|jansson|gomp)$")
        find_library(TRICOT_STATIC_${name} ${name}.a HINTS "${folder}")
        mark_as_advanced(TRICOT_STATIC_${name})
        if(TRICOT_STATIC_${name})
            target_link_libraries(tricot-cli-archive PRIVATE "${TRICOT_STATIC_${name}}")
        endif()
    endif()
endforeach()

find_library(TRICOT_OPENCL_LOADER libOpenCL.so.1 DOC "The OpenCL loader that the archive carries")
find_library(TRICOT_VULKAN_LOADER libvulkan.so.1 DOC "The Vulkan loader that the archive carries")
set(CPACK_TRICOT_LOADERS "${TRICOT_OPENCL_LOADER}" "${TRICOT_VULKAN_LOADER}")
set(CPACK_TRICOT_ASSIMP "${TRICOT_ASSIMP_FILE}")
set(CPACK_TRICOT_COMMAND "${PROJECT_BINARY_DIR}/archive/tricot")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/package/BundleLibraries.cmake")
set(CPACK_TRICOT_BINDIR "${CMAKE_INSTALL_BINDIR}")
set(CPACK_TRICOT_LIBDIR "${CMAKE_INSTALL_LIBDIR}")
set(CPACK_TRICOT_DOCDIR "${doc_folder}")

include(CPack)
