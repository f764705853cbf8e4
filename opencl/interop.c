/* The functions of tricot/opencl.h. */
#include "core/gpu/interop.h"
#include "opencl/buffer.h"

tricot_status tricot_opencl_create_world(const tricot_world_options *options,
                                         struct _cl_context *context,
                                         struct _cl_command_queue *queue, tricot_world **world,
                                         tricot_error *error) {
    return tc_open_shared(options, "opencl", context, queue, "context or queue", world, error);
}

tricot_status tricot_opencl_get_vertices(tricot_world *world, uint32_t contract,
                                         struct _cl_mem **buffer) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_vertices(world, "opencl", contract, &found);
    const OpenclBuffer *vertices = found;
    if (buffer) {
        *buffer = vertices ? vertices->memory : NULL;
    }
    return status;
}

tricot_status tricot_opencl_get_indices(tricot_world *world, struct _cl_mem **buffer) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_indices(world, "opencl", &found);
    const OpenclBuffer *indices = found;
    if (buffer) {
        *buffer = indices ? indices->memory : NULL;
    }
    return status;
}
