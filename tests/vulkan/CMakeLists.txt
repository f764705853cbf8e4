# The Vulkan backend: its SPIR-V, a host that shares its device, and scenes under validation.

get_target_property(definitions tricot_objects INTERFACE_COMPILE_DEFINITIONS)
if(NOT "TRICOT_WITH_VULKAN" IN_LIST definitions)
    return()
endif()
find_library(TRICOT_VULKAN_LOADER vulkan)
if(NOT TRICOT_VULKAN_LOADER)
    message(WARNING "The Vulkan tests are left out: they need the loader (Debian: libvulkan-dev)")
    return()
endif()
include(../pytest.cmake)
set(backends "${Tricot_SOURCE_DIR}/core/api/backends.c")

add_executable(write_spirv write_spirv.c "${backends}")
tricot_configure(write_spirv)
target_link_libraries(write_spirv PRIVATE tricot_objects)
tricot_pytest(vulkan_spirv FILES test_spirv.py
              ENVIRONMENT "TRICOT_WRITE_SPIRV=$<TARGET_FILE:write_spirv>")

set(embedded "")
foreach(stage IN ITEMS vert frag)
    add_custom_command(OUTPUT plot.${stage}.spv
        COMMAND "${TRICOT_GLSLANG}" -V --quiet -o plot.${stage}.spv
                "${CMAKE_CURRENT_SOURCE_DIR}/plot.${stage}"
        DEPENDS plot.${stage} VERBATIM)
    tricot_embed(plot_${stage} plot.${stage}.spv)
endforeach()
# It reaches inside a device, so it links the core's objects and not the library.
tricot_check(vulkan SOURCES test_vulkan.c sharing.c submissions.c failures.c names.c cache.c
                            host.c plot.c ../devices/worlds.c "${backends}" ${embedded}
             LIBRARIES tricot_objects "${TRICOT_VULKAN_LOADER}")
set_tests_properties(vulkan PROPERTIES SKIP_RETURN_CODE 77)

tricot_pytest(vulkan_scenes FILES test_scenes.py)
tricot_slow(vulkan_scenes 80 vulkan 30 vulkan_spirv 10)
