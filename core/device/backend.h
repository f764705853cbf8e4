/* What the core asks of a backend. A backend knows buffers and dispatches, and no physics.
 *
 * Work happens in the order of the calls. A function that fails explains itself through the
 * Host. */
#ifndef TRICOT_CORE_DEVICE_BACKEND_H
#define TRICOT_CORE_DEVICE_BACKEND_H

#include "core/base/host.h"
#include "core/device/program.h"

#include <tricot/inspect.h>

/* Each backend has its own type behind this. */
typedef void Device;

typedef struct {
    const tricot_world_options *options; /* checked already; it lasts only for the call */
    uint32_t index;                      /* of the device */
    /* The caller's own device and queue, to use in place of `index`, or NULL. */
    void *native_device;
    void *native_queue;
} DeviceRequest;

/* The copies that can be on their way to the host at once. */
typedef enum {
    READBACK_VERTICES,
    READBACK_COLLIDER_SUMS,
    READBACK_PIN_SUMS,
    READBACK_CONTACT_FORCES,
    READBACK_STRESSES,
    READBACK_RENDER_VERTICES,
    READBACK_COUNT
} Readback;

/* What the bound program takes of a device, besides its buffers. */
typedef struct {
    uint32_t launches; /* in the latest step, after fusing */
    size_t bytes;
    /* A CPU's, in the latest step: see tricot_progress. */
    uint32_t barriers;
    double shared_seconds;
} Usage;

typedef struct {
    const char *name;
    size_t real_size;
    bool is_gpu; /* its Device is the Gpu of core/gpu/gpu.h */

    /* Fails with TRICOT_ERROR_UNAVAILABLE, saying what to install, rather than count none. */
    tricot_status (*count_devices)(Host *host, uint32_t *count);
    /* Serves tricot_inspect_drivers. It may be NULL. */
    void (*inspect_drivers)(tricot_fact_function fact, void *user);
    /* Also fills the name, driver and software fields of `info`. It compiles no kernel. */
    tricot_status (*open)(Host *host, const DeviceRequest *request, Device **device,
                          tricot_device_info *info);
    void (*close)(Device *device);

    /* The buffer starts as zeros; `elements` is never 0. */
    tricot_status (*create_buffer)(Device *device, BufferId id, size_t elements,
                                   DeviceBuffer **buffer);
    void (*destroy_buffer)(Device *device, DeviceBuffer *buffer);
    /* Offsets and sizes are in bytes. `data` may be reused on return. For a streamed
     * buffer it neither waits for the device nor allocates through the Host. */
    tricot_status (*write)(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                           const void *data);
    /* Waits for the work before it. */
    tricot_status (*read)(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                          void *data);
    /* Queues a copy of a buffer's first `bytes`, in place of the earlier one of that name. */
    tricot_status (*begin_readback)(Device *device, Readback copy, DeviceBuffer *buffer,
                                    size_t bytes);
    /* Reads from that copy, or returns TRICOT_NOT_READY without waiting. */
    tricot_status (*poll_readback)(Device *device, Readback copy, size_t offset, size_t bytes,
                                   void *data);

    /* Readies a program whose model buffers are filled: compiles its passes and binds its
     * buffers. */
    tricot_status (*bind)(Device *device, const Program *program);
    /* Queues a range of the bound program's dispatches, and may fuse them. With `seconds` it runs
     * them singly, waits, and gives the time of each, or NaN where the clock was unreliable. */
    tricot_status (*run)(Device *device, uint32_t first, uint32_t count, double *seconds);
    tricot_status (*wait)(Device *device);
    Usage (*usage)(Device *device);
} Backend;

/* The backend at `index`, or NULL past the last. */
const Backend *tc_backend_at(uint32_t index);

#endif
