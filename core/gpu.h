/* What the GPU backends share: loading a driver's library, cutting dispatches down to size, and
 * handing out the vertex buffer. */
#ifndef TRICOT_CORE_GPU_H
#define TRICOT_CORE_GPU_H

#include "core/world.h"

#include <string.h>
#include <tricot/vertex.hlsli>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <dlfcn.h>
#endif

/* Gives NULL on failure. A library is never unloaded, since drivers leave threads running in it. */
static inline void *tc_load_library(const char *name) {
#ifdef _WIN32
    return LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
#else
    return dlopen(name, RTLD_NOW | RTLD_LOCAL);
#endif
}

/* `function` is the address of a function pointer. */
static inline bool tc_load_function(void *library, const char *name, void *function) {
#ifdef _WIN32
    const FARPROC found = GetProcAddress(library, name);
#else
    const void *found = dlsym(library, name);
#endif
    memcpy(function, (const void *)&found, sizeof found);
    return found != NULL;
}

/* The part of a dispatch that one launch covers, as a kernel's entry point receives it. */
typedef struct {
    uint32_t first;
    uint32_t count;
    uint32_t flags;
    uint32_t argument;
} LaunchRange;

typedef struct {
    uint32_t group_size;
    uint32_t max_groups;
} LaunchLimits;

/* Steps through the launches of a dispatch. Start with a range of zeros. */
static inline bool tc_next_launch(const Dispatch *dispatch, LaunchLimits limits,
                                  LaunchRange *range) {
    const uint32_t done = range->count == 0 ? 0 : range->first + range->count - dispatch->first;
    const uint32_t left = dispatch->count - done;
    const uint64_t most = (uint64_t)limits.group_size * limits.max_groups;
    *range = (LaunchRange){dispatch->first + done, left < most ? left : (uint32_t)most,
                           dispatch->flags, dispatch->argument};
    return left > 0;
}

static inline uint32_t tc_launch_groups(const LaunchRange *range, LaunchLimits limits) {
    return (range->count - 1) / limits.group_size + 1;
}

/* Finds a world's vertex buffer. */
static inline tricot_status tc_find_vertices(tricot_world *world, const char *backend,
                                             uint32_t contract, DeviceBuffer **buffer) {
    Device *device = NULL;
    const Program *program = NULL;
    const tricot_status status = tc_world_device(world, backend, &device, &program);
    if (status != TRICOT_OK) {
        return status;
    }
    Host *host = &world->host;
    if (contract != TRICOT_VERTEX_CONTRACT) {
        return tc_fail(host, TRICOT_ERROR_FORMAT,
                       "contract is 0x%08x, and this library's is 0x%08x: build the program and "
                       "its shaders with the library's own vertex.hlsli",
                       contract, TRICOT_VERTEX_CONTRACT);
    }
    *buffer = program->buffers[BUFFER_vertices];
    return *buffer ? TRICOT_OK
                   : tc_fail(host, TRICOT_ERROR_ARGUMENT, "a world with no cloth has no vertices");
}

static inline tricot_status tc_find_indices(tricot_world *world, const char *backend,
                                            DeviceBuffer **buffer) {
    Device *device = NULL;
    const Program *program = NULL;
    const tricot_status status = tc_world_device(world, backend, &device, &program);
    if (status != TRICOT_OK) {
        return status;
    }
    *buffer = program->buffers[BUFFER_indices];
    return *buffer ? TRICOT_OK
                   : tc_fail(&world->host, TRICOT_ERROR_ARGUMENT,
                             "no cloth can tear, so indices never change and the device keeps "
                             "none: call tricot_cloth_read_indices once");
}

/* tricot_world_create on a caller's device and queue. `names` is what the caller knows them as. */
static inline tricot_status tc_open_shared(const tricot_world_options *options, const char *backend,
                                           void *device, void *queue, const char *names,
                                           tricot_world **world, tricot_error *error) {
    if (device && queue) {
        return tc_world_open(options, backend, device, queue, world, error);
    }
    if (world) {
        *world = NULL;
    }
    Host host = {0};
    return tc_report(&host, tc_fail(&host, TRICOT_ERROR_ARGUMENT, "%s is NULL", names), error);
}

#endif
