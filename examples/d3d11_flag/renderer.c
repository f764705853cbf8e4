/* Sets up Direct3D 11 to draw off screen, and saves the picture. Nothing here knows of Tricot. */
#include "renderer.h"

#include <stdio.h>
#include <stdlib.h>

/* The bytecode of flag.hlsl, which the build embeds. */
extern const unsigned char flag_vertex_shader[], flag_pixel_shader[];
extern const size_t flag_vertex_shader_size, flag_pixel_shader_size;

enum {
    WIDTH = 480,
    HEIGHT = 360
};

static void require(HRESULT result) {
    if (FAILED(result)) {
        fprintf(stderr, "Direct3D 11 failed with 0x%08x\n", (unsigned)result);
        exit(EXIT_FAILURE);
    }
}

/* A texture that is bound nowhere is one for the host to read. */
static ID3D11Texture2D *create_texture(ID3D11Device *device, DXGI_FORMAT format, UINT binding) {
    const D3D11_TEXTURE2D_DESC description = {
        .Width = WIDTH,
        .Height = HEIGHT,
        .MipLevels = 1,
        .ArraySize = 1,
        .Format = format,
        .SampleDesc = {.Count = 1},
        .Usage = binding ? D3D11_USAGE_DEFAULT : D3D11_USAGE_STAGING,
        .BindFlags = binding,
        .CPUAccessFlags = binding ? 0 : D3D11_CPU_ACCESS_READ};
    ID3D11Texture2D *texture = NULL;
    require(ID3D11Device_CreateTexture2D(device, &description, NULL, &texture));
    return texture;
}

static void set_target(Renderer *renderer) {
    ID3D11Device *device = renderer->device;
    renderer->picture =
        create_texture(device, DXGI_FORMAT_R8G8B8A8_UNORM, D3D11_BIND_RENDER_TARGET);
    ID3D11Texture2D *depths =
        create_texture(device, DXGI_FORMAT_D32_FLOAT, D3D11_BIND_DEPTH_STENCIL);
    require(ID3D11Device_CreateRenderTargetView(device, (ID3D11Resource *)renderer->picture, NULL,
                                                &renderer->colour));
    require(ID3D11Device_CreateDepthStencilView(device, (ID3D11Resource *)depths, NULL,
                                                &renderer->depth));
    ID3D11Texture2D_Release(depths);

    const D3D11_VIEWPORT viewport = {0, 0, WIDTH, HEIGHT, 0, 1};
    ID3D11DeviceContext_OMSetRenderTargets(renderer->context, 1, &renderer->colour,
                                           renderer->depth);
    ID3D11DeviceContext_RSSetViewports(renderer->context, 1, &viewport);
}

static void set_pipeline(ID3D11Device *device, ID3D11DeviceContext *context) {
    const D3D11_RASTERIZER_DESC two_sided = {
        .FillMode = D3D11_FILL_SOLID, .CullMode = D3D11_CULL_NONE, .DepthClipEnable = TRUE};
    ID3D11VertexShader *vertex_shader = NULL;
    ID3D11PixelShader *pixel_shader = NULL;
    ID3D11RasterizerState *rasteriser = NULL;
    require(ID3D11Device_CreateVertexShader(device, flag_vertex_shader, flag_vertex_shader_size,
                                            NULL, &vertex_shader));
    require(ID3D11Device_CreatePixelShader(device, flag_pixel_shader, flag_pixel_shader_size, NULL,
                                           &pixel_shader));
    require(ID3D11Device_CreateRasterizerState(device, &two_sided, &rasteriser));
    ID3D11DeviceContext_IASetPrimitiveTopology(context, D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
    ID3D11DeviceContext_VSSetShader(context, vertex_shader, NULL, 0);
    ID3D11DeviceContext_PSSetShader(context, pixel_shader, NULL, 0);
    ID3D11DeviceContext_RSSetState(context, rasteriser);
    ID3D11VertexShader_Release(vertex_shader);
    ID3D11PixelShader_Release(pixel_shader);
    ID3D11RasterizerState_Release(rasteriser);
}

Renderer create_renderer(void) {
    const D3D_FEATURE_LEVEL level = D3D_FEATURE_LEVEL_11_0;
    Renderer renderer = {0};
    require(D3D11CreateDevice(NULL, D3D_DRIVER_TYPE_HARDWARE, NULL, 0, &level, 1, D3D11_SDK_VERSION,
                              &renderer.device, NULL, &renderer.context));
    set_target(&renderer);
    set_pipeline(renderer.device, renderer.context);
    return renderer;
}

ID3D11Buffer *create_buffer(const Renderer *renderer, UINT binding, const void *data,
                            size_t bytes) {
    const D3D11_BUFFER_DESC description = {
        .ByteWidth = (UINT)bytes, .Usage = D3D11_USAGE_IMMUTABLE, .BindFlags = binding};
    const D3D11_SUBRESOURCE_DATA contents = {.pSysMem = data};
    ID3D11Buffer *buffer = NULL;
    require(ID3D11Device_CreateBuffer(renderer->device, &description, &contents, &buffer));
    return buffer;
}

void clear_picture(const Renderer *renderer) {
    const float sky[4] = {0.4f, 0.6f, 1.0f, 1.0f};
    ID3D11DeviceContext_ClearRenderTargetView(renderer->context, renderer->colour, sky);
    ID3D11DeviceContext_ClearDepthStencilView(renderer->context, renderer->depth, D3D11_CLEAR_DEPTH,
                                              1.0f, 0);
}

bool save_picture(const Renderer *renderer, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    ID3D11Resource *copy =
        (ID3D11Resource *)create_texture(renderer->device, DXGI_FORMAT_R8G8B8A8_UNORM, 0);
    D3D11_MAPPED_SUBRESOURCE mapped;
    ID3D11DeviceContext_CopyResource(renderer->context, copy, (ID3D11Resource *)renderer->picture);
    require(ID3D11DeviceContext_Map(renderer->context, copy, 0, D3D11_MAP_READ, 0, &mapped));
    fprintf(file, "P6\n%d %d\n255\n", WIDTH, HEIGHT);
    for (size_t y = 0; y < HEIGHT; y++) {
        for (size_t x = 0; x < WIDTH; x++) {
            fwrite((const char *)mapped.pData + y * mapped.RowPitch + 4 * x, 1, 3, file);
        }
    }
    ID3D11DeviceContext_Unmap(renderer->context, copy, 0);
    ID3D11Resource_Release(copy);
    const bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

void destroy_renderer(Renderer *renderer) {
    ID3D11DeviceContext_ClearState(renderer->context);
    ID3D11DepthStencilView_Release(renderer->depth);
    ID3D11RenderTargetView_Release(renderer->colour);
    ID3D11Texture2D_Release(renderer->picture);
    ID3D11DeviceContext_Release(renderer->context);
    ID3D11Device_Release(renderer->device);
}
