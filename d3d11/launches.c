/* The constants of every launch, uploaded when a program is bound so that a step uploads none. */
#include "d3d11/device.h"

#include <stdlib.h>

/* A LaunchConstants starts with its range, so this orders both. */
static int compare_ranges(const void *a, const void *b) {
    return memcmp(a, b, sizeof(LaunchRange));
}

/* Counts the launches, and lists them if there is a list. */
static size_t list_launches(const Program *program, LaunchLimits limits, LaunchConstants *list) {
    size_t count = 0;
    for (uint32_t i = 0; i < program->dispatch_count; i++) {
        LaunchRange range = {0};
        for (; tc_next_launch(&program->dispatches[i], limits, &range); count++) {
            if (list) {
                list[count].range = range;
            }
        }
    }
    return count;
}

static HRESULT upload(ID3D11Device *native, LaunchConstants *entry) {
    const D3D11_BUFFER_DESC description = {.ByteWidth = sizeof entry->range,
                                           .Usage = D3D11_USAGE_IMMUTABLE,
                                           .BindFlags = D3D11_BIND_CONSTANT_BUFFER};
    const D3D11_SUBRESOURCE_DATA data = {.pSysMem = &entry->range};
    return ID3D11Device_CreateBuffer(native, &description, &data, &entry->constants);
}

tricot_status tc_d3d11_create_launches(const D3d11Device *device, const Program *program,
                                       LaunchTable *table) {
    const size_t count = list_launches(program, device->limits, NULL);
    LaunchConstants *entries = tc_allocate(device->host, count, sizeof *entries);
    *table = (LaunchTable){entries, 0};
    if (!entries) {
        return TRICOT_ERROR_MEMORY;
    }
    list_launches(program, device->limits, entries);
    qsort(entries, count, sizeof *entries, compare_ranges);

    HRESULT result = S_OK;
    for (size_t i = 0; SUCCEEDED(result) && i < count; i++) {
        if (table->count == 0 || compare_ranges(&entries[table->count - 1], &entries[i]) != 0) {
            entries[table->count].range = entries[i].range;
            result = upload(device->native, &entries[table->count++]);
        }
    }
    if (FAILED(result)) {
        tc_d3d11_free_launches(device->host, table);
    }
    return tc_d3d11_check(device->host, result, "allocate a constant buffer");
}

void tc_d3d11_free_launches(Host *host, LaunchTable *table) {
    for (size_t i = 0; i < table->count; i++) {
        tc_release(table->entries[i].constants);
    }
    tc_free(host, table->entries);
    *table = (LaunchTable){0};
}

ID3D11Buffer *tc_d3d11_find_launch(const LaunchTable *table, const LaunchRange *range) {
    const LaunchConstants *found =
        bsearch(range, table->entries, table->count, sizeof *found, compare_ranges);
    return found->constants;
}
