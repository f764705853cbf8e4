/* A host program's Direct3D 11 device, whose driver can be made to fail. */
#ifndef TRICOT_TESTS_D3D11_HOST_H
#define TRICOT_TESTS_D3D11_HOST_H

#include "d3d11/api.h"
#include "tests/devices/worlds.h"

typedef struct {
    ID3D11Device *device;
    ID3D11DeviceContext *context;
} HostGpu;

/* What reader.hlsl writes. */
typedef struct {
    uint32_t contract[4];
    float records[SHEET_PARTICLES][8];
} ShaderView;

typedef struct {
    HRESULT removal;  /* what the device gives as the reason for its removal */
    int buffers_left; /* before it runs out of memory */
} Faults;

HostGpu create_gpu(D3D_FEATURE_LEVEL level);
tricot_world *share(HostGpu gpu);

/* A structured buffer the size of a ShaderView. */
ID3D11UnorderedAccessView *create_output(HostGpu gpu);
ID3D11ComputeShader *create_reader(HostGpu gpu, bool reordered);
ShaderView read_in_shader(HostGpu gpu, ID3D11ShaderResourceView *vertices, bool reordered);
void read_buffer(HostGpu gpu, ID3D11Buffer *buffer, void *data, UINT bytes);

/* From now on the device behaves as the result says. One device at a time. */
Faults *stage_faults(HostGpu gpu);

#endif
