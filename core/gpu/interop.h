/* What a backend's interop functions may ask of a world, which they cannot see into. */
#ifndef TRICOT_CORE_GPU_INTEROP_H
#define TRICOT_CORE_GPU_INTEROP_H

#include "core/gpu/driver.h"

/* tricot_world_create on a caller's device and queue. `names` is what the caller knows them as. */
tricot_status tc_open_shared(const tricot_world_options *options, const char *backend, void *device,
                             void *queue, const char *names, tricot_world **world,
                             tricot_error *error);

/* These prepare the world, and fail unless it runs on the backend of that name. */
tricot_status tc_world_device(tricot_world *world, const char *backend, Device **device,
                              const Program **program);
tricot_status tc_find_vertices(tricot_world *world, const char *backend, uint32_t contract,
                               NativeBuffer **buffer);
tricot_status tc_find_render_vertices(tricot_world *world, const char *backend, uint32_t contract,
                                      NativeBuffer **buffer);
tricot_status tc_find_indices(tricot_world *world, const char *backend, NativeBuffer **buffer);

#endif
