/* A structured buffer, described without Direct3D's headers so that interop.c builds anywhere. */
#ifndef TRICOT_D3D11_BUFFER_H
#define TRICOT_D3D11_BUFFER_H

#include <tricot/d3d11.h>

typedef struct {
    struct ID3D11Buffer *resource;
    struct ID3D11ShaderResourceView *reader;
    struct ID3D11UnorderedAccessView *writer;
} D3d11Buffer;

#endif
