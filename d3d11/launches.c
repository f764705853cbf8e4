/* The constants of every launch, uploaded when a list is loaded so that a step uploads none. */
#include "d3d11/device.h"

#include <stdlib.h>

/* A ConstantBuffer starts with its contents, so this orders both. */
static int compare_launches(const void *a, const void *b) {
    return memcmp(a, b, sizeof(LaunchConstants));
}

ID3D11Buffer *tc_d3d11_find_constants(const D3d11List *loaded, const LaunchConstants *launch) {
    const ConstantBuffer *found = loaded->constant_count == 0
                                      ? NULL
                                      : bsearch(launch, loaded->constants, loaded->constant_count,
                                                sizeof *found, compare_launches);
    return found ? found->resource : NULL;
}

static HRESULT upload(const D3d11Device *device, const void *contents, UINT bytes,
                      ID3D11Buffer **resource) {
    const D3D11_BUFFER_DESC description = {.ByteWidth = bytes,
                                           .Usage = D3D11_USAGE_IMMUTABLE,
                                           .BindFlags = D3D11_BIND_CONSTANT_BUFFER};
    const D3D11_SUBRESOURCE_DATA data = {.pSysMem = contents};
    return ID3D11Device_CreateBuffer(device->native, &description, &data, resource);
}

static HRESULT reuse_or_upload(const D3d11Device *device, const D3d11List *loaded,
                               ConstantBuffer *buffer) {
    buffer->resource = tc_d3d11_find_constants(loaded, &buffer->contents);
    if (buffer->resource) {
        ID3D11Buffer_AddRef(buffer->resource);
        return S_OK;
    }
    return upload(device, &buffer->contents, sizeof buffer->contents, &buffer->resource);
}

static HRESULT renew_bases(const D3d11Device *device, D3d11List *loaded) {
    if (loaded->bases &&
        memcmp(loaded->uploaded, loaded->list->bases, sizeof loaded->uploaded) == 0) {
        return S_OK;
    }
    tc_release(loaded->bases);
    loaded->bases = NULL;
    memcpy(loaded->uploaded, loaded->list->bases, sizeof loaded->uploaded);
    return upload(device, loaded->uploaded, sizeof loaded->uploaded, &loaded->bases);
}

tricot_status tc_d3d11_renew_constants(const D3d11Device *device, D3d11List *loaded) {
    const size_t count = loaded->list->count;
    ConstantBuffer *all = tc_allocate(device->host, count, sizeof *all);
    TRY(allocated(all));
    for (size_t i = 0; i < count; i++) {
        all[i].contents = loaded->list->launches[i].constants;
    }
    qsort(all, count, sizeof *all, compare_launches);

    HRESULT result = renew_bases(device, loaded);
    size_t distinct = 0;
    for (size_t i = 0; SUCCEEDED(result) && i < count; i++) {
        if (distinct == 0 || compare_launches(&all[distinct - 1], &all[i]) != 0) {
            all[distinct].contents = all[i].contents;
            result = reuse_or_upload(device, loaded, &all[distinct++]);
        }
    }
    tc_d3d11_free_constants(device, loaded);
    loaded->constants = all;
    loaded->constant_count = distinct;
    return tc_d3d11_check(device->host, result, "allocate a constant buffer");
}

void tc_d3d11_free_constants(const D3d11Device *device, const D3d11List *loaded) {
    for (size_t i = 0; i < loaded->constant_count; i++) {
        tc_release(loaded->constants[i].resource);
    }
    tc_free(device->host, loaded->constants);
}
