/* Hands a backend's interop functions the buffers that a host draws from. */
#include "core/gpu/interop.h"

#include "core/gpu/heaps.h"
#include "core/runtime/prepare.h"

#include <string.h>
#include <tricot/vertex.hlsli>

tricot_status tc_world_device(tricot_world *world, const char *backend, Device **device,
                              const Program **program) {
    TRY(tc_prepare(world));
    if (strcmp(world->storage.backend->name, backend) != 0) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "this world runs on %s, not on %s",
                       world->storage.backend->name, backend);
    }
    *device = world->storage.device;
    *program = &world->storage.program;
    return TRICOT_OK;
}

/* A buffer that a host draws from is in no heap. */
static NativeBuffer *native_buffer(const Program *program, BufferId id) {
    const GpuBuffer *buffer = program->buffers[id];
    return buffer ? buffer->native : NULL;
}

/* `absence` says why the world may not have it. */
static tricot_status find_buffer(tricot_world *world, const char *backend, BufferId id,
                                 const char *absence, NativeBuffer **buffer) {
    Device *device = NULL;
    const Program *program = NULL;
    TRY(tc_world_device(world, backend, &device, &program));
    *buffer = native_buffer(program, id);
    return *buffer ? TRICOT_OK : tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "%s", absence);
}

static tricot_status check_contract(tricot_world *world, const char *backend, uint32_t contract,
                                    uint32_t own) {
    Device *device = NULL;
    const Program *program = NULL;
    TRY(tc_world_device(world, backend, &device, &program));
    if (contract != own) {
        return tc_fail(&world->host, TRICOT_ERROR_FORMAT,
                       "contract is 0x%08x, and this library's is 0x%08x: build the program and "
                       "its shaders with the library's own vertex.hlsli",
                       contract, own);
    }
    return TRICOT_OK;
}

tricot_status tc_find_vertices(tricot_world *world, const char *backend, uint32_t contract,
                               NativeBuffer **buffer) {
    TRY(check_contract(world, backend, contract, TRICOT_VERTEX_CONTRACT));
    return find_buffer(world, backend, BUFFER_vertices, "a world with no cloth has no vertices",
                       buffer);
}

tricot_status tc_find_render_vertices(tricot_world *world, const char *backend, uint32_t contract,
                                      NativeBuffer **buffer) {
    TRY(check_contract(world, backend, contract, TRICOT_RENDER_VERTEX_CONTRACT));
    return find_buffer(world, backend, BUFFER_render_vertices,
                       "the world has no render mesh: call tricot_cloth_add_render_mesh", buffer);
}

tricot_status tc_find_indices(tricot_world *world, const char *backend, NativeBuffer **buffer) {
    return find_buffer(world, backend, BUFFER_indices,
                       "no cloth can tear, so indices never change and the device keeps none: call "
                       "tricot_cloth_read_indices once",
                       buffer);
}
