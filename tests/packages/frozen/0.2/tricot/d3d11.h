/* Running a world on the caller's Direct3D 11 device, and drawing it without a copy.
 *
 * This header needs no Windows header. */
#ifndef TRICOT_D3D11_H
#define TRICOT_D3D11_H

#include "tricot.h"

#include "vertex.hlsli"

#ifdef __cplusplus
extern "C" {
#endif

struct ID3D11Buffer;
struct ID3D11Device;
struct ID3D11DeviceContext;
struct ID3D11ShaderResourceView;

/* tricot_world_create on a device of feature level 11_0 or above and its immediate context. The
 * options' `backend` is ignored. The world holds a reference to both, and leaves all of the
 * context's state as it found it. Calls on the world use the context, so they must not overlap with
 * the caller's own use of it. */
TRICOT_API tricot_status tricot_d3d11_create_world(const tricot_world_options *options,
                                                   struct ID3D11Device *device,
                                                   struct ID3D11DeviceContext *context,
                                                   tricot_world **world, tricot_error *error);

/* Gives the structured buffer that tricot_world_update_vertices fills, and a view of it for a
 * StructuredBuffer<float4>. Either pointer may be NULL. `contract` is TRICOT_VERTEX_CONTRACT.
 *
 * No reference is added. Both stay the same from step to step; ask again after an edit that needs
 * tricot_world_prepare. */
TRICOT_API tricot_status tricot_d3d11_get_vertices(tricot_world *world, uint32_t contract,
                                                   struct ID3D11Buffer **buffer,
                                                   struct ID3D11ShaderResourceView **view);

/* Likewise for the vertices of every render mesh. `contract` is TRICOT_RENDER_VERTEX_CONTRACT. */
TRICOT_API tricot_status tricot_d3d11_get_render_vertices(tricot_world *world, uint32_t contract,
                                                          struct ID3D11Buffer **buffer,
                                                          struct ID3D11ShaderResourceView **view);

/* Likewise for the indices of a world in which some cloth can tear: a StructuredBuffer<uint> with
 * every cloth's TRICOT_TOPOLOGY_TRIANGLES, one cloth after another, which each step keeps up to
 * date. */
TRICOT_API tricot_status tricot_d3d11_get_indices(tricot_world *world, struct ID3D11Buffer **buffer,
                                                  struct ID3D11ShaderResourceView **view);

#ifdef __cplusplus
}
#endif

#endif
