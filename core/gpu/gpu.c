/* The GPU backends' table. A bind readies the lists of a step and of its vertices, and any other
 * range of dispatches is readied when it is run. */
#include "core/gpu/gpu.h"

#include <string.h>

bool tc_check_group_size(Host *host, uint32_t size) {
    const bool known = size == 32 || size == 64 || size == 128 || size == 256;
    if (!known) {
        tc_explain(host, "group_size is %u; it must be 32, 64, 128 or 256", size);
    }
    return known;
}

tricot_status tc_gpu_open(const Driver *driver, Host *host, const DeviceRequest *request,
                          Device **device, tricot_device_info *info) {
    Gpu *gpu = tc_allocate(host, 1, sizeof *gpu);
    TRY(allocated(gpu));
    gpu->heaps.host = host;
    gpu->heaps.driver = driver;
    gpu->shaping = (Shaping){.group_size = request->options->group_size,
                             .max_groups = request->options->max_groups};
    const tricot_status status =
        driver->open(host, request, &gpu->heaps.device, info, &gpu->shaping.limits);
    if (status != TRICOT_OK) {
        tc_free(host, gpu);
        return status;
    }
    gpu->shaping.fuses = fuses(request->options, &gpu->shaping.limits);
    *device = gpu;
    return TRICOT_OK;
}

void tc_gpu_close(Device *device) {
    Gpu *gpu = device;
    Heaps *heaps = &gpu->heaps;
    for (LoadedList *loaded = gpu->lists; loaded < gpu->lists + LIST_COUNT; loaded++) {
        tc_destroy_gpu_buffer(heaps, loaded->table_buffer);
        tc_free(heaps->host, loaded->table.elements);
        tc_free(heaps->host, loaded->list.launches);
    }
    tc_free_tiling(heaps, &gpu->tiling);
    heaps->driver->close(heaps->device);
    tc_free(heaps->host, gpu);
}

tricot_status tc_gpu_create_buffer(Device *device, BufferId id, size_t elements,
                                   DeviceBuffer **buffer) {
    GpuBuffer *created = NULL;
    TRY(tc_create_gpu_buffer(&((Gpu *)device)->heaps, id, elements, &created));
    *buffer = created;
    return TRICOT_OK;
}

void tc_gpu_destroy_buffer(Device *device, DeviceBuffer *buffer) {
    tc_destroy_gpu_buffer(&((Gpu *)device)->heaps, buffer);
}

tricot_status tc_gpu_write(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                           const void *data) {
    Gpu *gpu = device;
    tc_note_write(&gpu->tiling, buffer, offset, bytes);
    return write_gpu_buffer(&gpu->heaps, buffer, offset, bytes, data);
}

tricot_status tc_gpu_read(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                          void *data) {
    return read_gpu_buffer(&((Gpu *)device)->heaps, buffer, offset, bytes, data);
}

tricot_status tc_gpu_begin_readback(Device *device, Readback copy, DeviceBuffer *buffer,
                                    size_t bytes) {
    const Heaps *heaps = &((Gpu *)device)->heaps;
    const GpuBuffer *source = buffer;
    return heaps->driver->begin_readback(heaps->device, copy, source->native, source->offset,
                                         bytes);
}

tricot_status tc_gpu_poll_readback(Device *device, Readback copy, size_t offset, size_t bytes,
                                   void *data) {
    const Heaps *heaps = &((Gpu *)device)->heaps;
    return heaps->driver->poll_readback(heaps->device, copy, offset, bytes, data);
}

tricot_status tc_gpu_wait(Device *device) {
    const Heaps *heaps = &((Gpu *)device)->heaps;
    return heaps->driver->wait(heaps->device);
}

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

static void list_buffer(LaunchList *list, uint32_t id, const GpuBuffer *buffer) {
    const GpuBufferEntry *entry = &tc_gpu_buffers[id];
    if (buffer) {
        list->buffers[entry->home] = buffer->native;
    }
    if (buffer && entry->home != id) {
        list->bases[entry->base] = (uint32_t)(buffer->offset / entry->stride);
        list->lengths[entry->base] = (uint32_t)(buffer->bytes / entry->stride);
    }
}

static void list_buffers(const Gpu *gpu, LoadedList *loaded) {
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        list_buffer(&loaded->list, id, gpu->program->buffers[id]);
    }
    list_buffer(&loaded->list, BUFFER_launch_table, loaded->table_buffer);
    list_buffer(&loaded->list, BUFFER_tile_lists, gpu->tiling.lists);
    list_buffer(&loaded->list, BUFFER_snapshot, gpu->tiling.snapshot);
}

static tricot_status load_list(Gpu *gpu, ListId id, uint32_t first, uint32_t count) {
    Heaps *heaps = &gpu->heaps;
    LoadedList *loaded = &gpu->lists[id];
    tc_free(heaps->host, loaded->list.launches);
    loaded->list = (LaunchList){0};
    loaded->count = 0;
    Schedule schedule = {.host = heaps->host,
                         .program = gpu->program,
                         .shaping = &gpu->shaping,
                         .tiling = &gpu->tiling};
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
    TRY(heaps->driver->load(heaps->device, id, &loaded->list));
    loaded->first = first;
    loaded->count = count;
    return TRICOT_OK;
}

tricot_status tc_gpu_bind(Device *device, const Program *program) {
    Gpu *gpu = device;
    const uint32_t step = program->dispatch_count > 0 ? program->dispatch_count - 1 : 0;
    gpu->program = program;
    for (ListId id = 0; id < LIST_COUNT; id++) {
        gpu->lists[id].count = 0;
    }
    TRY(tc_pack_heaps(&gpu->heaps, program));
    TRY(tc_update_tiling(&gpu->heaps, &gpu->tiling, program,
                         tc_links_to_tile(program, &gpu->shaping)));
    TRY(load_list(gpu, LIST_STEP, 0, step));
    return load_list(gpu, LIST_VERTICES, step, program->dispatch_count - step);
}

static tricot_status run_together(Gpu *gpu, uint32_t first, uint32_t count, double *seconds) {
    ListId id = 0;
    while (id < LIST_COUNT && (gpu->lists[id].first != first || gpu->lists[id].count != count)) {
        id++;
    }
    if (id == LIST_COUNT) {
        id = LIST_OTHER;
        TRY(load_list(gpu, id, first, count));
    }
    gpu->launches = id == LIST_STEP ? gpu->lists[id].list.count : gpu->launches;
    return gpu->heaps.driver->run(gpu->heaps.device, id, seconds);
}

tricot_status tc_gpu_run(Device *device, uint32_t first, uint32_t count, double *seconds) {
    Gpu *gpu = device;
    TRY(gpu->tiling.stale && count > 1 ? tc_gpu_bind(gpu, gpu->program) : TRICOT_OK);
    for (uint32_t i = 0; seconds && i < count; i++) {
        TRY(run_together(gpu, first + i, 1, &seconds[i]));
    }
    return seconds || count == 0 ? TRICOT_OK : run_together(gpu, first, count, NULL);
}

Usage tc_gpu_usage(Device *device) {
    const Gpu *gpu = device;
    const GpuBuffer *own[] = {
        gpu->tiling.lists, gpu->tiling.snapshot, gpu->lists[LIST_STEP].table_buffer,
        gpu->lists[LIST_VERTICES].table_buffer, gpu->lists[LIST_OTHER].table_buffer};
    Usage usage = {.launches = gpu->launches};
    for (size_t i = 0; i < sizeof own / sizeof own[0]; i++) {
        usage.bytes += own[i] ? own[i]->bytes : 0;
    }
    return usage;
}
