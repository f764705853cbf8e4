/* The functions of tricot/d3d11.h. */
#include "core/gpu/interop.h"
#include "d3d11/buffer.h"

tricot_status tricot_d3d11_create_world(const tricot_world_options *options,
                                        struct ID3D11Device *device,
                                        struct ID3D11DeviceContext *context, tricot_world **world,
                                        tricot_error *error) {
    return tc_open_shared(options, "d3d11", device, context, "device or context", world, error);
}

static void hand_over(const D3d11Buffer *found, struct ID3D11Buffer **buffer,
                      struct ID3D11ShaderResourceView **view) {
    if (buffer) {
        *buffer = found ? found->resource : NULL;
    }
    if (view) {
        *view = found ? found->reader : NULL;
    }
}

tricot_status tricot_d3d11_get_vertices(tricot_world *world, uint32_t contract,
                                        struct ID3D11Buffer **buffer,
                                        struct ID3D11ShaderResourceView **view) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_vertices(world, "d3d11", contract, &found);
    hand_over(found, buffer, view);
    return status;
}

tricot_status tricot_d3d11_get_render_vertices(tricot_world *world, uint32_t contract,
                                               struct ID3D11Buffer **buffer,
                                               struct ID3D11ShaderResourceView **view) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_render_vertices(world, "d3d11", contract, &found);
    hand_over(found, buffer, view);
    return status;
}

tricot_status tricot_d3d11_get_indices(tricot_world *world, struct ID3D11Buffer **buffer,
                                       struct ID3D11ShaderResourceView **view) {
    NativeBuffer *found = NULL;
    const tricot_status status = tc_find_indices(world, "d3d11", &found);
    hand_over(found, buffer, view);
    return status;
}
