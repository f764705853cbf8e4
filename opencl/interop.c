/* The functions of tricot/opencl.h. */
#include "core/gpu/interop.h"
#include "opencl/buffer.h"

tricot_status tricot_opencl_create_world(const tricot_world_options *options,
                                         struct _cl_context *context,
                                         struct _cl_command_queue *queue, tricot_world **world,
                                         tricot_error *error) {
    return tc_open_shared(options, "opencl", context, queue, "context or queue", world, error);
}

static void hand_over(const OpenclBuffer *found, struct _cl_mem **buffer) {
    if (buffer) {
        *buffer = found ? found->memory : NULL;
    }
}

tricot_status tricot_opencl_get_vertices(tricot_world *world, uint32_t contract,
                                         struct _cl_mem **buffer) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_vertices(world, "opencl", contract, &found);
    hand_over(found, buffer);
    return status;
}

tricot_status tricot_opencl_get_render_vertices(tricot_world *world, uint32_t contract,
                                                struct _cl_mem **buffer) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_render_vertices(world, "opencl", contract, &found);
    hand_over(found, buffer);
    return status;
}

tricot_status tricot_opencl_get_indices(tricot_world *world, struct _cl_mem **buffer) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_indices(world, "opencl", &found);
    hand_over(found, buffer);
    return status;
}
