/* The part that a game already has: a device, an off-screen target and a pipeline. */
#ifndef FLAG_RENDERER_H
#define FLAG_RENDERER_H

#define COBJMACROS
#include <d3d11.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    ID3D11Device *device;
    ID3D11DeviceContext *context;
    ID3D11Texture2D *picture;
    ID3D11RenderTargetView *colour;
    ID3D11DepthStencilView *depth;
} Renderer;

/* These end the program when Direct3D fails. */
Renderer create_renderer(void);
ID3D11Buffer *create_buffer(const Renderer *renderer, UINT binding, const void *data, size_t bytes);
void clear_picture(const Renderer *renderer);
void destroy_renderer(Renderer *renderer);

/* Writes a binary PPM file. */
bool save_picture(const Renderer *renderer, const char *path);

#endif
