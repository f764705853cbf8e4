/* The functions of tricot/vulkan.h. */
#include "core/gpu/interop.h"
#include "vulkan/buffer.h"

tricot_status tricot_vulkan_create_world(const tricot_world_options *options,
                                         const tricot_vulkan_device *device, tricot_world **world,
                                         tricot_error *error) {
    tricot_vulkan_device given = device ? *device : (tricot_vulkan_device){0};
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

tricot_status tricot_vulkan_get_indices(tricot_world *world, uint64_t *buffer) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_indices(world, "vulkan", &found);
    hand_over(found, buffer);
    return status;
}
