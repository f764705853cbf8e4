# What `cmake --install` puts in place: libraries, headers, kernel sources, the command and scenes.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(templates "${CMAKE_CURRENT_LIST_DIR}/package")
set(cmake_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Tricot")
set(data_folder "${CMAKE_INSTALL_DATADIR}/tricot")

# Imported targets belong to the folder that found them.
find_package(OpenMP REQUIRED QUIET COMPONENTS C)
if(TRICOT_HAS_TRACES)
    find_package(HDF5 REQUIRED QUIET COMPONENTS C)
endif()

# Lets an installed file find Tricot's libraries, and those that the archive brings in a folder
# beside them, wherever the prefix moves. A program has a RUNPATH, since its RPATH would also give
# those libraries to a GPU's driver. A library has an RPATH, since a RUNPATH would hide that of a
# program which is tied to DXVK's prefix.
function(tricot_make_relocatable target destination)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY "${destination}"
                   OUTPUT_VARIABLE path)
        set_target_properties(${target} PROPERTIES
            INSTALL_RPATH "$ORIGIN/${path};$ORIGIN/${path}/tricot")
        set(program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
        target_link_options(${target} PRIVATE "LINKER:--$<IF:${program},enable,disable>-new-dtags")
    endif()
endfunction()

# Links a library's objects again as the other kind. Windows gets only the kind that
# BUILD_SHARED_LIBS picks, since there the objects themselves say what is exported.
function(tricot_add_other_kind library)
    if(BUILD_SHARED_LIBS)
        set(twin ${library}-static)
        add_library(${twin} STATIC $<TARGET_OBJECTS:${library}> ${ARGN})
    else()
        set(twin ${library}-shared)
        add_library(${twin} SHARED $<TARGET_OBJECTS:${library}> ${ARGN})
    endif()
    set_target_properties(${twin} PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME ${library})
    get_target_property(dependencies ${library} LINK_LIBRARIES)
    list(FILTER dependencies EXCLUDE REGEX "^(::@.*|tricot)$")
    target_link_libraries(${twin} PRIVATE ${dependencies})
    set(twin ${twin} PARENT_SCOPE)
endfunction()

# Exports a library as Tricot::NAME. Each kind has its own file, and TricotConfig.cmake picks one.
function(tricot_install_library target name)
    get_target_property(type ${target} TYPE)
    set(kind static)
    if(type STREQUAL "SHARED_LIBRARY")
        set(kind shared)
        set_target_properties(${target} PROPERTIES VERSION ${Tricot_VERSION} SOVERSION 0)
        tricot_make_relocatable(${target} "${CMAKE_INSTALL_FULL_LIBDIR}")
    endif()
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS ${target} EXPORT ${name}-${kind}
        RUNTIME COMPONENT runtime
        LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
        ARCHIVE COMPONENT development
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    install(EXPORT ${name}-${kind} NAMESPACE Tricot:: DESTINATION "${cmake_folder}"
            COMPONENT development)
endfunction()

# The remaining arguments are what a static link needs besides, as names, flags or paths.
function(tricot_install_pkg_config library description requires)
    list(TRANSFORM ARGN REPLACE "^(.*)/lib([^/]+)\\.(so|a|dll\\.a)$" "-L\\1 -l\\2"
         OUTPUT_VARIABLE private)
    list(TRANSFORM private PREPEND "-l" REGEX "^[a-z]+$")
    list(JOIN private " " private)
    foreach(folder IN ITEMS PREFIX FULL_LIBDIR FULL_INCLUDEDIR)
        cmake_path(RELATIVE_PATH CMAKE_INSTALL_${folder}
                   BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
                   OUTPUT_VARIABLE relative_${folder})
    endforeach()
    configure_file("${templates}/library.pc.in" ${library}.pc @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/${library}.pc"
            DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT development)
endfunction()

# ---- The solver ----

tricot_install_library(tricot tricot)
if(NOT WIN32)
    tricot_add_other_kind(tricot $<TARGET_OBJECTS:tricot_objects>)
    tricot_install_library(${twin} tricot)
    set(solver_twin ${twin})
endif()
tricot_install_pkg_config(tricot "${PROJECT_DESCRIPTION}" "" ${OpenMP_C_FLAGS} ${CMAKE_DL_LIBS} m)

if(NOT TRICOT_TOOLS)
    set(without_tools REGEX "/(io|gltf|trace|implicit)\\.h$" EXCLUDE)
endif()
install(DIRECTORY include/tricot TYPE INCLUDE COMPONENT development ${without_tools})
file(GLOB kernel_files CONFIGURE_DEPENDS RELATIVE "${Tricot_SOURCE_DIR}"
     core/lang/*.h core/constraints/kernels/*.h core/features/*/kernels/*.h
     core/features/*/constants.h core/features/*/feature.toml core/generated/kernels/*.h
     core/gpu/constants.h core/gpu/fused.toml core/gpu/kernels/*.h core/generated/fields.h core/generated/kernel_records.h
     hlsl/*.hlsl hlsl/generated/*.hlsl opencl/*.cl opencl/generated/*.cl)
foreach(file IN LISTS kernel_files)
    cmake_path(GET file PARENT_PATH folder)
    install(FILES ${file} DESTINATION "${data_folder}/kernels/${folder}" COMPONENT development)
endforeach()

configure_file("${templates}/TricotConfig.cmake.in" TricotConfig.cmake @ONLY)
write_basic_package_version_file(TricotConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/TricotConfig.cmake"
              "${PROJECT_BINARY_DIR}/TricotConfigVersion.cmake"
        DESTINATION "${cmake_folder}" COMPONENT development)
set(doc_folder "${CMAKE_INSTALL_DATADIR}/doc/tricot")
install(FILES LICENSE DESTINATION "${doc_folder}" RENAME copyright COMPONENT runtime)

if(NOT TRICOT_TOOLS)
    return()
endif()

# ---- The implicit reference ----

tricot_install_library(tricot-implicit implicit)
if(NOT WIN32)
    tricot_add_other_kind(tricot-implicit)
    target_link_libraries(${twin} PUBLIC ${solver_twin})
    tricot_install_library(${twin} implicit)
endif()
tricot_install_pkg_config(tricot-implicit "The converged implicit reference for Tricot" tricot
                          ${CMAKE_DL_LIBS} m)

# ---- Scenes and the command ----

tricot_install_library(tricot-io io)
if(NOT WIN32)
    tricot_add_other_kind(tricot-io $<TARGET_OBJECTS:tricot_support_objects>)
    target_link_libraries(${twin} PUBLIC ${solver_twin})
    tricot_install_library(${twin} io)
endif()
# Where HDF5 has a package of its own, the list names an imported target.
set(hdf5_files ${HDF5_C_LIBRARIES})
if(TARGET "${hdf5_files}")
    set(hdf5_files "${HDF5_C_LIBRARY}")
endif()
tricot_install_pkg_config(tricot-io "Scenes, meshes, characters and traces for Tricot" tricot
                          "${JANSSON_LIBRARY}" ${hdf5_files} ${CMAKE_DL_LIBS})

# Links the command's objects once more, into a folder of their own.
function(tricot_link_command target folder)
    add_executable(${target} $<TARGET_OBJECTS:tricot-cli>)
    get_target_property(dependencies tricot-cli LINK_LIBRARIES)
    target_link_libraries(${target} PRIVATE ${dependencies})
    set_target_properties(${target} PROPERTIES
        LINKER_LANGUAGE C OUTPUT_NAME tricot RUNTIME_OUTPUT_DIRECTORY ${folder}
        TRICOT_STANDALONE TRUE)
endfunction()

# The command in a build with tests starts only through that build's DXVK.
set(command tricot-cli)
if(TRICOT_DXVK_LOADER)
    set(command tricot-cli-standalone)
    tricot_link_command(${command} standalone)
endif()
tricot_make_relocatable(${command} "${CMAKE_INSTALL_FULL_BINDIR}")
install(TARGETS ${command} COMPONENT tools)
foreach(module IN ITEMS tricot-bullet tricot-window)
    if(TARGET ${module})
        tricot_make_relocatable(${module} "${CMAKE_INSTALL_FULL_LIBDIR}/tricot")
        set_property(TARGET ${module} PROPERTY BUILD_WITH_INSTALL_RPATH TRUE)
        install(TARGETS ${module} DESTINATION "${CMAKE_INSTALL_LIBDIR}/tricot" COMPONENT tools)
    endif()
endforeach()
install(DIRECTORY scenes DESTINATION "${data_folder}" COMPONENT tools)
install(DIRECTORY docs examples DESTINATION "${doc_folder}" COMPONENT tools PATTERN "*.md" EXCLUDE)
# The source is not installed, so a link into it becomes its text.
file(GLOB pages CONFIGURE_DEPENDS "${Tricot_SOURCE_DIR}/docs/*.md")
foreach(page IN LISTS pages)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
    file(READ "${page}" text)
    string(REPLACE "](../examples" "](./../examples" text "${text}")
    string(REGEX REPLACE "\\[([^][]*)\\]\\(\\.\\./[^)]*\\)" "\\1" text "${text}")
    cmake_path(GET page FILENAME name)
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/manual/${name}" "${text}")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/manual/${name}" DESTINATION "${doc_folder}/docs"
            COMPONENT tools)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(PROGRAMS "${templates}/tricot-report" TYPE BIN COMPONENT tools)
    include(TricotPack)
endif()
