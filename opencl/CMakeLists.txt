# The OpenCL backend. It needs only the headers: the ICD loader is found at run time.

option(TRICOT_OPENCL "Build the OpenCL backend if its headers are found" ON)

# The interop functions exist in every build, so that the library's symbols never vary.
target_sources(tricot_objects PRIVATE interop.c)
if(NOT TRICOT_OPENCL)
    return()
endif()

# The headers suit every platform, so a cross build takes the host's.
find_path(TRICOT_OPENCL_HEADERS cl_icd.h HINTS /usr/include ENV OPENCL_ROOT
          PATH_SUFFIXES CL include/CL NO_CMAKE_FIND_ROOT_PATH
          DOC "The CL folder of the OpenCL headers")
if(NOT TRICOT_OPENCL_HEADERS)
    message(WARNING "The OpenCL backend is left out: it needs the OpenCL headers "
                    "(Debian: opencl-c-headers)")
    return()
endif()
# A copy, since their parent folder may hold the host's C library too.
file(COPY "${TRICOT_OPENCL_HEADERS}/" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/include/CL")

include(TricotKernels)
tricot_kernel_inputs(inputs)
add_custom_command(OUTPUT embedded.c kernels.cl
    COMMAND "${CMAKE_COMMAND}" "-DTricot_SOURCE_DIR=${Tricot_SOURCE_DIR}"
            "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/EmbedKernels.cmake"
    DEPENDS ${inputs} prelude.cl EmbedKernels.cmake
    COMMENT "Embedding the OpenCL kernels" VERBATIM)
add_custom_target(tricot_opencl_kernels DEPENDS embedded.c)
add_dependencies(tricot_objects tricot_opencl_kernels)

target_sources(tricot_objects PRIVATE
    api.c backend.c buffers.c discovery.c kernels.c "${CMAKE_CURRENT_BINARY_DIR}/embedded.c")
target_include_directories(tricot_objects SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/include")
target_compile_definitions(tricot_objects PUBLIC TRICOT_WITH_OPENCL)
