/* The functions of tricot/vulkan.h. */
#include "core/gpu/interop.h"
#include "core/base/arguments.h"
#include "vulkan/buffer.h"

void tricot_vulkan_device_default(tricot_vulkan_device *device, size_t size) {
    const tricot_vulkan_device own = {0};
    tc_fill(device, size, &own, sizeof own);
}

tricot_status tricot_vulkan_create_world(const tricot_world_options *options,
                                         const tricot_vulkan_device *device, tricot_world **world,
                                         tricot_error *error) {
    tricot_vulkan_device given = {0};
    Host host = {0};
    if (!tc_take(&host, "tricot_vulkan_device", device, &given, sizeof given)) {
        if (world) {
            *world = NULL;
        }
        return tc_report(&host, TRICOT_ERROR_ARGUMENT, error);
    }
    const bool whole = given.instance && given.physical_device && given.device;
    return tc_open_shared(options, "vulkan", whole ? &given : NULL, given.queue,
                          "instance, physical_device, device or queue", world, error);
}

static void hand_over(const SharedBuffer *found, uint64_t *buffer) {
    if (buffer) {
        *buffer = found ? found->handle : 0;
    }
}

tricot_status tricot_vulkan_get_vertices(tricot_world *world, uint32_t contract, uint64_t *buffer) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_vertices(world, "vulkan", contract, &found);
    hand_over(found, buffer);
    return status;
}

tricot_status tricot_vulkan_get_render_vertices(tricot_world *world, uint32_t contract,
                                                uint64_t *buffer) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_render_vertices(world, "vulkan", contract, &found);
    hand_over(found, buffer);
    return status;
}

tricot_status tricot_vulkan_get_indices(tricot_world *world, uint64_t *buffer) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_indices(world, "vulkan", &found);
    hand_over(found, buffer);
    return status;
}
