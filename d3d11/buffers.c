/* Structured buffers: creation, uploads and readback. */
#include "d3d11/device.h"

#include <stdio.h>

/* No Direct3D 11 device has a larger resource, or a view of more elements. */
#define LARGEST_BUFFER ((size_t)D3D11_REQ_RESOURCE_SIZE_IN_MEGABYTES_EXPRESSION_C_TERM << 20U)
#define MOST_ELEMENTS ((size_t)1 << D3D11_REQ_BUFFER_RESOURCE_TEXEL_COUNT_2_TO_EXP)
/* Blocking reads go in pieces, so that their staging buffer stays small. */
#define READ_PIECE ((size_t)16 << 20U)

static HRESULT allocate_zeros(D3d11Device *device, size_t elements, size_t stride,
                              D3d11Buffer *buffer) {
    const D3D11_BUFFER_DESC description = {.ByteWidth = (UINT)(elements * stride),
                                           .Usage = D3D11_USAGE_DEFAULT,
                                           .BindFlags = D3D11_BIND_SHADER_RESOURCE |
                                                        D3D11_BIND_UNORDERED_ACCESS,
                                           .MiscFlags = D3D11_RESOURCE_MISC_BUFFER_STRUCTURED,
                                           .StructureByteStride = (UINT)stride};
    ID3D11Device *native = device->native;
    HRESULT result = ID3D11Device_CreateBuffer(native, &description, NULL, &buffer->resource);
    ID3D11Resource *resource = (ID3D11Resource *)buffer->resource;
    if (SUCCEEDED(result)) {
        result = ID3D11Device_CreateShaderResourceView(native, resource, NULL, &buffer->reader);
    }
    if (SUCCEEDED(result)) {
        result = ID3D11Device_CreateUnorderedAccessView(native, resource, NULL, &buffer->writer);
    }
    if (SUCCEEDED(result)) {
        const UINT zeros[4] = {0};
        ID3D11DeviceContext_ClearUnorderedAccessViewUint(device->context, buffer->writer, zeros);
    }
    return result;
}

tricot_status tc_d3d11_create_buffer(NativeDevice *handle, uint32_t id, size_t elements,
                                     NativeBuffer **created) {
    D3d11Device *device = handle;
    const GpuBufferEntry *entry = &tc_gpu_buffers[id];
    const size_t stride = entry->stride;
    if (elements > MOST_ELEMENTS || elements >= LARGEST_BUFFER / stride) {
        return tc_fail(device->host, TRICOT_ERROR_LIMIT,
                       "buffer %s needs %zu elements of %zu bytes, past Direct3D 11's limit of %zu "
                       "elements and %zu bytes",
                       entry->name, elements, stride, MOST_ELEMENTS, LARGEST_BUFFER);
    }
    D3d11Buffer *buffer = tc_allocate(device->host, 1, sizeof *buffer);
    TRY(allocated(buffer));
    char action[128];
    snprintf(action, sizeof action, "allocate %zu bytes for buffer %s", elements * stride,
             entry->name);
    tc_d3d11_enter(device);
    const tricot_status status =
        tc_d3d11_leave(device, allocate_zeros(device, elements, stride, buffer), action);
    if (status != TRICOT_OK) {
        tc_d3d11_destroy_buffer(device, buffer);
        return status;
    }
    *created = buffer;
    return TRICOT_OK;
}

void tc_d3d11_destroy_buffer(NativeDevice *handle, NativeBuffer *target) {
    const D3d11Device *device = handle;
    D3d11Buffer *buffer = target;
    if (buffer) {
        tc_release(buffer->writer);
        tc_release(buffer->reader);
        tc_release(buffer->resource);
        tc_free(device->host, buffer);
    }
}

static D3D11_BOX span(size_t offset, size_t bytes) {
    return (D3D11_BOX){(UINT)offset, 0, 0, (UINT)(offset + bytes), 1, 1};
}

/* The runtime takes its own copy of the data, and so does not wait. */
tricot_status tc_d3d11_write(NativeDevice *handle, NativeBuffer *target, size_t offset,
                             size_t bytes, const void *data) {
    D3d11Device *device = handle;
    const D3d11Buffer *buffer = target;
    const D3D11_BOX box = span(offset, bytes);
    tc_d3d11_enter(device);
    ID3D11DeviceContext_UpdateSubresource(device->context, (ID3D11Resource *)buffer->resource, 0,
                                          &box, data, 0, 0);
    return tc_d3d11_leave(device, S_OK, "write a buffer");
}

tricot_status tc_d3d11_copy(NativeDevice *handle, NativeBuffer *to, size_t to_offset,
                            NativeBuffer *from, size_t from_offset, size_t bytes) {
    D3d11Device *device = handle;
    const D3D11_BOX box = span(from_offset, bytes);
    tc_d3d11_enter(device);
    ID3D11DeviceContext_CopySubresourceRegion(
        device->context, (ID3D11Resource *)((D3d11Buffer *)to)->resource, 0, (UINT)to_offset, 0, 0,
        (ID3D11Resource *)((D3d11Buffer *)from)->resource, 0, &box);
    return tc_d3d11_leave(device, S_OK, "copy a buffer");
}

static HRESULT copy_to_staging(const D3d11Device *device, Staging *staging,
                               const D3d11Buffer *source, size_t offset, size_t bytes) {
    if (bytes > staging->capacity) {
        const D3D11_BUFFER_DESC description = {.ByteWidth = (UINT)bytes,
                                               .Usage = D3D11_USAGE_STAGING,
                                               .CPUAccessFlags = D3D11_CPU_ACCESS_READ};
        ID3D11Buffer *larger = NULL;
        const HRESULT result =
            ID3D11Device_CreateBuffer(device->native, &description, NULL, &larger);
        if (FAILED(result)) {
            return result;
        }
        tc_release(staging->resource);
        *staging = (Staging){larger, bytes};
    }
    const D3D11_BOX box = span(offset, bytes);
    ID3D11DeviceContext_CopySubresourceRegion(device->context, (ID3D11Resource *)staging->resource,
                                              0, 0, 0, 0, (ID3D11Resource *)source->resource, 0,
                                              &box);
    return S_OK;
}

static HRESULT copy_from_staging(const D3d11Device *device, const Staging *staging, UINT flags,
                                 size_t offset, size_t bytes, void *data) {
    ID3D11Resource *resource = (ID3D11Resource *)staging->resource;
    D3D11_MAPPED_SUBRESOURCE mapped;
    const HRESULT result =
        ID3D11DeviceContext_Map(device->context, resource, 0, D3D11_MAP_READ, flags, &mapped);
    if (SUCCEEDED(result)) {
        memcpy(data, (const unsigned char *)mapped.pData + offset, bytes);
        ID3D11DeviceContext_Unmap(device->context, resource, 0);
    }
    return result;
}

tricot_status tc_d3d11_read(NativeDevice *handle, NativeBuffer *source, size_t offset, size_t bytes,
                            void *data) {
    D3d11Device *device = handle;
    HRESULT result = S_OK;
    tc_d3d11_enter(device);
    for (size_t done = 0; SUCCEEDED(result) && done < bytes; done += READ_PIECE) {
        const size_t piece = bytes - done < READ_PIECE ? bytes - done : READ_PIECE;
        result = copy_to_staging(device, &device->staging, source, offset + done, piece);
        if (SUCCEEDED(result)) {
            result = copy_from_staging(device, &device->staging, 0, 0, piece, (char *)data + done);
        }
    }
    return tc_d3d11_leave(device, result, "read a buffer");
}

tricot_status tc_d3d11_begin_readback(NativeDevice *handle, Readback copy, NativeBuffer *source,
                                      size_t offset, size_t bytes) {
    D3d11Device *device = handle;
    tc_d3d11_enter(device);
    const HRESULT result = copy_to_staging(device, &device->readbacks[copy], source, offset, bytes);
    ID3D11DeviceContext_Flush(device->context);
    return tc_d3d11_leave(device, result, "begin a readback");
}

tricot_status tc_d3d11_poll_readback(NativeDevice *handle, Readback copy, size_t offset,
                                     size_t bytes, void *data) {
    D3d11Device *device = handle;
    tc_d3d11_enter(device);
    const HRESULT result = copy_from_staging(device, &device->readbacks[copy],
                                             D3D11_MAP_FLAG_DO_NOT_WAIT, offset, bytes, data);
    const bool pending = result == DXGI_ERROR_WAS_STILL_DRAWING;
    const tricot_status status =
        tc_d3d11_leave(device, pending ? S_OK : result, "finish a readback");
    if (status == TRICOT_OK && pending) {
        return tc_fail(device->host, TRICOT_NOT_READY, "the readback has not arrived yet");
    }
    return status;
}
