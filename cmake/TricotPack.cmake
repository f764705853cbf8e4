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

set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/package/BundleLibraries.cmake")
set(CPACK_TRICOT_BINDIR "${CMAKE_INSTALL_BINDIR}")
set(CPACK_TRICOT_LIBDIR "${CMAKE_INSTALL_LIBDIR}")
set(CPACK_TRICOT_DOCDIR "${doc_folder}")

include(CPack)
