/* An open Direct3D 11 device, and the functions that make up its backend table. */
#ifndef TRICOT_D3D11_DEVICE_H
#define TRICOT_D3D11_DEVICE_H

#include "d3d11/api.h"
#include "d3d11/buffer.h"

/* A buffer that the host can map. It grows on demand. */
typedef struct {
    ID3D11Buffer *resource;
    size_t capacity;
} Staging;

/* An immutable constant buffer. */
typedef struct {
    LaunchConstants contents;
    ID3D11Buffer *resource; /* NULL if it could not be created */
} ConstantBuffer;

typedef struct {
    Host *host;
    ID3D11Device *native;
    ID3D11DeviceContext *context;
    /* On a caller's context only: the pipeline state that is not in use now, Tricot's between calls
     * and the caller's during one, and the interface that swaps it in. */
    ID3DDeviceContextState *idle_state;
    ID3D11DeviceContext1 *shared_context;
    bool fast;
    ID3D11ComputeShader *shaders[PASS_COUNT]; /* NULL until a program needs one */
    const Program *program;
    Launches launches;
    ConstantBuffer *constants; /* one for each distinct launch, sorted by contents */
    size_t constant_count;
    Staging staging;
    Staging readbacks[READBACK_COUNT];
} D3d11Device;

/* device.c: every use of the context stands between `enter` and `leave`. The second gives the
 * status of `result`, or of the device's removal, which most calls do not report. */
tricot_status tc_d3d11_count_devices(Host *host, uint32_t *count);
tricot_status tc_d3d11_create_device(D3d11Device *device, uint32_t index);
tricot_status tc_d3d11_adopt_device(D3d11Device *device, ID3D11Device *native,
                                    ID3D11DeviceContext *context);
void tc_d3d11_describe(const D3d11Device *device, tricot_device_info *info);
void tc_d3d11_enter(D3d11Device *device);
tricot_status tc_d3d11_leave(D3d11Device *device, HRESULT result, const char *action);

/* buffers.c */
tricot_status tc_d3d11_create_buffer(Device *handle, BufferId id, size_t elements,
                                     DeviceBuffer **created);
void tc_d3d11_destroy_buffer(Device *handle, DeviceBuffer *target);
tricot_status tc_d3d11_write(Device *handle, DeviceBuffer *target, size_t offset, size_t bytes,
                             const void *data);
tricot_status tc_d3d11_read(Device *handle, DeviceBuffer *source, size_t offset, size_t bytes,
                            void *data);
tricot_status tc_d3d11_begin_readback(Device *handle, Readback copy, DeviceBuffer *source,
                                      size_t bytes);
tricot_status tc_d3d11_poll_readback(Device *handle, Readback copy, size_t offset, size_t bytes,
                                     void *data);

/* shaders.c */
tricot_status tc_d3d11_create_shader(D3d11Device *device, uint32_t pass);

/* launches.c: renewing keeps each constant buffer that the device's launches still need. */
tricot_status tc_d3d11_renew_constants(D3d11Device *device);
void tc_d3d11_free_constants(const D3d11Device *device);
ID3D11Buffer *tc_d3d11_find_constants(const D3d11Device *device, const LaunchConstants *launch);

/* dispatch.c */
tricot_status tc_d3d11_bind(Device *handle, const Program *program);
tricot_status tc_d3d11_run(Device *handle, uint32_t first, uint32_t count, double *seconds);
tricot_status tc_d3d11_wait(Device *handle);

#endif
