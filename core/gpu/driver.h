/* What core/gpu asks of a GPU's API. A driver knows buffers and launches, and nothing of the plan.
 *
 * Work happens in the order of the calls, and each launch sees all that came before it. Where a
 * function has a namesake in core/device/backend.h, it promises the same. */
#ifndef TRICOT_CORE_GPU_DRIVER_H
#define TRICOT_CORE_GPU_DRIVER_H

#include "core/device/backend.h"
#include "core/gpu/tables.h"

/* Each driver has its own types behind these. */
typedef void NativeDevice;
typedef void NativeBuffer;

typedef struct {
    uint32_t threads;     /* in a work-group */
    uint32_t group_bytes; /* of group memory */
    /* These two are 0 where the device sets no limit. */
    uint32_t bindings; /* of one kernel */
    uint32_t rounds;   /* of a resident group in one launch: see core/gpu/schedule.c */
    FusedSet lacking;  /* kernels that the driver cannot offer */
    /* A software rasteriser compiles a fused kernel for up to minutes, and gains nothing by it. */
    bool prefers_plain;
} GpuLimits;

static inline bool fuses(const tricot_world_options *options, const GpuLimits *limits) {
    return options->launches == TRICOT_LAUNCHES_AUTO ? !limits->prefers_plain
                                                     : options->launches == TRICOT_LAUNCHES_FUSED;
}

/* What an entry point receives, as eight words.
 *
 * A pass's own kernel gets its items and launch values. With LAUNCH_LISTED, `first` and `count` are
 * in blocks of the table, one for each group, and each block has its own offset.
 *
 * A fused kernel gets its groups' scripts in the table as `first` and `count`. Its `argument` is
 * how many items of a split line one group takes. */
typedef struct {
    uint32_t first;
    uint32_t count;
    uint32_t offset;
    uint32_t flags;
    uint32_t argument;
    uint32_t threads; /* in each group; always the same for one kernel on one device */
    uint32_t padding[2];
} LaunchConstants;

typedef struct {
    LaunchConstants constants;
    uint32_t kernel;
    uint32_t groups;
    /* The work up to here goes to the device before more is added. Windows resets a device that
     * takes two seconds over one batch. */
    bool flushes;
    uint32_t batch; /* of core/gpu/schedule.h */
    uint32_t first_routine;
    uint32_t last_routine;
} GpuLaunch;

/* What a debugging tool shows of an object starts with this. */
#define NAME_PREFIX "tricot "

enum {
    MAX_KERNEL_NAME = 64, /* with a prefix or a suffix */
    MAX_LABEL = 192
};

/* What such a tool shows of a launch: its pass, or its kernel and the first and last of its
 * passes. */
void tc_label_launch(const GpuLaunch *launch, char text[MAX_LABEL]);

/* As in tricot_kernel_info. */
typedef struct {
    char file[MAX_KERNEL_NAME];
    char entry[MAX_KERNEL_NAME];
    char options[192];
    void *bytes; /* to free, also after a failure */
    size_t size;
} KernelCode;

typedef struct {
    GpuLaunch *launches;
    uint32_t count;
    NativeBuffer *buffers[GPU_BUFFER_COUNT]; /* by home; NULL where no kernel uses what it reads */
    uint32_t bases[BASE_COUNT];              /* every kernel gets these as constants */
    uint32_t lengths[BASE_COUNT];            /* in elements, for a driver that checks bounds */
} LaunchList;

/* A driver keeps these lists ready, so that neither a step nor drawing prepares one. */
typedef enum {
    LIST_STEP,
    LIST_VERTICES,
    LIST_OTHER,
    LIST_SINGLE,
    LIST_COUNT
} ListId;

/* Tells the watcher, for an API that has no build log but the error. Gives `status` back. */
static inline tricot_status end_compiling(const Host *host, tricot_status status) {
    const bool done = status == TRICOT_OK;
    tell_watcher(host, done ? TRICOT_ACTIVITY_IDLE : TRICOT_ACTIVITY_REFUSED,
                 done ? "" : host->error.message);
    return status;
}

/* Where a driver lists what it knows of its device. */
typedef struct {
    tricot_fact_function take;
    void *user;
} Facts;

void tc_add_fact(const Facts *facts, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);
/* The environment's variables by which drivers, their compilers and their loaders are steered. */
void tc_list_variables(const Facts *facts);

typedef struct {
    tricot_status (*open)(Host *host, const DeviceRequest *request, NativeDevice **device,
                          tricot_device_info *info, GpuLimits *limits);
    void (*close)(NativeDevice *device);
    void (*list_facts)(NativeDevice *device, const Facts *facts);
    /* The very bytes that `load` would hand to the API. `code` starts zeroed. */
    tricot_status (*give_code)(NativeDevice *device, uint32_t kernel, uint32_t threads,
                               KernelCode *code);

    /* `id` is an index into tc_gpu_buffers. */
    tricot_status (*create_buffer)(NativeDevice *device, uint32_t id, size_t elements,
                                   NativeBuffer **buffer);
    /* For debugging tools. NULL where the API has no names. */
    void (*name_buffer)(NativeDevice *device, NativeBuffer *buffer, const char *name);
    /* Queued work may still be using it. A list that names it is loaded again before it runs. */
    void (*destroy_buffer)(NativeDevice *device, NativeBuffer *buffer);
    tricot_status (*write)(NativeDevice *device, NativeBuffer *buffer, size_t offset, size_t bytes,
                           const void *data);
    tricot_status (*read)(NativeDevice *device, NativeBuffer *buffer, size_t offset, size_t bytes,
                          void *data);
    /* Between two different buffers. */
    tricot_status (*copy)(NativeDevice *device, NativeBuffer *to, size_t to_offset,
                          NativeBuffer *from, size_t from_offset, size_t bytes);
    tricot_status (*begin_readback)(NativeDevice *device, Readback copy, NativeBuffer *buffer,
                                    size_t offset, size_t bytes);
    tricot_status (*poll_readback)(NativeDevice *device, Readback copy, size_t offset, size_t bytes,
                                   void *data);

    /* Compiles a list's kernels, and readies it to run any number of times. It may be empty, and
     * stays as it is until the next load. Queued work may still be using the one before it. It
     * tells the Host's watcher what it compiles, and the log if that fails. */
    tricot_status (*load)(NativeDevice *device, ListId id, const LaunchList *list);
    /* Queues a loaded list, and neither waits nor allocates through the Host. With `seconds` it
     * does wait, and gives the list's time by the device's clock, or NaN where that was
     * unreliable. */
    tricot_status (*run)(NativeDevice *device, ListId id, double *seconds);
    tricot_status (*wait)(NativeDevice *device);
} Driver;

#endif
