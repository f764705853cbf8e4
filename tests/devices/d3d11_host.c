/* Plays the host program in the Direct3D 11 tests. */
#include "tests/devices/d3d11_host.h"

#include <limits.h>
#include <tricot/d3d11.h>

/* The bytecode of reader.hlsl, which the build embeds. */
extern const unsigned char reader_shader[], reordered_shader[];
extern const size_t reader_shader_size, reordered_shader_size;

#define require(call) ck_assert_int_eq(call, S_OK)

HostGpu create_gpu(D3D_FEATURE_LEVEL level) {
    PFN_D3D11_CREATE_DEVICE create = NULL;
    ck_assert(tc_load_function(tc_load_library(D3D11_LIBRARY), "D3D11CreateDevice", &create));
    HostGpu gpu = {0};
    require(create(NULL, D3D_DRIVER_TYPE_HARDWARE, NULL, 0, &level, 1, D3D11_SDK_VERSION,
                   &gpu.device, NULL, &gpu.context));
    return gpu;
}

tricot_world *share(HostGpu gpu) {
    tricot_world *world = NULL;
    tricot_error error = {""};
    const tricot_status status =
        tricot_d3d11_create_world(NULL, gpu.device, gpu.context, &world, &error);
    ck_assert_msg(status == TRICOT_OK, "%s", error.message);
    return world;
}

ID3D11UnorderedAccessView *create_output(HostGpu gpu) {
    const D3D11_BUFFER_DESC description = {.ByteWidth = sizeof(ShaderView),
                                           .BindFlags = D3D11_BIND_UNORDERED_ACCESS,
                                           .CPUAccessFlags = D3D11_CPU_ACCESS_READ,
                                           .MiscFlags = D3D11_RESOURCE_MISC_BUFFER_STRUCTURED,
                                           .StructureByteStride = 16};
    ID3D11Buffer *buffer = NULL;
    ID3D11UnorderedAccessView *view = NULL;
    require(ID3D11Device_CreateBuffer(gpu.device, &description, NULL, &buffer));
    require(
        ID3D11Device_CreateUnorderedAccessView(gpu.device, (ID3D11Resource *)buffer, NULL, &view));
    tc_release(buffer);
    return view;
}

ID3D11ComputeShader *create_reader(HostGpu gpu, bool reordered) {
    ID3D11ComputeShader *shader = NULL;
    require(reordered ? ID3D11Device_CreateComputeShader(gpu.device, reordered_shader,
                                                         reordered_shader_size, NULL, &shader)
                      : ID3D11Device_CreateComputeShader(gpu.device, reader_shader,
                                                         reader_shader_size, NULL, &shader));
    return shader;
}

ShaderView read_in_shader(HostGpu gpu, ID3D11ShaderResourceView *vertices, bool reordered) {
    ID3D11UnorderedAccessView *output = create_output(gpu);
    ID3D11ComputeShader *shader = create_reader(gpu, reordered);
    ID3D11DeviceContext_CSSetShader(gpu.context, shader, NULL, 0);
    ID3D11DeviceContext_CSSetShaderResources(gpu.context, 0, 1, &vertices);
    ID3D11DeviceContext_CSSetUnorderedAccessViews(gpu.context, 0, 1, &output, NULL);
    ID3D11DeviceContext_Dispatch(gpu.context, SHEET_PARTICLES, 1, 1);

    ID3D11Resource *buffer = NULL;
    D3D11_MAPPED_SUBRESOURCE mapped;
    ID3D11UnorderedAccessView_GetResource(output, &buffer);
    require(ID3D11DeviceContext_Map(gpu.context, buffer, 0, D3D11_MAP_READ, 0, &mapped));
    const ShaderView seen = *(const ShaderView *)mapped.pData;
    ID3D11DeviceContext_Unmap(gpu.context, buffer, 0);
    tc_release(buffer);
    tc_release(shader);
    tc_release(output);
    return seen;
}

void read_buffer(HostGpu gpu, ID3D11Buffer *buffer, void *data, UINT bytes) {
    const D3D11_BUFFER_DESC description = {
        .ByteWidth = bytes, .Usage = D3D11_USAGE_STAGING, .CPUAccessFlags = D3D11_CPU_ACCESS_READ};
    ID3D11Resource *staging = NULL;
    require(ID3D11Device_CreateBuffer(gpu.device, &description, NULL, (ID3D11Buffer **)&staging));
    const D3D11_BOX box = {0, 0, 0, bytes, 1, 1};
    ID3D11DeviceContext_CopySubresourceRegion(gpu.context, staging, 0, 0, 0, 0,
                                              (ID3D11Resource *)buffer, 0, &box);
    D3D11_MAPPED_SUBRESOURCE mapped;
    require(ID3D11DeviceContext_Map(gpu.context, staging, 0, D3D11_MAP_READ, 0, &mapped));
    memcpy(data, mapped.pData, bytes);
    ID3D11DeviceContext_Unmap(gpu.context, staging, 0);
    tc_release(staging);
}

static Faults faults;
static const ID3D11DeviceVtbl *real_methods;

static HRESULT STDMETHODCALLTYPE report_removal(ID3D11Device *device) {
    (void)device;
    return faults.removal;
}

static HRESULT STDMETHODCALLTYPE ration_buffers(ID3D11Device *device,
                                                const D3D11_BUFFER_DESC *description,
                                                const D3D11_SUBRESOURCE_DATA *data,
                                                ID3D11Buffer **buffer) {
    return faults.buffers_left-- > 0 ? real_methods->CreateBuffer(device, description, data, buffer)
                                     : E_OUTOFMEMORY;
}

Faults *stage_faults(HostGpu gpu) {
    /* The real table goes on with the methods of the newer interfaces. */
    static union {
        ID3D11DeviceVtbl methods;
        void *room[80];
    } table;
    real_methods = gpu.device->lpVtbl;
    memcpy(&table, real_methods, sizeof table);
    table.methods.GetDeviceRemovedReason = report_removal;
    table.methods.CreateBuffer = ration_buffers;
    gpu.device->lpVtbl = &table.methods;
    faults = (Faults){S_OK, INT_MAX};
    return &faults;
}
