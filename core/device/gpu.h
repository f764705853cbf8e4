/* What the GPU backends share: loading a driver's library, and turning dispatches into launches.
 *
 * A dispatch whose items form one range is launched over that range. Any other gets LAUNCH_LISTED
 * and is launched over part of a table of blocks, with one work-group for each block, so that it is
 * still one launch however many cloths it covers. Either kind is cut at `max_groups`. */
#ifndef TRICOT_CORE_DEVICE_GPU_H
#define TRICOT_CORE_DEVICE_GPU_H

#include "core/device/backend.h"

/* Gives NULL on failure. A library is never unloaded, since drivers leave threads running in it. */
void *tc_load_library(const char *name);
/* `function` is the address of a function pointer. */
bool tc_load_function(void *library, const char *name, void *function);

/* What an entry point receives, as eight words. With LAUNCH_LISTED, `first` and `count` are in
 * blocks of the table, and each block has its own offset. */
typedef struct {
    uint32_t first;
    uint32_t count;
    uint32_t offset;
    uint32_t flags;
    uint32_t argument;
    uint32_t padding[3];
} LaunchConstants;

/* An element of the table: up to `group_size` items of one range. A whole group reads the same
 * element, which is much cheaper than a load for each thread. */
typedef struct {
    uint32_t first;
    uint32_t count;
    uint32_t offset;
    uint32_t padding;
} ItemBlock;

/* A GPU backend's create_buffer takes this id for the table, and learns of any buffer from here. */
#define TABLE_OF_BLOCKS BUFFER_COUNT
const BufferEntry *tc_gpu_buffer(BufferId id);

/* A backend sets the first five members. */
typedef struct {
    Host *host;
    const Backend *backend;
    Device *device;
    uint32_t group_size;
    uint32_t max_groups;
    LaunchConstants *uncut; /* for each dispatch of the bound program */
    DeviceBuffer *table;    /* NULL until some dispatch is listed */
    size_t capacity;        /* of the table, in blocks */
    ItemBlock *blocks;      /* a copy of its first `block_count` */
    size_t block_count;
} Launches;

/* Works out a program's launches, and uploads the part of the table that has changed. */
tricot_status tc_bind_launches(Launches *launches, const Program *program);
void tc_free_launches(Launches *launches);

/* Steps through the launches of a dispatch. Start with `launch` all zeros. */
bool tc_next_launch(const Launches *launches, uint32_t dispatch, LaunchConstants *launch);
uint32_t tc_launch_groups(const Launches *launches, const LaunchConstants *launch);

#endif
