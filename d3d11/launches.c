/* The constants of every launch, uploaded when a program is bound so that a step uploads none. */
#include "d3d11/device.h"

#include <stdlib.h>

/* A ConstantBuffer starts with its contents, so this orders both. */
static int compare_launches(const void *a, const void *b) {
    return memcmp(a, b, sizeof(LaunchConstants));
}

ID3D11Buffer *tc_d3d11_find_constants(const D3d11Device *device, const LaunchConstants *launch) {
    const ConstantBuffer *found = device->constant_count == 0
                                      ? NULL
                                      : bsearch(launch, device->constants, device->constant_count,
                                                sizeof *found, compare_launches);
    return found ? found->resource : NULL;
}

/* Counts the launches, and lists them if there is a list. */
static size_t list_launches(const D3d11Device *device, ConstantBuffer *list) {
    size_t count = 0;
    for (uint32_t i = 0; i < device->program->dispatch_count; i++) {
        LaunchConstants launch = {0};
        for (; tc_next_launch(&device->launches, i, &launch); count++) {
            if (list) {
                list[count].contents = launch;
            }
        }
    }
    return count;
}

static HRESULT reuse_or_upload(const D3d11Device *device, ConstantBuffer *buffer) {
    buffer->resource = tc_d3d11_find_constants(device, &buffer->contents);
    if (buffer->resource) {
        ID3D11Buffer_AddRef(buffer->resource);
        return S_OK;
    }
    const D3D11_BUFFER_DESC description = {.ByteWidth = sizeof buffer->contents,
                                           .Usage = D3D11_USAGE_IMMUTABLE,
                                           .BindFlags = D3D11_BIND_CONSTANT_BUFFER};
    const D3D11_SUBRESOURCE_DATA data = {.pSysMem = &buffer->contents};
    return ID3D11Device_CreateBuffer(device->native, &description, &data, &buffer->resource);
}

tricot_status tc_d3d11_renew_constants(D3d11Device *device) {
    const size_t count = list_launches(device, NULL);
    ConstantBuffer *list = tc_allocate(device->host, count, sizeof *list);
    TRY(allocated(list));
    list_launches(device, list);
    qsort(list, count, sizeof *list, compare_launches);

    HRESULT result = S_OK;
    size_t distinct = 0;
    for (size_t i = 0; SUCCEEDED(result) && i < count; i++) {
        if (distinct == 0 || compare_launches(&list[distinct - 1], &list[i]) != 0) {
            list[distinct].contents = list[i].contents;
            result = reuse_or_upload(device, &list[distinct++]);
        }
    }
    tc_d3d11_free_constants(device);
    device->constants = list;
    device->constant_count = distinct;
    return tc_d3d11_check(device->host, result, "allocate a constant buffer");
}

void tc_d3d11_free_constants(const D3d11Device *device) {
    for (size_t i = 0; i < device->constant_count; i++) {
        tc_release(device->constants[i].resource);
    }
    tc_free(device->host, device->constants);
}
