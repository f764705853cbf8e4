/* What the core asks of a backend. A backend knows buffers and dispatches, and no physics.
 *
 * Work happens in the order of the calls. A function that fails explains itself through the Host.
 */
#ifndef TRICOT_CORE_BACKEND_H
#define TRICOT_CORE_BACKEND_H

#include "core/host.h"
#include "core/tables.h"

/* Each backend has its own types behind these. */
typedef void Device;
typedef void DeviceBuffer;

typedef struct {
    const tricot_world_options *options; /* checked already; it lasts only for the call */
    uint32_t index;                      /* of the device */
    /* The caller's own device and queue, to use in place of `index`, or NULL. */
    void *native_device;
    void *native_queue;
} DeviceRequest;

enum {
    GRID_LINK_COLOURS = 12
};

/* Says that a range of slots is a grid with no constraints but links, stored and linked as
 * core/cloth/grid_order.h describes. A backend may ignore it. */
typedef struct {
    uint32_t first_slot;
    uint32_t columns;
    uint32_t rows;
    uint32_t first_link[GRID_LINK_COLOURS]; /* in the order of solving; NO_INDEX if absent */
} GridHint;

/* What a world runs. After changing it or its buffers, the core runs nothing before a `bind`. */
typedef struct {
    DeviceBuffer
        *buffers[BUFFER_COUNT]; /* NULL if empty: no kernel then uses what it reads there */
    size_t elements[BUFFER_COUNT];
    Dispatch *dispatches;
    uint32_t dispatch_count;
    GridHint *grids;
    uint32_t grid_count;
} Program;

typedef struct {
    const char *name;
    size_t real_size;

    /* Fails with TRICOT_ERROR_UNAVAILABLE, saying what to install, rather than count none. */
    tricot_status (*count_devices)(Host *host, uint32_t *count);
    /* Also fills the name, driver and software fields of `info`. It compiles no kernel. */
    tricot_status (*open)(Host *host, const DeviceRequest *request, Device **device,
                          tricot_device_info *info);
    void (*close)(Device *device);

    /* The buffer starts as zeros; `elements` is never 0. */
    tricot_status (*create_buffer)(Device *device, BufferId id, size_t elements,
                                   DeviceBuffer **buffer);
    void (*destroy_buffer)(Device *device, DeviceBuffer *buffer);
    /* Offsets and sizes are in bytes. `data` may be reused on return. For the buffers that
     * tc_is_streamed names, it neither waits for the device nor allocates through the Host. */
    tricot_status (*write)(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                           const void *data);
    /* Waits for the work before it. */
    tricot_status (*read)(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                          void *data);
    /* Queues a copy of a buffer's first `bytes`, in place of any earlier copy. */
    tricot_status (*begin_readback)(Device *device, DeviceBuffer *buffer, size_t bytes);
    /* Reads from that copy, or returns TRICOT_NOT_READY without waiting. */
    tricot_status (*poll_readback)(Device *device, size_t offset, size_t bytes, void *data);

    /* Readies a program whose model buffers are filled: compiles its passes and binds its buffers.
     */
    tricot_status (*bind)(Device *device, const Program *program);
    /* Queues a range of the bound program's dispatches, and may fuse them. With `seconds` it runs
     * them singly, waits, and gives the time of each, or NaN where the clock was unreliable. */
    tricot_status (*run)(Device *device, uint32_t first, uint32_t count, double *seconds);
    tricot_status (*wait)(Device *device);
} Backend;

/* Whether the core may write this buffer before every step. */
static inline bool tc_is_streamed(BufferId id) {
    return id == BUFFER_settings || id == BUFFER_cloths || id == BUFFER_pin_from ||
           id == BUFFER_pin_to || id == BUFFER_bones || id == BUFFER_frame ||
           id == BUFFER_pressures || id == BUFFER_colliders || id == BUFFER_poses ||
           id == BUFFER_mesh_boxes || id == BUFFER_mesh_start || id == BUFFER_mesh_travel;
}

/* The backend at `index`, or NULL past the last. */
const Backend *tc_backend_at(uint32_t index);

/* For a backend's interop functions. tc_world_open is tricot_world_create on the caller's device.
 * tc_world_device prepares the world, and fails unless it runs on the backend of that name. */
tricot_status tc_world_open(const tricot_world_options *options, const char *backend,
                            void *native_device, void *native_queue, tricot_world **world,
                            tricot_error *error);
tricot_status tc_world_device(tricot_world *world, const char *backend, Device **device,
                              const Program **program);

#endif
