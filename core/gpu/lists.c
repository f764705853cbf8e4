/* Turns ranges of dispatches into lists of launches, and runs them. A bind readies the lists of a
 * step and of its vertices, and any other range is readied when it is run.
 *
 * An isolating world hands the driver one launch at a time and waits for it, so that its watcher
 * knows which kernel a driver hangs or crashes on. */
#include "core/gpu/gpu.h"

#include <string.h>

static bool holds(const Table *present, const Table *wanted, uint32_t index) {
    return index < present->count &&
           memcmp(&present->elements[index], &wanted->elements[index], sizeof(TableElement)) == 0;
}

/* Uploads what has changed. A new buffer has spare room, so that adding one cloth after another
 * seldom replaces it. */
static tricot_status upload_table(Heaps *heaps, LoadedList *loaded, const Table *table) {
    const size_t size = sizeof(TableElement);
    if (table->count == 0) {
        return TRICOT_OK;
    }
    if (!loaded->table_buffer || table->count * size > loaded->table_buffer->bytes) {
        GpuBuffer *larger = NULL;
        TRY(tc_create_gpu_buffer(heaps, BUFFER_launch_table, table->count + table->count / 2,
                                 &larger));
        tc_destroy_gpu_buffer(heaps, loaded->table_buffer);
        loaded->table_buffer = larger;
        loaded->table.count = 0;
    }
    uint32_t first = 0;
    uint32_t end = table->count;
    while (first < end && holds(&loaded->table, table, first)) {
        first++;
    }
    while (first < end && holds(&loaded->table, table, end - 1)) {
        end--;
    }
    return first == end ? TRICOT_OK
                        : write_gpu_buffer(heaps, loaded->table_buffer, first * size,
                                           (end - first) * size, &table->elements[first]);
}

static const GpuBuffer *own_buffer(const Gpu *gpu, const LoadedList *loaded, uint32_t id) {
    switch (id) {
    case BUFFER_launch_table:
        return loaded->table_buffer;
    case BUFFER_tile_lists:
        return gpu->tiling.lists;
    case BUFFER_snapshot:
        return gpu->tiling.snapshot;
    default:
        return id < BUFFER_COUNT ? gpu->program->buffers[id] : NULL;
    }
}

GpuBuffer tc_find_gpu_buffer(const Gpu *gpu, const LoadedList *list, uint32_t id) {
    const GpuBuffer *buffer = own_buffer(gpu, list, id);
    const Heap *heap = &gpu->heaps.of[id];
    return buffer ? *buffer : (GpuBuffer){.id = id, .native = heap->native, .bytes = heap->bytes};
}

static void list_buffers(const Gpu *gpu, LoadedList *loaded) {
    LaunchList *list = &loaded->list;
    for (uint32_t id = 0; id < GPU_BUFFER_COUNT; id++) {
        const GpuBufferEntry *entry = &tc_gpu_buffers[id];
        const GpuBuffer *buffer = own_buffer(gpu, loaded, id);
        if (buffer) {
            list->buffers[entry->home] = buffer->native;
        }
        if (buffer && entry->home != id) {
            list->bases[entry->base] = (uint32_t)(buffer->offset / entry->stride);
            list->lengths[entry->base] = (uint32_t)(buffer->bytes / entry->stride);
        }
    }
}

static Schedule new_schedule(const Gpu *gpu) {
    return (Schedule){.host = gpu->heaps.host,
                      .program = gpu->program,
                      .shaping = &gpu->shaping,
                      .tiling = &gpu->tiling};
}

static tricot_status schedule_list(Gpu *gpu, ListId id, uint32_t first, uint32_t count) {
    Heaps *heaps = &gpu->heaps;
    LoadedList *loaded = &gpu->lists[id];
    tc_free(heaps->host, loaded->list.launches);
    loaded->list = (LaunchList){0};
    loaded->count = 0;
    loaded->ready = false;
    Schedule schedule = new_schedule(gpu);
    Table table = {0};
    tricot_status status = tc_schedule(&schedule, first, count);
    if (status == TRICOT_OK) {
        status = tc_write_launches(&schedule, &loaded->list, &table);
    }
    tc_free_schedule(&schedule);
    if (status == TRICOT_OK) {
        status = upload_table(heaps, loaded, &table);
    }
    tc_free(heaps->host, loaded->table.elements);
    loaded->table = table;
    if (status != TRICOT_OK) {
        loaded->table.count = 0;
        return status;
    }
    list_buffers(gpu, loaded);
    loaded->first = first;
    loaded->count = count;
    return TRICOT_OK;
}

static tricot_status ready_list(Gpu *gpu, ListId id) {
    LoadedList *loaded = &gpu->lists[id];
    if (!loaded->ready && !gpu->isolates) {
        TRY(gpu->heaps.driver->load(gpu->heaps.device, id, &loaded->list));
        loaded->ready = true;
    }
    return TRICOT_OK;
}

tricot_status tc_gpu_bind(Device *device, const Program *program) {
    Gpu *gpu = device;
    const uint32_t step = step_length(program);
    gpu->program = program;
    for (ListId id = 0; id < LIST_SINGLE; id++) {
        gpu->lists[id].count = 0;
    }
    TRY(tc_pack_heaps(&gpu->heaps, program));
    TRY(tc_update_tiling(&gpu->heaps, &gpu->tiling, program,
                         tc_links_to_tile(program, &gpu->shaping)));
    TRY(schedule_list(gpu, LIST_STEP, 0, step));
    TRY(ready_list(gpu, LIST_STEP));
    TRY(schedule_list(gpu, LIST_VERTICES, step, program->dispatch_count - step));
    return ready_list(gpu, LIST_VERTICES);
}

static tricot_status refresh_tiles(Gpu *gpu, uint32_t count) {
    return gpu->tiling.stale && count > 1 ? tc_gpu_bind(gpu, gpu->program) : TRICOT_OK;
}

static tricot_status find_list(Gpu *gpu, uint32_t first, uint32_t count, ListId *id) {
    TRY(refresh_tiles(gpu, count));
    for (*id = 0; *id < LIST_SINGLE; ++*id) {
        if (gpu->lists[*id].first == first && gpu->lists[*id].count == count) {
            return TRICOT_OK;
        }
    }
    *id = LIST_OTHER;
    return schedule_list(gpu, LIST_OTHER, first, count);
}

tricot_status tc_gpu_list(Gpu *gpu, uint32_t first, uint32_t count, const LoadedList **list) {
    ListId id = 0;
    TRY(find_list(gpu, first, count, &id));
    *list = &gpu->lists[id];
    return TRICOT_OK;
}

/* Adds the launch's time to `seconds`, unless that is NULL. */
static tricot_status run_singly(Gpu *gpu, const LaunchList *list, uint32_t index, double *seconds) {
    const Heaps *heaps = &gpu->heaps;
    double own = 0;
    gpu->single = *list;
    gpu->single.launches += index;
    gpu->single.count = 1;
    TRY(heaps->driver->load(heaps->device, LIST_SINGLE, &gpu->single));
    if (gpu->isolates) {
        tell_watcher(heaps->host, TRICOT_ACTIVITY_RUNNING,
                     tc_kernels[list->launches[index].kernel].name);
    }
    TRY(heaps->driver->run(heaps->device, LIST_SINGLE, seconds ? &own : NULL));
    if (seconds) {
        *seconds += own;
    }
    if (gpu->isolates) {
        TRY(heaps->driver->wait(heaps->device));
        tell_watcher(heaps->host, TRICOT_ACTIVITY_IDLE, "");
    }
    return TRICOT_OK;
}

static tricot_status run_together(Gpu *gpu, uint32_t first, uint32_t count, double *seconds) {
    ListId id = 0;
    TRY(find_list(gpu, first, count, &id));
    TRY(ready_list(gpu, id));
    const LaunchList *list = &gpu->lists[id].list;
    gpu->launches = id == LIST_STEP ? list->count : gpu->launches;
    if (!gpu->isolates) {
        return gpu->heaps.driver->run(gpu->heaps.device, id, seconds);
    }
    for (uint32_t i = 0; i < list->count; i++) {
        TRY(run_singly(gpu, list, i, seconds));
    }
    return TRICOT_OK;
}

tricot_status tc_gpu_run(Device *device, uint32_t first, uint32_t count, double *seconds) {
    for (uint32_t i = 0; seconds && i < count; i++) {
        seconds[i] = 0;
        TRY(run_together(device, first + i, 1, &seconds[i]));
    }
    return seconds || count == 0 ? TRICOT_OK : run_together(device, first, count, NULL);
}

tricot_status tc_gpu_batches(Gpu *gpu, uint32_t first, uint32_t count, uint32_t *batch_of,
                             uint32_t *kernels, uint32_t *batch_count) {
    TRY(refresh_tiles(gpu, count));
    Schedule schedule = new_schedule(gpu);
    const tricot_status status = tc_schedule(&schedule, first, count);
    for (const Job *job = schedule.jobs; job < schedule.jobs + schedule.job_count; job++) {
        for (uint32_t i = 0; i < dispatches_in(job); i++) {
            *batch_of++ = job->batch;
        }
        kernels[job->batch] = schedule.batches[job->batch].kernel;
    }
    *batch_count = schedule.batch_count;
    tc_free_schedule(&schedule);
    return status;
}

tricot_status tc_gpu_run_batch(Gpu *gpu, uint32_t first, uint32_t count, uint32_t batch) {
    const LoadedList *loaded = NULL;
    TRY(tc_gpu_list(gpu, first, count, &loaded));
    const LaunchList *list = &loaded->list;
    if (list->count == 0 || batch > list->launches[list->count - 1].batch) {
        return tc_fail(gpu->heaps.host, TRICOT_ERROR_ARGUMENT, "these dispatches have no launch %u",
                       batch);
    }
    for (uint32_t i = 0; i < list->count; i++) {
        TRY(list->launches[i].batch == batch ? run_singly(gpu, list, i, NULL) : TRICOT_OK);
    }
    return TRICOT_OK;
}
