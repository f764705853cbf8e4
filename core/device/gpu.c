/* Loads a driver's library, and turns dispatches into launches and their table of blocks. */
#include "core/device/gpu.h"

#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <dlfcn.h>
#endif

void *tc_load_library(const char *name) {
#ifdef _WIN32
    return LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
#else
    return dlopen(name, RTLD_NOW | RTLD_LOCAL);
#endif
}

bool tc_load_function(void *library, const char *name, void *function) {
#ifdef _WIN32
    const FARPROC found = GetProcAddress(library, name);
#else
    const void *found = dlsym(library, name);
#endif
    memcpy(function, (const void *)&found, sizeof found);
    return found != NULL;
}

const BufferEntry *tc_gpu_buffer(BufferId id) {
    static const BufferEntry table = {.name = "item_blocks", .components = 4, .integer = true};
    return id == TABLE_OF_BLOCKS ? &table : &tc_buffers[id];
}

/* Counts the blocks of a dispatch, and writes them too unless `blocks` is NULL. */
static uint32_t list_blocks(const Dispatch *dispatch, uint32_t size, ItemBlock *blocks) {
    uint32_t count = 0;
    Range range;
    for (uint32_t seat = 0; next_range(dispatch, &seat, &range);) {
        for (uint32_t done = 0; blocks && done < range.count; done += size) {
            const uint32_t left = range.count - done;
            blocks[count + done / size] =
                (ItemBlock){range.first + done, left < size ? left : size, range.offset, 0};
        }
        count += (range.count + size - 1) / size;
    }
    return count;
}

/* Where the threads of a dispatch find their items. A listed one takes the table's next blocks. */
static LaunchConstants locate_items(const Dispatch *dispatch, uint32_t size, uint32_t *listed) {
    uint32_t seat = 0;
    Range range;
    next_range(dispatch, &seat, &range);
    if (range.count == dispatch_items(dispatch)) {
        return (LaunchConstants){
            .first = range.first, .count = range.count, .offset = range.offset};
    }
    const uint32_t first = *listed;
    *listed += list_blocks(dispatch, size, NULL);
    return (LaunchConstants){.first = first, .count = *listed - first, .flags = LAUNCH_LISTED};
}

/* Returns the length of the table. */
static uint32_t fill_constants(const Launches *launches, const Program *program) {
    LaunchConstants *uncut = launches->uncut;
    uint32_t listed = 0;
    for (uint32_t i = 0; i < program->dispatch_count; i++) {
        const Dispatch *dispatch = &program->dispatches[i];
        const bool repeats = has_cloth_items(dispatch) && used_before(program, dispatch->cover, i);
        uncut[i] = repeats ? uncut[dispatch->cover->first_use]
                           : locate_items(dispatch, launches->group_size, &listed);
        uncut[i].flags = dispatch->flags | (uncut[i].flags & LAUNCH_LISTED);
        uncut[i].argument = dispatch->argument;
    }
    return listed;
}

/* Each cover's blocks follow the last one's, in the order of first use. */
static void fill_blocks(const Launches *launches, const Program *program, ItemBlock *blocks) {
    uint32_t filled = 0;
    for (uint32_t i = 0; i < program->dispatch_count; i++) {
        if ((launches->uncut[i].flags & LAUNCH_LISTED) && launches->uncut[i].first == filled) {
            filled += list_blocks(&program->dispatches[i], launches->group_size, &blocks[filled]);
        }
    }
}

/* A new table has spare room, so that adding one cloth after another seldom replaces it. */
static tricot_status reserve_table(Launches *launches, size_t count) {
    if (count > launches->capacity) {
        const size_t capacity = count + count / 2;
        DeviceBuffer *table = NULL;
        TRY(launches->backend->create_buffer(launches->device, TABLE_OF_BLOCKS, capacity, &table));
        launches->backend->destroy_buffer(launches->device, launches->table);
        launches->table = table;
        launches->capacity = capacity;
        launches->block_count = 0;
    }
    return TRICOT_OK;
}

static bool holds(const Launches *launches, const ItemBlock *blocks, size_t index) {
    return index < launches->block_count &&
           memcmp(&launches->blocks[index], &blocks[index], sizeof *blocks) == 0;
}

static tricot_status upload_changes(Launches *launches, const ItemBlock *blocks, size_t end) {
    TRY(reserve_table(launches, end));
    size_t first = 0;
    while (first < end && holds(launches, blocks, first)) {
        first++;
    }
    while (first < end && holds(launches, blocks, end - 1)) {
        end--;
    }
    return first == end
               ? TRICOT_OK
               : launches->backend->write(launches->device, launches->table, first * sizeof *blocks,
                                          (end - first) * sizeof *blocks, &blocks[first]);
}

tricot_status tc_bind_launches(Launches *launches, const Program *program) {
    Host *host = launches->host;
    tc_free(host, launches->uncut);
    launches->uncut = tc_allocate(host, program->dispatch_count, sizeof *launches->uncut);
    TRY(allocated(launches->uncut));
    const size_t count = fill_constants(launches, program);
    ItemBlock *blocks = tc_allocate(host, count, sizeof *blocks);
    TRY(allocated(blocks));
    fill_blocks(launches, program, blocks);
    const tricot_status status = upload_changes(launches, blocks, count);
    tc_free(host, launches->blocks);
    launches->blocks = blocks;
    launches->block_count = status == TRICOT_OK ? count : 0;
    return status;
}

void tc_free_launches(Launches *launches) {
    launches->backend->destroy_buffer(launches->device, launches->table);
    tc_free(launches->host, launches->blocks);
    tc_free(launches->host, launches->uncut);
}

/* How much of a launch's `count` one work-group takes. */
static uint32_t per_group(const Launches *launches, const LaunchConstants *launch) {
    return launch->flags & LAUNCH_LISTED ? 1 : launches->group_size;
}

uint32_t tc_launch_groups(const Launches *launches, const LaunchConstants *launch) {
    return (launch->count - 1) / per_group(launches, launch) + 1;
}

bool tc_next_launch(const Launches *launches, uint32_t dispatch, LaunchConstants *launch) {
    const LaunchConstants *uncut = &launches->uncut[dispatch];
    const uint32_t done = launch->count == 0 ? 0 : launch->first + launch->count - uncut->first;
    const uint32_t left = uncut->count - done;
    const uint64_t most = (uint64_t)per_group(launches, uncut) * launches->max_groups;
    *launch = *uncut;
    launch->first += done;
    launch->count = left < most ? left : (uint32_t)most;
    return left > 0;
}
